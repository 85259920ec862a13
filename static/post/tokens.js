// The small drawings: each kind of space and each piece of gear.

import { cut, line, ring, shade } from "../scene/paper.js";
import { asIcon, counter, hazard, TOKENS as SHARED } from "../sea/tokens.js";

/** @typedef {keyof typeof TOKENS} TokenName */

const STAMP = "M-20-22h40v44h-40Z";

const TOKENS = {
  ...SHARED,
  island: () => [
    cut(STAMP, "night", { opacity: 0.4, transform: "translate(3 6)" }),
    line(STAMP, "paper", 6, { "stroke-dasharray": "0 8.4" }),
    cut(STAMP, "paper"),
    cut("M-16-18h32v36h-32Z", "coral-dark"),
  ],
  kelp: () => [
    ...hazard(),
    line("M0 19q-6-9 0-18t0-19", "hull-6", 5),
    line("M-7 14q-8-5-5-11t-2-9M7 14q8-6 4-11t3-9", "kelp", 4.5),
  ],
  parcel: () => [
    cut("M-21-16h42v34h-42Z", "sand", { stroke: "var(--wood-dark)", "stroke-width": 2 }),
    shade("M-21 11h42v7h-42Z", 0.14),
    line("M-4-16v34M-21 0h42M-4-16c-16-14-14 6 0 0 12-16 16 4 0 0", "coral-dark", 3),
  ],
  jib: () => [
    ...counter("shallows"),
    cut("M8-18Q-2-8-16 11q13-4 24 2Z", "paper"),
    line("M10-18v34", "lantern", 3),
  ],
  anchor: () => [
    ...counter("shallows"),
    line(`${ring(0, -13, 3.5)}M0-9v25M-7-3H7M-14 5q2 11 14 11T14 5`, "paper", 3.5),
  ],
  tarpaulin: () => [
    ...counter("shallows"),
    cut("M-18 11Q-14-13 0-14t18 25q-9-5-18 1-9-6-18-1Z", "hull-6"),
    line("M-4-13q-5 10-4 22M4-13Q9-3 8 9", "sea-glass-dark", 2),
  ],
  spare_sack: () => [
    ...counter("shallows"),
    cut("M-8-17H8L4-8q20 24-4 25-24-1-4-25Z", "sand"),
    line("M-6-8H6M-5 3H5v7H-5Z", "coral-dark", 2.5),
  ],
};

/** @param {TokenName} name */
export const tokenShapes = (name) => TOKENS[name]();

/** @param {TokenName} name */
export const token = (name) => asIcon(tokenShapes(name));
