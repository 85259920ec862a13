// Reads a place off the chart.

/** @import { Place } from "../../sea/contract.js" */
/** @import { VoyageLane, VoyageView } from "../../wire.js" */

/** How many spaces the camera keeps in view ahead of a boat. */
const LOOKOUT = 3;

/** @type {(one: Place, other: Place) => boolean} */
export const isSame = (one, other) => keyOf(one) === keyOf(other);

/** @param {Place} place */
const keyOf = (place) => JSON.stringify(place, ["kind", "reach", "lane", "index"]);

/** @type {(place: Place & { kind: "lane" }, game: VoyageView) => VoyageView["chart"]["reaches"][0]["short"]} */
export const laneOf = ({ reach, lane }, { chart }) =>
  chart.reaches[reach][/** @type {VoyageLane} */ (lane)];

/**
 * What is charted there, under any float.
 * @param {Place} place
 * @param {VoyageView} game
 */
export function spaceAt(place, game) {
  if (place.kind === "last_light") return "light";
  if (place.kind === "buoy") return game.chart.reaches[place.reach].fork;
  return laneOf(place, game)[place.index];
}

/** How many seas lie astern, in wholes and parts. @type {(place: Place, game: VoyageView) => number} */
export function seasCrossed(place, game) {
  if (place.kind === "last_light") return game.chart.reaches.length;
  if (place.kind === "buoy") return place.reach;
  return place.reach + (place.index + 1) / (laneOf(place, game).length + 1);
}

/** A place, and the next few of its lane. @type {(place: Place, game: VoyageView) => Place[]} */
export function outlookFrom(place, game) {
  if (place.kind !== "lane") return [place];
  const inView = laneOf(place, game).slice(place.index, place.index + 1 + LOOKOUT);
  return inView.map((_, step) => ({ ...place, index: place.index + step }));
}
