// Acts out each event on the deck. The bots' thinking times allow for these spans.

import { carryOff, floatText, fly, pop, shake } from "../scene/motion.js";
import { buzz } from "../scene/sound.js";
import { text } from "../text/haul.js";
import { opensTripByScore, remarkOnLastTrip } from "./remarks.js";
import { sounds } from "./sounds.js";

/** @import { Stage } from "../games.js" */
/** @import { AnyEvent, HaulEvent, HaulView } from "../wire.js" */

/** @typedef {import("../playback.js").Beat<HaulView>} Beat */
/** @template Kind @typedef {Extract<HaulEvent, { kind: Kind }>} EventOf */

const MOVES = ["cast", "mended", "trip_ended"];
const SPIN_MS = 1800;
/** A full net keeps the wheel turning this much longer. */
const SUSPENSE_MS = 500;
const FULL_NET = 20;
const CATCH_MS = 700;
const ENDING_MS = 1800;
const MEND_MS = 350;

/**
 * @param {Stage} stage
 * @param {ReturnType<typeof import("./deck.js").createDeck>} deck
 */
export function createBeats(stage, { wheel, sea, roster, guide, controls }) {
  const { net, wreck } = sea;

  /** @type {(event: HaulEvent, beat: Beat) => void} */
  function narrate(event, { before, update: { game } }) {
    const name = stage.nameOf(event.seat);
    if (event.kind === "mended") stage.log(text.log.mended(name, event.restored));
    else if (event.kind === "trip_ended") {
      stage.log(text.log.ended[event.ending](name, event.net, event.sunk));
      if (opensTripByScore(game)) {
        stage.log(text.log.lastTripOrder(game.still_to_sail.map(stage.nameOf)));
      }
    } else if (event.found !== "snag") {
      stage.log(text.log.caught(name, event.found, event.gained, before.net + event.gained));
    }
  }

  /** @type {(event: AnyEvent, beat: Beat) => Promise<void>} */
  async function actOut(anyEvent, beat) {
    if (!MOVES.includes(anyEvent.kind)) return;
    const event = /** @type {HaulEvent} */ (anyEvent);
    if (beat.span(SPIN_MS) === 0) return narrate(event, beat);
    controls.hold();
    if (event.kind === "cast") await spin(event, beat);
    narrate(event, beat);
    if (event.kind === "cast") await haulIn(event, beat);
    else if (event.kind === "mended") await stitch(beat);
    else await endTrip(event, beat);
  }

  /** @type {(event: EventOf<"cast">, beat: Beat) => Promise<void>} */
  async function spin({ spoke }, { before, span }) {
    const stake = Math.min(1, before.net / FULL_NET);
    sounds.cast(stake);
    net.set("straining");
    stage.setSuspense(true);
    await wheel.spinTo(spoke, span(SPIN_MS + SUSPENSE_MS * stake));
    stage.setSuspense(false);
    net.set("still");
  }

  /** @type {(event: EventOf<"cast">, beat: Beat) => Promise<void>} */
  async function haulIn({ found, gained }, { before, update, span, wait }) {
    if (found === "snag") return;
    if (found === "shoal") sounds.shoal();
    if (found === "wreck") {
      sounds.salvage();
      wreck.fill(update.game.wreck);
    }
    sounds.catch(gained, before.casts);
    const source = found === "wreck" ? wreck.hull : wheel.element;
    fly(source, net.tally, { token: "fish", count: gained, ms: span(CATCH_MS) });
    await wait(CATCH_MS / 2);
    net.fill(before.net + gained);
    floatText(net.bag, found === "shoal" ? text.doubles : text.gained(gained));
    await wait(CATCH_MS / 2);
    sounds.fray();
  }

  /** @param {Beat} beat */
  async function stitch({ wait }) {
    sounds.stitch();
    pop(wheel.element);
    await wait(MEND_MS);
  }

  /** @type {(event: EventOf<"trip_ended">, beat: Beat) => Promise<void>} */
  async function endTrip(event, beat) {
    guide.say(remarkOnLastTrip(beat.update.game));
    if (event.ending === "snagged") await lose(event, beat);
    else if (event.ending !== "skipped") await land(event, beat);
  }

  /** @type {(event: EventOf<"trip_ended">, beat: Beat) => Promise<void>} */
  async function lose({ seat, net: lost, sunk }, { update, span, wait }) {
    sounds.snag();
    if (update.you.seats.includes(seat)) buzz("miss");
    shake(wheel.element);
    net.set("torn");
    floatText(net.bag, lost ? text.lost(lost) : text.snagged, "bad");
    fly(net.bag, wreck.tally, { token: "fish", count: sunk, ms: span(ENDING_MS * 0.6) });
    if (lost > sunk) carryOff(net.bag, { token: "fish", ms: span(ENDING_MS * 1.4) });
    await wait(ENDING_MS / 2);
    net.fill(0);
    wreck.fill(update.game.wreck);
    await wait(ENDING_MS / 2);
  }

  /** @type {(event: EventOf<"trip_ended">, beat: Beat) => Promise<void>} */
  async function land({ seat, net: fish }, { span, wait }) {
    sounds.home();
    fly(net.bag, roster.anchor(seat), { token: "fish", count: fish, ms: span(ENDING_MS * 0.6) });
    net.set("leaving");
    await wait(ENDING_MS * 0.6);
  }

  return { moves: MOVES, actOut };
}
