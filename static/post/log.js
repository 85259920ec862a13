// What the log says of each event.

import { text } from "../text/post.js";
import { text as shared } from "../text/sea.js";
import { islandOf } from "./islands.js";

/** @import { PostEncounter, PostEvent, PostFind, PostView } from "../wire.js" */

const { log } = text;

/** @type {(event: PostEvent, name: string, game: PostView) => string | undefined} */
export function describe(event, name, game) {
  switch (event.kind) {
    case "spun":
      return log.spun(name, event.number);
    case "gear_used":
      return log.used(name, event.gear);
    case "set_sail":
      return log.setSail(name, event.spaces, event.wake);
    case "lane_picked":
      return log.lane(name, event.lane);
    case "met":
      return describeEncounter(event.encounter, name, game);
    case "found":
      return log.found(name, describeFind(event.find));
    case "bought":
      return log.bought(name, event.gear);
    case "task_answered":
      return event.done ? log.gathering(name, event.stamps) : log.declined(name);
    case "waited":
      return log.waited(name, event.stamps);
    case "asked_to_end":
      return shared.log.askedToEnd(name);
    case "played_on":
      return shared.log.playedOn(name);
  }
}

/** @type {(met: PostEncounter, name: string, game: PostView) => string | undefined} */
function describeEncounter(met, name, game) {
  switch (met.kind) {
    case "delivery":
      return log.delivery(name, islandOf(game.chart.reaches[met.reach]), met.stamps);
    case "salvage":
    case "kelp":
    case "sheltered":
      return log[met.kind](name);
    case "gathering":
      return log.gathering(name, met.stamps);
    case "gulls_take_parcel":
      return log.gulls(name, text.parcels(1));
    case "gulls_take_stamps":
      return met.stamps ? log.gulls(name, text.stamps(met.stamps)) : log.nothingForGulls(name);
    case "arrival":
      return log.arrival(name, met.place, met.stamps + met.for_parcels);
  }
}

/** @param {PostFind} find */
function describeFind(find) {
  if (find.kind === "stamps") return text.stamps(find.stamps);
  if (find.kind === "gear") return text.gear[find.gear].one;
  return find.kind === "parcel" ? text.parcels(1) : log.current;
}
