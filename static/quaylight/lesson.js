import { icon } from "../scene/icons.js";
import { text } from "../text/quaylight.js";
import { bellPicture, ropePicture, row, wheelPicture } from "../words/opening/pictures.js";
import { drawTower } from "./lighthouse/lighthouse.js";
import { drawPool } from "./round/pool.js";
import { wheel } from "./round/wheel.js";

const { lookout, round, bottle, finale, ropes } = text.lesson;
/** Enough of a wheel to show what one is. */
const SPOKES = [5, 2, "squall", 3, 8, "spyglass", 4, 6, "high_tide", 3, "drift", 2].map((spoke) =>
  wheel.pennant(typeof spoke === "number" ? { kind: "pearls", value: spoke } : { kind: spoke }),
);

/** @type {import("../words/contract.js").LessonCard[]} */
export const lesson = [
  { ...lookout, picture: () => row(ropePicture(ropes), bellPicture()) },
  { ...round, picture: () => wheelPicture(SPOKES, 0) },
  { ...bottle, picture: () => row(drawPool(22), icon("bottle")) },
  { ...finale, picture: drawTower },
];
