// How each spoke and prize looks, and what it is said to do.

import { text } from "../text/starboard.js";
import { drawAgain, drawBank, drawBell, drawBuoy } from "./pictures.js";
import { RAFFLE } from "./raffle.js";

/** @import { Spoke } from "../scene/wheel.js" */
/** @import { StarboardPrize, StarboardSide, StarboardSpoke, StarboardView } from "../wire.js" */

/** @typedef {Spoke & { name: string, about: string, icon: () => SVGElement }} Outcome */

/** @type {StarboardSide[]} */
export const SIDES = ["port", "starboard"];

/** @type {Record<StarboardSpoke, Pick<Outcome, "tone" | "icon">>} */
const LOOKS = {
  port: { tone: "coral", icon: () => drawBuoy("port", "paper") },
  starboard: { tone: "glass", icon: () => drawBuoy("starboard", "paper") },
  lose_port: { tone: "ink", icon: () => drawBuoy("port") },
  lose_starboard: { tone: "ink", icon: () => drawBuoy("starboard") },
  gain_port: { tone: "paper", icon: () => drawBuoy("port") },
  gain_starboard: { tone: "paper", icon: () => drawBuoy("starboard") },
  again: { tone: "plum", icon: drawAgain },
  prize: { tone: "lantern", icon: drawBell },
};

/** @type {(spoke: StarboardSpoke, game: StarboardView) => Outcome} */
export function outcomeOfSpoke(spoke, { stake }) {
  const { name, label = name, about } = text.spokes[spoke];
  return { ...LOOKS[spoke], name, label, about: about(stake) };
}

/** @type {(prize: StarboardPrize, game: StarboardView) => Outcome} */
export function outcomeOfPrize(prize, game) {
  if (prize.kind === "bank") {
    const about = text.aboutBank(game.bank_step);
    return { tone: "lantern", icon: drawBank, name: text.theBank, label: text.bank, about };
  }
  if (prize.kind !== "points") {
    return { ...outcomeOfSpoke(`gain_${prize.kind}`, game), name: text.aCall(prize.kind) };
  }
  const item = raffleItemWorth(prize.value, game);
  const { name, blurb } = text.raffle[item];
  const about = text.worth(blurb, prize.value);
  return { tone: "plum", icon: RAFFLE[item], name, label: String(prize.value), about };
}

/** The prizes that are worth points, cheapest first. @param {StarboardView} game */
export function rafflePrizes({ prize_wheel }) {
  const prizes = prize_wheel.flatMap((prize) => (prize.kind === "points" ? [prize] : []));
  return prizes.sort((one, other) => one.value - other.value);
}

/** @type {(value: number, game: StarboardView) => keyof typeof RAFFLE} */
export function raffleItemWorth(value, game) {
  const items = /** @type {(keyof typeof RAFFLE)[]} */ (Object.keys(RAFFLE));
  return items[rafflePrizes(game).findIndex((prize) => prize.value === value)];
}
