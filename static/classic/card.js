import { svg } from "../dom.js";
import { disc, drawing, line, ring } from "../scene/paper.js";
import { text } from "../text/cards.js";

const SPOKES = 8;

/** @type {import("../games.js").Card} */
export default {
  ...text.classic,
  genre: "words",
  emblem,
};

/** A ship's wheel, with a dollar for its hub. */
function emblem() {
  const spokes = Array.from({ length: SPOKES }, (_, index) =>
    svg(
      "g",
      { transform: `rotate(${(360 * (index + 0.5)) / SPOKES} 50 50)` },
      line("M50 50V14", "wood", 4),
      line("M50 12V5", index % 2 ? "coral" : "sea-glass", 8),
    ),
  );
  return drawing(
    "",
    "0 0 100 100",
    ...spokes,
    line(ring(50, 50, 33), "wood", 8),
    disc(50, 50, 22, "lantern-dark"),
    disc(50, 50, 19, "lantern"),
    line("M57 43c-3-5-14-4-14 2 0 7 14 3 14 10 0 6-11 7-14 2m7-21v28", "ink", 3.5),
  );
}
