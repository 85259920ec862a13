import { svg } from "../dom.js";
import { placed } from "../sea/chart/scenery.js";
import { planOf } from "./plan.js";
import { drawScenery } from "./scenery.js";
import { tokenShapes } from "./tokens.js";

/** @import { Point } from "../sea/chart/geometry.js" */
/** @import { Charting, Place } from "../sea/contract.js" */
/** @import { PostLane, PostView } from "../wire.js" */

/** @type {Charting<PostView>} */
export const charting = {
  zoom: 1,
  planOf: ({ chart }) => planOf(chart),
  drawScenery: ({ chart }, layout) => drawScenery(chart, layout),
  // Last Light pays as an island does, and shows its price on the same stamp.
  drawSpace: (place, game) => tokenShapes(spaceAt(place, game) ?? "island"),

  drawMarks(game, { reaches, pointOf }) {
    const jetties = game.chart.reaches.map(({ coast }, reach) =>
      drawPrice(reaches[reach].long[coast.indexOf("island")], game.island_pay[reach]),
    );
    const adrift = game.floating.map((place) =>
      placed(pointOf(place), svg("g", { class: "post-adrift" }, ...tokenShapes("parcel"))),
    );
    return [...jetties, drawPrice(pointOf({ kind: "last_light" }), game.arrival_pay), ...adrift];
  },
};

/**
 * Null at Last Light.
 * @param {Place} place
 * @param {PostView} game
 */
export function spaceAt(place, { chart }) {
  if (place.kind !== "lane") return place.kind === "buoy" ? "buoy" : null;
  return chart.reaches[place.reach][/** @type {PostLane} */ (place.lane)][place.index];
}

/** @type {(point: Point, pay: number) => SVGElement} */
const drawPrice = (point, pay) =>
  placed(point, svg("text", { class: "post-price", y: 10 }, String(pay)));
