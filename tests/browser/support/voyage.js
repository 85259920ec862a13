// How the tests play The Long Voyage.

import assert from "node:assert/strict";
import { answer, turnsOf } from "./sea.js";
import { button } from "./steps.js";

export const HOLDS = {
  upright: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
};
/** Each seat's edge by the rules, for two, three and four, in quarter turns from the bottom. */
export const EDGES = {
  upright: { 2: [0, 2], 3: [0, 0, 2], 4: [1, 1, 3, 3] },
  sideways: { 2: [0, 2], 3: [0, 0, 2], 4: [0, 0, 2, 2] },
};

const SHOPPING = ["fender", "topsail", "knife"];

/** A legal move for the player on turn. It takes each lane by turns, and fills the locker. */
export function voyageMove(game) {
  switch (game.phase) {
    case "lane": {
      const isShort = (game.turn + game.players[game.turn].position.reach) % 2 === 0;
      return { kind: "lane", lane: isShort && game.ways[0].affordable ? "short" : "long" };
    }
    case "chandlery": {
      const { items } = game.players[game.turn];
      const isFor = (item) => game.wares.some((ware) => ware.item === item && ware.affordable);
      const item = SHOPPING.find((wanted) => isFor(wanted) && !items.includes(wanted));
      return item ? { kind: "buy", item } : { kind: "decline" };
    }
    case "task":
      return { kind: "task", choice: "done" };
    case "customs":
      return { kind: "customs", choice: "pay" };
    case "knife":
      return { kind: "use_item", item: "knife" };
    default:
      return { kind: game.phase };
  }
}

/** `table` holds every seat. It plays, one match after another, until `isWanted(game)`. */
export async function sailUntil(table, isWanted) {
  for (let { game } = table.state; !game || !isWanted(game); { game } = table.state) {
    if (!game || game.phase === "over") await table.act({ kind: "start" });
    else await table.act(voyageMove(game), game.turn);
  }
  return table.state.game;
}

/** The die of the player on turn, once the page shows the rolls before it, and so is not behind. */
export async function nextDie(page, watcher) {
  const { game, room } = watcher.state;
  const nameOf = (seat) => room.seats.find(({ id }) => id === Number(seat)).name;
  for (const [seat, face] of Object.entries(game.rolls)) {
    if (face) await button(page, `${nameOf(seat)} rolled ${face}`).waitFor();
  }
  return button(page, `Roll for ${nameOf(game.turn)}`);
}

/** Rolls, or else answers as `answer` does. */
export async function playOn(page, watcher, liking) {
  if (watcher.state.game.phase !== "roll") return answer(page, watcher, liking);
  const die = await nextDie(page, watcher);
  await watcher.hears(() => die.click());
}

/** The control and the player's name both face `edge`, and no other name is as near to it. */
export async function assertAtPlaceOf(name, control, edge) {
  const page = control.page();
  const own = page.locator(".sea-plaque", { hasText: name });
  for (const part of [control, own]) {
    assert.equal(await turnsOf(page.locator(".sea-facing", { has: part })), edge, name);
  }
  const spot = await centreOf(control);
  const away = async (plaque) => {
    const { x, y } = await centreOf(plaque);
    return Math.hypot(x - spot.x, y - spot.y);
  };
  const distances = await Promise.all((await page.locator(".sea-plaque").all()).map(away));
  assert.equal(await away(own), Math.min(...distances), `${name} must reach past a neighbour`);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
