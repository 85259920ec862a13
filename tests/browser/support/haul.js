// Playing One More Haul through its page.

import { sees } from "./steps.js";

/** `name` is "Cast", "Head home" or "Mend". Playwright waits while it is held back. */
export function control(page, name) {
  return page.locator(".haul-controls").getByRole("button", { name: new RegExp(`^${name} \\w`) });
}

/** Presses a control, and waits until `watcher`, a guest, has heard what came of it. */
export function press(page, name, watcher) {
  return watcher.hears(() => control(page, name).click());
}

/** Waits until the page has drawn the trip and the cast that `game` has come to. */
export async function showsCast(page, { trip, trips, odds }) {
  await sees(page, trip === trips ? "Last trip" : `Trip ${trip} of`);
  await sees(page, new RegExp(`^${odds.snags} in \\d+ to snag`));
}

/** Casts until a fish is in the net, however many trips that takes a lone player. */
export async function catchSomething(page, watcher) {
  while (watcher.state.game.net === 0) {
    await showsCast(page, watcher.state.game);
    await press(page, "Cast", watcher);
  }
}

/** Each trip is one cast. `pages` maps seats to pages, and any other seat is a bot's. */
export async function playHaul(pages, watcher) {
  await watcher.catchUp();
  for (;;) {
    const game = await watcher.until(
      ({ game }) => (game?.phase === "over" || pages.has(game?.turn)) && game,
    );
    if (game.phase === "over") return;
    const page = pages.get(game.turn);
    // Until the page has heard that a trip ended, it still offers that trip's Cast.
    await showsCast(page, game);
    await press(page, game.casts ? "Head home" : "Cast", watcher);
  }
}
