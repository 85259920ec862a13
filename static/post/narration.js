// What each event looks and sounds like.

import { carryOff, floatText, fly, pop, shake } from "../scene/motion.js";
import { buzz, play } from "../scene/sound.js";
import { text } from "../text/post.js";
import { text as shared } from "../text/sea.js";
import { islandOf } from "./islands.js";
import { describe } from "./log.js";
import { sounds } from "./sounds.js";

/** @import { Beat } from "../playback.js" */
/** @import { Parts } from "../sea/contract.js" */
/** @import { PostEncounter, PostEvent, PostView } from "../wire.js" */

/** @typedef {Parts<PostView> & { setWake: (number: number) => void }} Props */

/** In room milliseconds. The server's bots allow for these before they move. */
const SPIN = 1900;
const SPACE = 260;
const GLANCE = 350;
const BEAT = 1000;

const { marram } = text;

/**
 * Acts out one event, and resolves when the next may begin.
 * @param {PostEvent} event
 * @param {Beat<PostView>} beat
 * @param {Props} props
 */
export async function narrate(event, { update, span, wait }, props) {
  if (!("seat" in event)) return;
  const { stage, chart } = props;
  const { say } = props.dock;
  const { seat } = event;
  const line = describe(event, stage.nameOf(seat), update.game);
  const record = () => line && stage.log(line);
  // A page that is catching up only keeps the log.
  if (span(BEAT) === 0) return record();
  const boat = chart.anchor(seat);

  /** @type {(remark?: string, roomMs?: number) => unknown} */
  function tell(remark = line ?? "", roomMs = BEAT) {
    record();
    say(remark);
    chart.mark(update.game);
    props.showScores(update);
    return wait(roomMs);
  }

  /** @param {number} stamps */
  function earn(stamps) {
    if (stamps === 0) return;
    floatText(boat, shared.plus(stamps));
    fly(boat, props.purseOf(seat), { token: "stamp", count: stamps, ms: span(BEAT) });
  }

  /** @type {(words: string, token?: "stamp" | "parcel") => void} */
  function suffer(words, token) {
    if (boat) shake(boat);
    if (update.you.seats.includes(seat)) buzz("miss");
    floatText(boat, words, "bad");
    if (token) carryOff(boat, { token, ms: span(BEAT * 2.4) });
  }

  /** @param {PostEncounter} met */
  function meet(met) {
    const island = "reach" in met ? islandOf(update.game.chart.reaches[met.reach]) : "";
    switch (met.kind) {
      case "delivery":
        sounds.delivery();
        earn(met.stamps);
        return tell(marram.delivery(island));
      case "nothing_to_deliver":
        return tell(marram.nothing_to_deliver(island), GLANCE);
      case "nothing_to_buy":
        return tell(marram.nothing_to_buy, GLANCE);
      case "salvage":
        play("good");
        floatText(boat, text.ahead.salvage);
        return tell(marram.salvage);
      case "chandlery":
        return sounds.chandlery();
      case "task":
        return sounds.gathering();
      case "gathering":
        sounds.gathering();
        earn(met.stamps);
        return tell(marram.gathering);
      case "flotsam":
        play("splash");
        say(marram.flotsam);
        return wait(BEAT * 0.7);
      case "kelp":
        sounds.kelp();
        suffer(text.ahead.kelp);
        return tell(marram.kelp, BEAT * 1.4);
      case "gulls_take_parcel":
        sounds.gulls();
        suffer(text.ahead.gulls_take_parcel, "parcel");
        return tell(marram.gulls_take_parcel, BEAT * 1.6);
      case "gulls_take_stamps":
        sounds.gulls();
        if (met.stamps > 0) suffer(shared.minus(met.stamps), "stamp");
        return tell(met.stamps ? marram.gulls_take_stamps : marram.nothingForGulls, BEAT * 1.6);
      case "sheltered":
        sounds.gear();
        if (boat) pop(boat);
        return tell(marram.sheltered);
      case "arrival": {
        const stamps = met.stamps + met.for_parcels;
        sounds.arrival();
        earn(stamps);
        return tell(marram.arrival, BEAT * 1.6);
      }
    }
  }

  switch (event.kind) {
    case "spun":
      say(shared.marram.spinning);
      await props.helm.spin(event.spoke, span(SPIN));
      record();
      return wait(GLANCE * 1.5);
    case "gear_used":
      sounds.gear();
      return tell(undefined, GLANCE);
    case "set_sail":
      props.setWake(event.wake);
      record();
      say(shared.marram.sailing);
      // Also long enough that a double tap cannot answer the next question.
      return wait(GLANCE);
    case "lane_picked":
      say(shared.marram.sailing);
      return record();
    case "moved":
      sounds.space(update.events.filter(({ kind }) => kind === "moved").indexOf(event));
      chart.sail(seat, event.to, span(SPACE));
      return wait(SPACE);
    case "met":
      return meet(event.encounter);
    case "found":
      play("good");
      if (event.find.kind === "stamps") earn(event.find.stamps);
      return tell(undefined, BEAT * 1.4);
    case "bought":
      play("pop");
      return tell(undefined, GLANCE * 2);
    case "task_answered":
      earn(event.stamps);
      return tell();
    case "waited":
      floatText(props.purseOf(seat), shared.plus(event.stamps));
      play("pearl");
      return tell(undefined, GLANCE);
    default:
      return record();
  }
}
