// Playing One More Haul through its page.

/** `name` is "Cast", "Head home" or "Mend". Playwright waits while it is held back. */
export function control(page, name) {
  return page.locator(".haul-controls").getByRole("button", { name: new RegExp(`^${name} \\w`) });
}

/** Presses a control, and waits until `watcher`, a guest, has heard what came of it. */
export function press(page, name, watcher) {
  return watcher.hears(() => control(page, name).click());
}

/** Casts until a fish is in the net, however many trips that takes a lone player. */
export async function catchSomething(page, watcher) {
  while (watcher.state.game.net === 0) await press(page, "Cast", watcher);
}

/** Each trip is one cast. `pages` maps seats to pages, and any other seat is a bot's. */
export async function playHaul(pages, watcher) {
  for (;;) {
    const game = await watcher.until(
      ({ game }) => (game?.phase === "over" || pages.has(game?.turn)) && game,
    );
    if (game.phase === "over") return;
    await press(pages.get(game.turn), game.casts ? "Head home" : "Cast", watcher);
  }
}
