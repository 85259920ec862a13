// What each event looks and sounds like, and what the log says of it.

import { carryOff, floatText, fly, pop, shake } from "../scene/motion.js";
import { buzz, play } from "../scene/sound.js";
import { text } from "../text/post.js";
import { sounds } from "./sounds.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { Beat } from "../playback.js" */
/** @import { PostEncounter, PostEvent, PostFind, PostView, SeatId } from "../wire.js" */

/**
 * The parts of the screen that events play on.
 * @typedef {object} Props
 * @property {Stage} stage
 * @property {ReturnType<typeof import("./chart/chart.js").createChart>} chart
 * @property {(line: string) => void} say
 * @property {(seat: SeatId) => Element} purseOf
 * @property {(spoke: number, ms: number) => Promise<void>} spin
 * @property {(number: number) => void} setWake
 * @property {(update: Update<PostView>) => void} showScores
 */

/** In room milliseconds. The server's bots allow for these before they move. */
const SPIN = 1900;
const SPACE = 260;
const GLANCE = 350;
const BEAT = 1000;

const { log, marram } = text;

/**
 * Acts out one event, and resolves when the next may begin.
 * @param {PostEvent} event
 * @param {Beat<PostView>} beat
 * @param {Props} props
 */
export async function narrate(event, { update, span, wait }, props) {
  if (!("seat" in event)) return;
  const { stage, chart, say } = props;
  const { seat } = event;
  const name = stage.nameOf(seat);
  const boat = chart.anchor(seat);

  /** @type {(line: string | null, remark?: string, roomMs?: number) => unknown} */
  function tell(line, remark = line ?? "", roomMs = BEAT) {
    if (line) stage.log(line);
    say(remark);
    chart.mark(update.game);
    props.showScores(update);
    return wait(roomMs);
  }

  /** @param {number} stamps */
  function earn(stamps) {
    if (!span(BEAT) || stamps === 0) return;
    floatText(boat, text.plus(stamps));
    fly(boat, props.purseOf(seat), { token: "stamp", count: stamps, ms: span(BEAT) });
  }

  /** @type {(words: string, token?: "stamp" | "parcel") => void} */
  function suffer(words, token) {
    if (!span(BEAT)) return;
    if (boat) shake(boat);
    if (update.you.seats.includes(seat)) buzz("miss");
    floatText(boat, words, "bad");
    if (token) carryOff(boat, { token, ms: span(BEAT * 2.4) });
  }

  /** @param {PostEncounter} met */
  function meet(met) {
    const island = "reach" in met ? update.game.chart.reaches[met.reach].island : "";
    switch (met.kind) {
      case "delivery":
        sounds.delivery();
        earn(met.stamps);
        return tell(log.delivery(name, island, met.stamps), marram.delivery(island));
      case "nothing_to_deliver":
        return tell(null, marram.nothing_to_deliver(island), GLANCE);
      case "nothing_to_buy":
        return tell(null, marram.nothing_to_buy, GLANCE);
      case "salvage":
        play("good");
        floatText(boat, text.ahead.salvage);
        return tell(log.salvage(name), marram.salvage);
      case "chandlery":
        return sounds.chandlery();
      case "task":
        return sounds.gathering();
      case "gathering":
        sounds.gathering();
        earn(met.stamps);
        return tell(log.gathering(name, met.stamps), marram.gathering);
      case "flotsam":
        play("splash");
        say(marram.flotsam);
        return wait(BEAT * 0.7);
      case "kelp":
        sounds.kelp();
        suffer(text.ahead.kelp);
        return tell(log.kelp(name), marram.kelp, BEAT * 1.4);
      case "gulls_take_parcel":
        sounds.gulls();
        suffer(text.ahead.gulls_take_parcel, "parcel");
        return tell(log.gulls(name, text.parcels(1)), marram.gulls_take_parcel, BEAT * 1.6);
      case "gulls_take_stamps":
        sounds.gulls();
        if (met.stamps > 0) suffer(text.minus(met.stamps), "stamp");
        return tell(log.gulls(name, text.stamps(met.stamps)), marram.gulls_take_stamps, BEAT * 1.6);
      case "sheltered":
        sounds.gear();
        if (boat) pop(boat);
        return tell(log.sheltered(name), marram.sheltered);
      case "arrival": {
        const stamps = met.stamps + met.for_parcels;
        sounds.arrival();
        earn(stamps);
        return tell(log.arrival(name, met.place, stamps), marram.arrival, BEAT * 1.6);
      }
    }
  }

  switch (event.kind) {
    case "spun":
      say(marram.spinning);
      await props.spin(event.spoke, span(SPIN));
      stage.log(log.spun(name, event.number));
      return wait(GLANCE * 1.5);
    case "gear_used":
      sounds.gear();
      return tell(log.used(name, event.gear), undefined, GLANCE);
    case "set_sail":
      props.setWake(event.wake);
      stage.log(log.setSail(name, event.spaces, event.wake));
      say(marram.sailing);
      // Also long enough that a double tap cannot answer the next question.
      return wait(GLANCE);
    case "lane_picked":
      say(marram.sailing);
      return stage.log(log.lane(name, event.lane));
    case "moved":
      sounds.space(update.events.filter(({ kind }) => kind === "moved").indexOf(event));
      chart.sail(seat, event.to, span(SPACE));
      return wait(SPACE);
    case "met":
      return meet(event.encounter);
    case "found":
      play("good");
      if (event.find.kind === "stamps") earn(event.find.stamps);
      return tell(log.found(name, describeFind(event.find)), undefined, BEAT * 1.4);
    case "bought":
      play("pop");
      return tell(log.bought(name, event.gear), undefined, GLANCE * 2);
    case "task_answered":
      earn(event.stamps);
      return tell(event.done ? log.gathering(name, event.stamps) : log.declined(name));
    case "waited":
      if (span(BEAT)) floatText(props.purseOf(seat), text.plus(event.stamps));
      play("pearl");
      return tell(log.waited(name, event.stamps), undefined, GLANCE);
    case "asked_to_end":
      return stage.log(log.askedToEnd(name));
    case "played_on":
      return stage.log(log.playedOn(name));
  }
}

/** @param {PostFind} find */
function describeFind(find) {
  if (find.kind === "stamps") return text.stamps(find.stamps);
  if (find.kind === "gear") return text.gear[find.gear].one;
  return find.kind === "parcel" ? text.parcels(1) : log.current;
}
