import { svg } from "../dom.js";
import { cut, disc, drawing, line, ring } from "../scene/paper.js";
import { text } from "../text/cards.js";

/** @type {import("../games.js").Card} */
export default {
  ...text.quaylight,
  genre: "words",
  emblem,
};

/** Three lanterns on a rope, one of them still dark. */
function emblem() {
  return drawing(
    "",
    "0 0 100 100",
    line("M2 14Q50 46 98 14", "paper-shade", 2.5),
    lantern(17, 22, 14, false),
    lantern(83, 22, 14, true),
    lantern(50, 30, 22, true),
    line(`${ring(50, 66, 9)}M53 70l7 7`, "ink", 4),
  );
}

/** @type {(x: number, hookY: number, radius: number, lit: boolean) => SVGElement} */
function lantern(x, hookY, radius, lit) {
  const y = hookY + radius * 1.65;
  const collar = radius * 0.8;
  return svg(
    "g",
    {},
    line(`M${x} ${hookY}V${y}`, "paper-shade", 1.5),
    lit && disc(x, y, radius * 1.2, "lantern", { opacity: 0.2 }),
    cut(`M${x - collar / 2} ${y - radius - 3}h${collar}v${radius * 2 + 6}h${-collar}z`, "wood"),
    disc(x, y, radius, lit ? "lantern" : "ink", {
      stroke: "var(--line-strong)",
      "stroke-width": lit ? 0 : 1.5,
    }),
  );
}
