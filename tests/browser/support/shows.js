// What the tests of a planned show share: a room with a host's settings, teams and own list.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { SIZES } from "./browser.js";
import { assertControlsFit, inspect, resize } from "./looks.js";
import { reachWhole } from "./words.js";

export * from "./words.js";

export const NARROW = { width: 320, height: 568 };

/** Category, answer and clue. */
export const LIST = [
  [
    "Grandad",
    "Forty years at sea",
    "How long he says it was, though the ferry only crossed the bay",
  ],
  ["Grandad", "Burnt toast and marmalade", "Breakfast, every day"],
  ["In the garden", "Prize marrows", ""],
  ["Grandad", "Asleep by the wireless", "Sunday, three o’clock"],
  ["The surprise", "Happy birthday Walter", "Why we are all here"],
];

const PUPILS = (
  "Ben Cleo Dot Eli Farah Gus Hana Ivo Jun Kofi Lena Milo Nia Otto Pia Quinn Rosa Sami Tess Umar " +
  "Vera Wilhelmina-Marchmount Xan Yara Zed Abe Bea Cal"
).split(" ");

export const pupils = (count) => PUPILS.slice(0, count);

/**
 * A game that has started, hosted by Ann. Resolves to socket players, Ann first. With `list`, it
 * plays those puzzles in order. `teams` deals the others out in turn, and `before(players)` runs last.
 */
export async function openShow(party, game, names, { settings, list, teams, before } = {}) {
  const code = await party.makeRoom(game);
  const players = [];
  for (const name of ["Ann", ...names]) {
    const token = randomUUID();
    players.push(Object.assign(await party.guest(code, name, { token }), { token, code }));
  }
  const [host, ...others] = players;
  if (list) await upload(party, host, list);
  const order = list && { only_packs: true, in_order: true };
  await host.act({ kind: "configure", settings: { timer_seconds: 120, ...order, ...settings } });
  if (teams) {
    const seats = others.map(({ seat }) => seat);
    const dealt = Array.from({ length: teams }, (_, team) =>
      seats.filter((_, index) => index % teams === team),
    );
    await host.act({ kind: "set_teams", teams: dealt });
  }
  await before?.(players);
  await host.act({ kind: "start" });
  if (!host.state.room.settings.in_order && others.length > 0) {
    await others[0].act({ kind: "vote", category: "Known" });
    await host.until((state) => state.game.ballot.categories.some(({ votes }) => votes.length > 0));
  }
  return players;
}

/** Adds a pack, by default in the room's language. */
export async function upload(party, { code, token }, list, language) {
  const query = new URLSearchParams({
    name: `${language ?? "list"}.csv`,
    ...(language && { language }),
  });
  const rows = list.map((cells) => cells.map((cell) => `"${cell}"`).join());
  const response = await fetch(`${party.url}/api/rooms/${code}/packs?${query}`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: ["category,answer,clue", ...rows].join("\n"),
  });
  assert.ok(response.ok, await response.text());
}

/** The player whose move it is. */
export function onTurn(players) {
  return players.find(({ seat }) => seat === players[0].state.game.turn);
}

/** Skips each puzzle, and ends each reveal, until the game is in `phase`. */
export async function directTo(host, phase) {
  while (host.state.game.phase !== phase) {
    await host.act({ kind: host.state.game.step === "reveal" ? "next" : "skip_puzzle" });
  }
}

/** Checks phones, by name, on the smallest screens, and that the TV is whole without scrolling. */
export async function lookAtShow(name, { tv, ...phones }, phase, step) {
  for (const [whose, phone] of Object.entries(phones)) {
    await reachWhole(phone, phase, step);
    if (phase !== "over") await assertControlsFit(phone, `${name}-${whose}`);
    await resize(phone, NARROW);
    await inspect(phone, `${name}-${whose}`, ["phone", "laptop"]);
    await resize(phone, SIZES.phone);
  }
  if (!tv) return;
  await reachWhole(tv, phase, step);
  await inspect(tv, `${name}-tv`);
  const hidden = await tv.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight);
  assert.equal(hidden, 0, `${name} needs scrolling on the TV`);
}
