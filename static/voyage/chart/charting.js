import { svg } from "../../dom.js";
import { diceFrom } from "../../sea/chart/geometry.js";
import { drawHarbours, drawLanes, drawName, placed } from "../../sea/chart/scenery.js";
import { text } from "../../text/voyage.js";
import { drawSeas } from "../art/seas.js";
import { tokenShapes } from "../art/tokens.js";
import { spaceAt } from "./places.js";
import { planOf } from "./plan.js";

/** @import { Charting } from "../../sea/contract.js" */
/** @import { VoyageView } from "../../wire.js" */

/** How far under its landmark a sea's name lies. */
const NAME_DROP = 44;

/** @type {Charting<VoyageView>} */
export const charting = {
  zoom: 0.85,
  planOf: ({ chart }) => planOf(chart),
  drawSpace: (place, game, heading) => tokenShapes(spaceAt(place, game), heading),

  drawMarks: ({ floats }, { pointOf }) =>
    floats.map((place) =>
      placed(pointOf(place), svg("g", { class: "voyage-float" }, ...tokenShapes("stray_float"))),
    ),

  drawScenery({ chart }, layout) {
    const dice = diceFrom(layout.seed);
    const seas = chart.reaches.map(({ sea }, reach) => ({
      sea,
      island: layout.reaches[reach].island,
      short: layout.laneOf(reach, "short"),
      long: layout.laneOf(reach, "long"),
    }));
    const labelled = seas.map(({ sea, island }, reach) => {
      const { name } = text.seas[sea];
      const label = placed({ x: island.x, y: island.y + NAME_DROP }, drawName(name, [name]));
      return svg("g", { "data-sea": sea }, ...drawLanes(layout, reach, "lane"), label);
    });
    const waters = drawSeas(seas, dice, [layout.quay, layout.light]);
    return [...waters, ...labelled, ...drawHarbours(layout, dice).shapes];
  },
};
