import { carryOff, floatText, fly, shake } from "../../scene/motion.js";
import { buzz, play } from "../../scene/sound.js";
import { text } from "../../text/words.js";
import { gapBetween } from "../phrase/lanterns.js";
import { isSideAmong } from "../sides.js";

/** @import { Stage } from "../../games.js" */
/** @import { SeatId } from "../../wire.js" */
/** @import { Scoring } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const FLIGHT_MS = 900;
const MOST_TOKENS_IN_A_FLIGHT = 10;
const MOST_TOKENS_FROM_A_LANTERN = 4;
/** Tokens wait this long, so that they do not hide the letter as it lights. */
const KINDLING_MS = 450;

/**
 * The sounds, buzzes and flying tokens that effects are made of.
 * @param {Stage} stage
 * @param {Scoring<any>} scoring
 * @param {object} parts
 * @param {ReturnType<typeof import("../phrase/lanterns.js").createLanterns>} parts.lanterns
 * @param {ReturnType<typeof import("../scores/stake.js").createStake>} parts.stake
 * @param {ReturnType<typeof import("../scores/purse.js").createPurse>} parts.purse
 * @param {ReturnType<typeof import("../scores/boats.js").createBoats>} parts.boats
 */
export function createCues(stage, { token, perToken, format }, { lanterns, stake, purse, boats }) {
  /** @type {Shown} */
  let shown;

  /** @param {SeatId} seat */
  const isOwn = (seat) => isSideAmong(shown.game, seat, shown.you.seats);
  /** @param {SeatId} seat */
  const hasPurse = (seat) => isSideAmong(shown.game, seat, [shown.seat]);
  /** Where a player's points at risk are shown. @param {SeatId} seat */
  const atRiskOf = (seat) =>
    hasPurse(seat) && !purse.atRisk.hidden ? purse.atRisk : boats.anchor(seat);
  /** @param {SeatId} seat */
  const safeOf = (seat) => (hasPurse(seat) ? purse.safe : boats.anchor(seat));

  /** @type {(from: Element | undefined, to: Element, amount: number) => void} */
  function send(from, to, amount) {
    const count = Math.min(Math.ceil(amount / perToken), MOST_TOKENS_IN_A_FLIGHT);
    if (from && count > 0) fly(from, to, { token, count, ms: stage.realMs(FLIGHT_MS) });
  }

  /** A gain or a loss rises from `over`. @type {(over: Element, amount: number) => void} */
  function float(over, amount) {
    if (amount !== 0) floatText(over, text.change(amount, format), amount > 0 ? "good" : "bad");
  }

  /** @param {SeatId} seat */
  function miss(seat) {
    play("miss");
    shake(lanterns.element);
    if (isOwn(seat)) buzz("miss");
  }

  /**
   * A letter's lanterns pay `amount` between them, or else it is a miss.
   * @type {(call: { seat: SeatId, letter: string, lanterns: number }, amount?: number) => void}
   */
  function letter({ seat, letter, lanterns: lit }, amount = 0) {
    if (lit === 0) return miss(seat);
    const share = Math.min(amount / lit, MOST_TOKENS_FROM_A_LANTERN * perToken);
    lanterns.showing(letter).forEach((lantern, order) => {
      const onceLit = stage.realMs(order * gapBetween(lit) + KINDLING_MS);
      setTimeout(() => send(lantern, atRiskOf(seat), share), onceLit);
    });
    float(atRiskOf(seat), amount);
  }

  /** A gust, and Bollard carries off what was lost. @type {(seat: SeatId, amount: number) => void} */
  function lose(seat, amount) {
    play("gust");
    if (isOwn(seat)) buzz("miss");
    if (amount === 0) return;
    float(atRiskOf(seat), -amount);
    carryOff(atRiskOf(seat), { token, ms: stage.realMs(3 * FLIGHT_MS) });
  }

  /** @param {Shown} next */
  function update(next) {
    shown = next;
  }

  const places = { stake: stake.element, ropes: lanterns.element, atRiskOf, safeOf };
  return { ...places, update, isOwn, send, float, miss, letter, lose };
}
