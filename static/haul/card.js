import { svg } from "../dom.js";
import { cut, disc, drawing, line } from "../scene/paper.js";
import { text } from "../text/cards.js";
import { drawBag, drawFish, placeInSchool } from "./fish.js";

/** @type {import("../games.js").Card} */
export default {
  ...text.haul,
  genre: "luck",
  emblem,
};

/** A full net, and the one that got away. */
function emblem() {
  const school = Array.from({ length: 11 }, (_, index) => drawFish(index, placeInSchool(index)));
  return drawing(
    "",
    "0 0 120 120",
    disc(60, 62, 54, "deep-water"),
    cut("M8 76q13 9 26 0t26 0 26 0 26 0A54 54 0 0 1 8 76Z", "shallows"),
    line("M56 2v16", "paper-shade", 3),
    svg("g", { transform: "translate(56 72)" }, ...school),
    svg("g", { transform: "translate(56 16) scale(.66)" }, ...drawBag()),
    drawFish(3, "translate(102 28) rotate(-48) scale(1.25)"),
  );
}
