// Acts out each event on the deck. The bots' thinking times allow for these spans.

import { carryOff, confetti, floatText, fly, pop } from "../scene/motion.js";
import { buzz, play } from "../scene/sound.js";
import { text } from "../text/starboard.js";
import { outcomeOfPrize, outcomeOfSpoke, SIDES } from "./outcomes.js";
import { remarkOn } from "./remarks.js";
import { sounds } from "./sounds.js";

/** @import { Stage } from "../games.js" */
/** @import { AnyEvent, StarboardEvent, StarboardGain, StarboardView } from "../wire.js" */

/** @typedef {import("../playback.js").Beat<StarboardView>} Beat */
/** @template Kind @typedef {Extract<StarboardEvent, { kind: Kind }>} EventOf */

const MOVES = ["wheel_spun", "prize_won", "call_forfeited", "out_of_calls"];
const SPIN_MS = 1900;
const RESULT_MS = 1400;
const PRIZE_SPIN_MS = 2400;
const PRIZE_MS = 2600;
const ASHORE_MS = 900;
/** A prize worth this much is met with confetti. */
const GRAND_PRIZE = 250;
const NO_GAIN = { score: 0, port: 0, starboard: 0 };

/**
 * @param {Stage} stage
 * @param {ReturnType<typeof import("./deck.js").createDeck>} deck
 */
export function createBeats(stage, { wheels, stall, ledger, guide, helm, quay }) {
  /** @type {(event: AnyEvent, beat: Beat) => Promise<void>} */
  async function actOut(anyEvent, beat) {
    if (!MOVES.includes(anyEvent.kind)) return;
    const event = /** @type {StarboardEvent} */ (anyEvent);
    if (beat.span(SPIN_MS) === 0) return tell(event, beat);
    helm.hold();
    if (event.kind === "wheel_spun") await spin(event, beat);
    if (event.kind === "prize_won") await spinForPrize(event, beat);
    tell(event, beat);
    if (event.kind === "wheel_spun") await land(event, beat);
    if (event.kind === "prize_won") await present(event, beat);
    if (event.kind === "out_of_calls") await goAshore(event, beat);
  }

  /** @type {(event: StarboardEvent, beat: Beat) => void} */
  function tell(event, { update: { game } }) {
    const { seat } = event;
    if (event.kind === "out_of_calls") {
      stage.log(text.wentAshore(stage.nameOf(seat), event.score));
    } else if (event.kind === "call_forfeited") {
      ledger.enter(seat, text.causes.skipped, { ...NO_GAIN, [event.side]: -1 });
    } else if (event.kind === "prize_won") {
      ledger.enter(seat, text.causes.won(outcomeOfPrize(event.prize, game).name), event.gained);
    } else {
      const { name } = outcomeOfSpoke(event.landed, game);
      ledger.enter(seat, text.causes.spun(event.called, name), event.gained);
    }
    guide.say(remarkOn(event, game, stage.nameOf(seat)));
  }

  /** @type {(event: EventOf<"wheel_spun">, beat: Beat) => Promise<void>} */
  async function spin({ seat, called, landed }, { before, span }) {
    sounds.call(called);
    helm.heel(called);
    helm.sides[called].count(before.players[seat][called] - 1);
    stall.fillBank(before.bank + before.bank_step);
    floatText(stall.puffer, text.signed(before.bank_step));
    await inSuspense(wheels.main.spinTo(outcomeOfSpoke(landed, before), span(SPIN_MS)));
  }

  /** @type {(event: EventOf<"prize_won">, beat: Beat) => Promise<void>} */
  async function spinForPrize({ prize }, { before, span }) {
    sounds.drumRoll(span(PRIZE_SPIN_MS) / 1000);
    await inSuspense(wheels.prizes.spinTo(outcomeOfPrize(prize, before), span(PRIZE_SPIN_MS)));
  }

  /** @param {Promise<void>} spinning */
  async function inSuspense(spinning) {
    stage.setSuspense(true);
    await spinning;
    stage.setSuspense(false);
  }

  /** @type {(event: EventOf<"wheel_spun">, beat: Beat) => Promise<void>} */
  async function land({ seat, landed, gained }, beat) {
    const ms = beat.span(RESULT_MS);
    if (landed === "prize") {
      play("bell");
      wheels.ringBell(ms);
    } else if (gained.score < 0) {
      sounds.capsize();
      if (beat.update.you.seats.includes(seat)) buzz("miss");
      helm.caper("capsize", ms);
      carryOff(quay.anchor(seat), { token: "star", ms: ms * 1.6 });
    } else if (gained.score > 0) {
      play("good");
      helm.caper("jump", ms / 2);
    } else sounds.buoy(gained.port + gained.starboard);
    pay(seat, gained, wheels.element, beat);
    await beat.wait(RESULT_MS);
  }

  /** @type {(event: EventOf<"prize_won">, beat: Beat) => Promise<void>} */
  async function present({ seat, prize, gained }, beat) {
    const { game } = beat.update;
    sounds.fanfare();
    if (gained.score >= GRAND_PRIZE) confetti();
    wheels.present(outcomeOfPrize(prize, game), text.gain(gained));
    stall.fillBank(game.bank);
    pay(seat, gained, prize.kind === "bank" ? stall.puffer : wheels.element, beat);
    await beat.wait(PRIZE_MS);
  }

  /** @type {(event: EventOf<"out_of_calls">, beat: Beat) => Promise<void>} */
  async function goAshore({ seat }, { wait }) {
    sounds.ashore();
    pop(quay.anchor(seat));
    await wait(ASHORE_MS);
  }

  /** @type {(seat: number, gained: StarboardGain, source: Element, beat: Beat) => void} */
  function pay(seat, gained, source, { update, span }) {
    const float = (/** @type {Element} */ over, /** @type {number} */ change) =>
      change && floatText(over, text.signed(change), change < 0 ? "bad" : "good");
    float(quay.anchor(seat), gained.score);
    if (gained.score > 0)
      fly(source, quay.anchor(seat), { token: "star", ms: span(RESULT_MS / 2) });
    for (const side of SIDES) {
      float(helm.sides[side].element, gained[side]);
      helm.sides[side].count(update.game.players[seat][side]);
    }
  }

  return { moves: MOVES, actOut };
}
