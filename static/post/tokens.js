// The small drawings: each kind of space and each piece of gear, centred on the origin. Buttons
// show the same ones as the chart, so that a word can be matched to its place.

import { cut, disc, drawing, line, ring, shade } from "../scene/paper.js";

/** @typedef {keyof typeof TOKENS} TokenName */

const HAZARD = "M-5-27q5-5 10 0L27-5q5 5 0 10L5 27q-5 5-10 0L-27 5q-5-5 0-10Z";
const STAMP = "M-20-22h40v44h-40Z";

/** @param {string} colour */
const counter = (colour) => [
  shade(ring(1, 4, 26), 0.4),
  disc(0, 0, 26, "paper"),
  disc(0, 0, 22.5, colour),
];

const hazard = () => [
  cut(HAZARD, "night", { opacity: 0.4, transform: "translate(1 4)" }),
  cut(HAZARD, "ink", { stroke: "var(--coral)", "stroke-width": 3.5 }),
];

const TOKENS = {
  water: () => [shade(ring(1, 3, 13), 0.35), disc(0, 0, 13, "mist"), disc(0, 0, 9.5, "shallows")],
  buoy: () => [
    disc(0, 0, 26, "night", { opacity: 0.35 }),
    line(ring(0, 0, 26), "lantern", 2.5),
    cut("M-5-12H5l6 24h-22Z", "paper"),
    cut("M-6.7-5H6.7l2 8H-8.7ZM-16 11h32q-2 9-16 9t-16-9Z", "coral"),
    disc(0, -16, 5.5, "lantern"),
  ],
  island: () => [
    cut(STAMP, "night", { opacity: 0.4, transform: "translate(3 6)" }),
    line(STAMP, "paper", 6, { "stroke-dasharray": "0 8.4" }),
    cut(STAMP, "paper"),
    cut("M-16-18h32v36h-32Z", "coral-dark"),
  ],
  chandlery: () => [
    ...counter("wood"),
    cut("M-13-3h26v18h-26Z", "paper"),
    cut("M2 3h7v12H2ZM-9 3h7v6h-7Z", "wood-dark"),
    cut("M-12-15h24l6 11q-3.6 6-7.2 0-3.6 6-7.2 0Q0 2-3.6-4q-3.6 6-7.2 0-3.6 6-7.2 0Z", "paper"),
    cut(
      "M-12-15h5l-3.8 11q-3.6 6-7.2 0ZM-2.4-15h4.8L3.6-4Q0 2-3.6-4ZM7-15h5l6 11q-3.6 6-7.2 0Z",
      "coral",
    ),
  ],
  gathering: () => [
    ...counter("plum"),
    line("m-12 15 24-6m0 6-24-6", "wood-light", 4.5),
    cut("M0-19Q3-11 8-7 15 7 0 9-14 7-9-5l3 3q-1-10 6-17Z", "lantern"),
    cut("M0-5Q9 7 0 9-8 7 0-5Z", "coral"),
  ],
  flotsam: () => [
    ...counter("sea-glass"),
    cut("M-14-6Q-6-15 6-15l8 19Q6 13-6 13Z", "wood"),
    line("M-11-2Q-3-9 7-10M-8 8Q2 6 11-1", "wood-dark", 2.4),
    cut("M-21 8q5-5 10.5 0T0 8t10.5 0T21 8A22.5 22.5 0 0 1-21 8Z", "sea-glass-dark"),
  ],
  kelp: () => [
    ...hazard(),
    line("M0 19q-6-9 0-18t0-19", "hull-6", 5),
    line("M-7 14q-8-5-5-11t-2-9M7 14q8-6 4-11t3-9", "kelp", 4.5),
  ],
  gulls: () => [
    ...hazard(),
    line("M-18-3q8-8 14 2 5-11 14-7M-3 9q6-5 9 2 4-7 10-5", "paper", 3.6),
    disc(-4, 0, 2.6, "lantern"),
  ],
  parcel: () => [
    cut("M-21-16h42v34h-42Z", "sand", { stroke: "var(--wood-dark)", "stroke-width": 2 }),
    shade("M-21 11h42v7h-42Z", 0.14),
    line("M-4-16v34M-21 0h42M-4-16c-16-14-14 6 0 0 12-16 16 4 0 0", "coral-dark", 3),
  ],
  light: () => [
    ...counter("lantern"),
    cut("M-5-8H5l4 25H-9Z", "paper"),
    cut("M-6.2 0H6.2l1.3 8h-15ZM-7-13l7-7 7 7Z", "coral-dark"),
    cut("M-4-13h8v5h-8Z", "ink"),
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

/** Sized like an icon, and always beside words that say the same. @param {TokenName} name */
export const token = (name) => drawing("icon post-token", "-29 -29 58 58", ...TOKENS[name]());
