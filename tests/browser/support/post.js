// How the tests play Skerry Post. A `watcher` is a guest with no seat, which knows the true state.

import { addPlayer } from "./steps.js";

/** A new room with every one of `names` seated on one device. */
export async function seatTable(party, [host, ...others], size) {
  const code = await party.makeRoom("post");
  const page = await party.join(code, host, { size });
  const watcher = await party.guest(code);
  for (const name of others) {
    await addPlayer(page, name);
    await watcher.until(({ room }) => room.seats.some((seat) => seat.name === name));
  }
  return { code, page, watcher };
}

/** The host picks the short chart. */
export async function shorten(host, watcher) {
  await host.getByRole("radio", { name: "Four islands" }).check();
  await watcher.until(({ room }) => room.settings.reaches === 4);
}

/** Waits until the page has caught up with the match, and resolves to its phase. */
export async function settled(page, watcher) {
  const { phase, turn } = await watcher.until(({ game }) => game);
  const prompt = `.sea-prompt[data-phase="${phase}"][data-seat="${turn}"] > *`;
  await page
    .locator(phase === "over" ? ".sea-results" : prompt)
    .first()
    .waitFor();
  return phase;
}

/** Presses the first button that matches a pattern in `liking`, or else the first of all. */
export async function answer(page, watcher, liking = []) {
  const buttons = page.locator(".sea-prompt button:enabled");
  const names = await buttons.allTextContents();
  const liked = liking.map((pattern) => names.findIndex((name) => pattern.test(name)));
  const pressed = await buttons.nth(liked.find((index) => index >= 0) ?? 0).elementHandle();
  await watcher.hears(() => pressed.click());
  await pressed.waitForElementState("hidden");
}
