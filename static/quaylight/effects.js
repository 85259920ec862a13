import { carryOff, floatText, fly, pop, shake } from "../scene/motion.js";
import { buzz, play } from "../scene/sound.js";
import { text } from "../text/quaylight.js";
import { gapBetween } from "./lanterns.js";
import { accountsOf } from "./payout.js";

/** @import { Stage } from "../games.js" */
/** @import { QuaylightEvent, SeatId } from "../wire.js" */
/** @import { Shown } from "./game.js" */

const FLIGHT_MS = 900;
const MOST_PEARLS_IN_A_FLIGHT = 10;
const MOST_PEARLS_FROM_A_LANTERN = 4;
/** Pearls wait this long, so that they do not hide the letter as it lights. */
const KINDLING_MS = 450;
const MOST_FLIGHTS = 6;

/**
 * The sounds, buzzes and flying pearls that go with each event.
 * @param {Stage} stage
 * @param {object} parts
 * @param {ReturnType<typeof import("./lanterns.js").createLanterns>} parts.lanterns
 * @param {ReturnType<typeof import("./stake.js").createStake>} parts.stake
 * @param {ReturnType<typeof import("./purse.js").createPurse>} parts.purse
 * @param {ReturnType<typeof import("./boats.js").createBoats>} parts.boats
 */
export function createEffects(stage, { lanterns, stake, purse, boats }) {
  /** @type {Shown} */
  let shown;

  /** @param {SeatId} seat */
  const isOwn = (seat) => shown.you.seats.includes(seat);
  /** @param {SeatId} seat */
  const catchOf = (seat) =>
    seat === shown.seat && !purse.caught.hidden ? purse.caught : boats.anchor(seat);
  /** @param {SeatId} seat */
  const chestOf = (seat) => (seat === shown.seat ? purse.chest : boats.anchor(seat));

  /**
   * @param {Element | undefined} from
   * @param {Element} to
   * @param {number} pearls
   */
  function send(from, to, pearls) {
    const count = Math.min(Math.ceil(pearls), MOST_PEARLS_IN_A_FLIGHT);
    if (from && count > 0) fly(from, to, { count, ms: stage.realMs(FLIGHT_MS) });
  }

  /** @param {{ seat: SeatId, letter: string, lanterns: number, pearls?: number }} call */
  function letterCalled({ seat, letter, lanterns: lit, pearls = 0 }) {
    if (lit === 0) return miss(seat);
    lanterns.showing(letter).forEach((lantern, order) => {
      const onceLit = stage.realMs(order * gapBetween(lit) + KINDLING_MS);
      setTimeout(
        () => send(lantern, catchOf(seat), Math.min(pearls / lit, MOST_PEARLS_FROM_A_LANTERN)),
        onceLit,
      );
    });
    if (pearls > 0) floatText(catchOf(seat), text.gain(pearls), "good");
  }

  /** @param {SeatId} seat */
  function miss(seat) {
    play("miss");
    shake(lanterns.element);
    if (isOwn(seat)) buzz("miss");
  }

  /** @param {{ seat: SeatId }} event */
  function summon({ seat }) {
    if (stage.tv || isOwn(seat)) play("turn");
    if (isOwn(seat)) buzz("turn");
  }

  /** @type {{ [Kind in QuaylightEvent["kind"]]?: (event: Extract<QuaylightEvent, { kind: Kind }>) => void }} */
  const effects = {
    voted: () => play("pop"),
    rang({ seat }) {
      play("bell");
      if (isOwn(seat)) buzz("tap");
    },
    bell_won: ({ seat }) => isOwn(seat) && buzz("turn"),
    turn_began: summon,
    called: letterCalled,
    spied: letterCalled,
    oil_spent: letterCalled,
    vowel_bought(event) {
      send(catchOf(event.seat), stake.element, event.price);
      letterCalled(event);
    },
    washed_away({ seat, pearls }) {
      play("gust");
      if (isOwn(seat)) buzz("miss");
      if (pearls === 0) return;
      floatText(catchOf(seat), text.loss(pearls), "bad");
      carryOff(catchOf(seat), { token: "pearl", ms: stage.realMs(3 * FLIGHT_MS) });
      send(catchOf(seat), stake.element, pearls);
    },
    drifted: () => play("splash"),
    pool_taken({ seat, pearls }) {
      play("splash");
      send(stake.element, catchOf(seat), pearls);
    },
    pool_rose({ pearls }) {
      pop(stake.element);
      floatText(stake.element, text.gain(pearls), "good");
    },
    wrong_answer: ({ seat }) => miss(seat),
    timed_out: ({ seat }) => miss(seat),
    sealed: () => play("pop"),
    acted: () => play("tick"),
    keeper_solved: () => play("good"),
    beat_ended({ result }) {
      if (shown.may("call")) buzz("turn");
      for (const { letter, pickers, pearls_each: pearls } of result.letters) {
        const watched = pickers.filter((seat, index) => index === 0 || isOwn(seat));
        for (const seat of watched) send(lanterns.showing(letter)[0], chestOf(seat), pearls);
      }
    },
    revealed({ outcome }) {
      play(outcome.solvers.length > 0 ? "good" : "gust");
      if (outcome.solvers.some(isOwn)) buzz("win");
      accountsOf(outcome).forEach(({ seat, pearls }, index) => {
        if (pearls === 0 || (index >= MOST_FLIGHTS && !isOwn(seat))) return;
        send(
          outcome.solvers.includes(seat) ? stake.element : lanterns.element,
          chestOf(seat),
          pearls,
        );
        floatText(chestOf(seat), text.gain(pearls), "good");
      });
    },
  };

  /** @param {Shown} next */
  function update(next) {
    shown = next;
    const byKind = /** @type {Record<string, Function | undefined>} */ (effects);
    for (const event of shown.events) byKind[event.kind]?.(event);
  }

  return { update };
}
