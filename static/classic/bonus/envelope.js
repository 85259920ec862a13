import { svg } from "../../dom.js";
import { cut, disc, drawing, line, ring, shade } from "../../scene/paper.js";

/**
 * Sealed with wax. Under the class `open`, its flap lifts and its card rises.
 * @param {boolean} [opens] It then has room above it to do so.
 */
export function drawEnvelope(opens = false) {
  const flap = "M10 70h180l-90 66Z";
  return drawing(
    "classic-envelope",
    opens ? "0 0 200 186" : "0 64 200 122",
    cut("M10 70h180L100 6Z", "paper-edge", { class: "classic-lifted-flap" }),
    cut("M10 70h180v110H10Z", "paper-edge"),
    svg(
      "g",
      { class: "classic-card" },
      cut("M20 76h160v96H20Z", "lantern"),
      line("M26 82h148v84H26Z", "lantern-dark", 1.5),
      svg("text", { x: 100, y: 124 }),
    ),
    cut("M10 70l90 62 90-62v110H10Z", "paper"),
    shade("M10 180l72-60 18 12 18-12 72 60Z", 0.08),
    line("M16 174h168", "coral", 4, { "stroke-dasharray": "10 11" }),
    svg(
      "g",
      { class: "classic-flap" },
      shade("M10 70h180l-90 72Z"),
      cut(flap, "paper-shade"),
      disc(100, 128, 19, "plum"),
      line(ring(100, 128, 14.5), "plum-light", 1.5),
      cut("M90 131h20l-5 6H95Zm10-13 7 11H93Z", "paper"),
    ),
  );
}
