import { svg } from "../dom.js";
import { text } from "../text/quaylight-card.js";

/** @type {import("../games.js").Card} */
export default { ...text, emblem };

/** Three lanterns on a rope, one of them still dark. */
function emblem() {
  const stroke = { fill: "none", "stroke-linecap": "round" };
  return svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", {
      d: "M2 14Q50 46 98 14",
      stroke: "var(--paper-shade)",
      "stroke-width": 2.5,
      ...stroke,
    }),
    lantern(17, 22, 14, 8, false),
    lantern(83, 22, 14, 8, true),
    lantern(50, 30, 22, 14, true),
    svg("path", {
      d: "M50 57a9 9 0 1 0 .1 0M53 70l7 7",
      stroke: "var(--ink)",
      "stroke-width": 4,
      ...stroke,
    }),
  );
}

/**
 * @param {number} x
 * @param {number} ropeY
 * @param {number} radius
 * @param {number} drop
 * @param {boolean} lit
 */
function lantern(x, ropeY, radius, drop, lit) {
  const cy = ropeY + drop + radius;
  const cap = radius * 0.4;
  return svg(
    "g",
    {},
    svg("path", { d: `M${x} ${ropeY}v${drop}`, stroke: "var(--paper-shade)", "stroke-width": 1.5 }),
    lit && svg("circle", { cx: x, cy, r: radius * 1.2, fill: "var(--lantern)", opacity: 0.2 }),
    svg("rect", {
      x: x - cap,
      y: cy - radius - 3,
      width: cap * 2,
      height: radius * 2 + 6,
      rx: 1.5,
      fill: "var(--wood)",
    }),
    svg("circle", {
      cx: x,
      cy,
      r: radius,
      fill: lit ? "var(--lantern)" : "var(--ink)",
      stroke: lit ? "var(--lantern-light)" : "var(--line-strong)",
    }),
  );
}
