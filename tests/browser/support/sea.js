// How the tests play a race. A `watcher` is a guest with no seat, which knows the true state.

import { randomUUID } from "node:crypto";
import { caughtUp } from "./catch-up.js";
import { addPlayer, screenIs } from "./steps.js";

/** A new room with every one of `names` seated on one device. */
export async function seatTable(party, game, [host, ...others], size) {
  const code = await party.makeRoom(game);
  const page = await party.join(code, host, { size });
  const watcher = await party.guest(code);
  for (const name of others) {
    await addPlayer(page, name);
    await watcher.until(({ room }) => room.seats.some((seat) => seat.name === name));
  }
  return { code, page, watcher };
}

/** A page, and a guest who holds the same seats and makes their moves. */
export async function seatOnOnePhone(party, game, names, options = { size: "small" }) {
  const code = await party.makeRoom(game);
  const token = randomUUID();
  const table = await party.guest(code, null, { token });
  for (const name of names) await table.act({ kind: "join", name });
  const page = await party.device(options);
  await page.addInitScript(
    ([key, value]) => localStorage.setItem(key, JSON.stringify(value)),
    [`wheelhouse:/token:${code}`, token],
  );
  await page.goto(`${party.url}/r/${code}`);
  await screenIs(page, "lobby");
  return { code, page, table };
}

/** Waits until the page has caught up with the match, and resolves to its phase. */
export async function settled(page, watcher) {
  const { phase, turn } = await watcher.until(({ game }) => game);
  await caughtUp(page, watcher);
  const prompt = `.sea-prompt[data-phase="${phase}"][data-seat="${turn}"] > *`;
  const elsewhere = { roll: ".voyage-roll", over: ".sea-results" };
  await page
    .locator(elsewhere[phase] ?? prompt)
    .first()
    .waitFor();
  return phase;
}

/** Presses the first button that matches a pattern in `liking`, or else the first of all. */
export async function answer(page, watcher, liking = []) {
  const buttons = page.locator(".sea-prompt button:enabled");
  await buttons.first().waitFor();
  const names = await buttons.allTextContents();
  const liked = liking.map((pattern) => names.findIndex((name) => pattern.test(name)));
  const pressed = await buttons.nth(liked.find((index) => index >= 0) ?? 0).elementHandle();
  await watcher.hears(() => pressed.click());
  await pressed.waitForElementState("hidden");
}

/** The share of `box` that `other` covers. */
export function overlap(box, other) {
  const along = (start, length) => {
    const end = Math.min(box[start] + box[length], other[start] + other[length]);
    return Math.max(0, end - Math.max(box[start], other[start])) / box[length];
  };
  return along("x", "width") * along("y", "height");
}

/** How many quarter turns clockwise an element is really drawn at. */
export function turnsOf(locator) {
  return locator.evaluate((element) => {
    const { a, b } = new DOMMatrix(getComputedStyle(element).transform);
    return (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4;
  });
}
