// What each event looks and sounds like.

import { el } from "../../dom.js";
import { avatarOf } from "../../scene/boat.js";
import { carryOff, confetti, fly, pop, shake } from "../../scene/motion.js";
import { buzz, play } from "../../scene/sound.js";
import { sounds as seaSounds } from "../../sea/sounds.js";
import { text as shared } from "../../text/sea.js";
import { text } from "../../text/voyage.js";
import { sounds } from "../art/sounds.js";
import { token } from "../art/tokens.js";
import { outlookFrom } from "../chart/places.js";
import { entry, entryOn } from "../help/entry.js";
import { seaEntered } from "./log.js";

/** @import { Beat } from "../../playback.js" */
/** @import { Parts } from "../../sea/contract.js" */
/** @import { Thing } from "../../text/voyage.js" */
/** @import { VoyageEvent, VoyageView } from "../../wire.js" */

/**
 * @typedef {object} Props
 * @property {ReturnType<typeof import("../dock/dice.js").createDice>} dice
 * @property {ReturnType<typeof import("./heralds.js").createHeralds>} heralds
 * @property {VoyageView} game As it stood before the event.
 * @property {() => void} reveal Lets the log, the scores and the chart show the event.
 */

/** The kinds of event that take time to watch. Every other comes with one of them. */
export const MOVES = [
  ...["rolled", "goes_first", "spun", "moved", "lane_picked", "coins", "item_used"],
  ...["task_answered", "customs_answered", "turn_missed"],
];

/** In room milliseconds. The server's bots allow for these before they move. */
const SPIN = 1400;
const HOP = 170;
const GLANCE = 300;
const BEAT = 900;

const { marram, news } = text;
/** Spaces whose question follows at once. */
const ASKING = ["buoy", "lock", "chandlery", "gathering", "customs_launch"];
const MISHAPS = ["stray_float", "eddy", "gulls", "drift_net", "sandbank"];

/** @type {Partial<Record<Thing, (amounts: VoyageView["amounts"]) => void>>} */
const SOUNDS = {
  smooth_water: (amounts) => sounds.push(amounts.smooth_water),
  gust: (amounts) => sounds.push(amounts.gust),
  swell: (amounts) => sounds.push(amounts.swell),
  tide_race: (amounts) => sounds.push(amounts.tide_race),
  stray_float: sounds.setback,
  eddy: sounds.setback,
  drift_net: sounds.caught,
  sandbank: sounds.caught,
  dolphins: sounds.dolphins,
  gulls: seaSounds.gulls,
  chandlery: seaSounds.chandlery,
  gathering: seaSounds.gathering,
  customs_launch: () => play("bell"),
  flotsam: () => play("splash"),
  lobster_ground: () => play("splash"),
};

/**
 * Acts out one event, and resolves when the next may begin.
 * @param {VoyageEvent} event
 * @param {Beat<VoyageView>} beat
 * @param {Parts<VoyageView> & Props} props
 */
export async function narrate(event, { update, span, wait }, props) {
  const { stage, chart, dock, helm, dice, heralds, game, reveal } = props;
  // Only these two have anything to wait for before they are told.
  if (event.kind !== "rolled" && event.kind !== "spun") reveal();
  if (event.kind === "tied") {
    dock.say(marram.rollAgain);
    return wait(BEAT);
  }
  if (!("seat" in event)) return;
  const { seat } = event;
  const { amounts } = game;
  const [name, boat] = [stage.nameOf(seat), chart.anchor(seat)];
  const skipper = () => avatarOf(seat, update.room);

  /** @type {(card: Element, remark: string | undefined, roomMs: number) => Promise<void>} */
  function tell(card, remark, roomMs) {
    dock.clear(card);
    if (remark) dock.say(remark);
    return wait(roomMs);
  }

  /** @type {(thing: Thing, roomMs: number) => Promise<void>} */
  function meet(thing, roomMs) {
    SOUNDS[thing]?.(amounts);
    if (boat) (MISHAPS.includes(thing) ? shake : pop)(boat);
    if (MISHAPS.includes(thing) && update.you.seats.includes(seat)) buzz("miss");
    return tell(entryOn(thing, amounts), text.things[thing].quip, roomMs);
  }

  switch (event.kind) {
    case "rolled":
      sounds.die();
      dice.dieOf(seat).tumble(span(GLANCE * 2));
      await wait(GLANCE * 2);
      dice.dieOf(seat).land(event.number);
      reveal();
      return wait(GLANCE);
    case "goes_first":
      play("good");
      dice.dieOf(seat).win();
      dock.say(marram.goesFirst(name));
      await wait(BEAT + GLANCE);
      return heralds.sea(0, game, span(BEAT * 3));
    case "spun": {
      const { number, steps } = event;
      tell(entry(skipper(), news.spins(name)), shared.marram.spinning, 0);
      await helm.spin(number - 1, span(SPIN));
      reveal();
      const count = el("b", { class: "voyage-count" }, String(steps));
      const why = steps === number ? undefined : news.adjusted(number, steps, game.amounts.topsail);
      await tell(
        entry(count, news.sails(name, steps), why),
        shared.marram.sailing,
        why ? BEAT : GLANCE,
      );
      return helm.show(false);
    }
    case "lane_picked":
      return tell(entry(skipper(), text.log.lane(name, event.lane)), shared.marram.sailing, 0);
    case "moved": {
      const reach = seaEntered(event);
      if (reach) heralds.sea(reach, game, span(BEAT * 3));
      seaSounds.space(update.events.filter(({ kind }) => kind === "moved").indexOf(event));
      dock.clear();
      chart.sail(seat, event.to, span(HOP));
      chart.lookAt(outlookFrom(event.to, game));
      return wait(HOP);
    }
    case "landed":
      return meet(
        event.space,
        event.space === "open_water" || ASKING.includes(event.space) ? GLANCE : BEAT,
      );
    case "drew":
      heralds.card(event.card, game, span(BEAT * 2));
      return meet(event.card, BEAT + GLANCE);
    case "coins": {
      const count = Math.abs(event.by);
      if (event.by > 0) {
        sounds.gain(count);
        fly(boat, props.purseOf(seat), { token: "doubloon", count, ms: span(BEAT) });
      } else {
        sounds.loss(count);
        if (event.cause !== "chandlery") carryOff(boat, { token: "doubloon", ms: span(BEAT * 2) });
      }
      if (event.cause !== "lobster_pot") return wait(GLANCE);
      return tell(entry(token("lobster_pot"), text.causes.lobster_pot), marram.pot, BEAT);
    }
    case "item_used":
    case "stowed":
    case "bought":
    case "handed_over": {
      seaSounds.gear();
      const { does } = text.things[event.item];
      const card = entry(token(event.item), text.log[event.kind](name, event.item), does(amounts));
      return tell(card, undefined, BEAT);
    }
    case "cleared":
      play("splash");
      chart.follow(seat, [event.at]);
      return wait(BEAT);
    case "task_answered":
    case "customs_answered":
      return tell(skipper(), undefined, 0);
    case "sailed_by":
      return dock.say(marram.sailedBy);
    case "fended_off": {
      sounds.fended_off();
      const what = text.log.fended(name, event.cause);
      return tell(entry(token("fender"), news.fended, what), marram.fended, BEAT);
    }
    case "ran_out":
      play("miss");
      return tell(
        entry(token("relief"), text.log.ran_out(name), text.states.relief.does(amounts)),
        marram.ranOut,
        BEAT * 1.5,
      );
    case "turn_missed": {
      const forRelief = event.why === "relief";
      (forRelief ? sounds.relief : sounds.caught)();
      chart.follow(seat, []);
      const mark = token(forRelief ? "relief" : "missed_turn");
      return tell(entry(mark, text.log.missed[event.why](name)), marram[event.why], BEAT + GLANCE);
    }
    case "arrived":
      seaSounds.arrival();
      if (event.place === 1) confetti();
      return tell(
        entry(token("light"), text.log.arrived(name, event.place)),
        text.things.light.quip,
        BEAT * 1.5,
      );
  }
}
