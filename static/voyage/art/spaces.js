// Each kind of space and card, centred on the origin.

import { cut, disc, line, ring } from "../../scene/paper.js";
import { TOKENS as COMMON, hazard } from "../../sea/tokens.js";
import { arrow, edged, octagon, rosette } from "./plates.js";

/** @type {(xs: number[], y: number, size: number) => string} */
const chevrons = (xs, y, size) =>
  xs.map((x) => `M${x} ${y - size}l${size * 0.8} ${size}l${-size * 0.8} ${size}`).join("");

/** @param {string} colour */
export const lobster = (colour) => [
  line("M0-3v14M-10-4 0 3l10-7", colour, 4),
  cut(
    "M-9-2Q-23-7-14-18l3 8 4-9Q0-8-9-2ZM9-2Q23-7 14-18l-3 8-4-9Q0-8 9-2ZM0-5q9 6 3 18l5 6H-8l5-6Q-9 1 0-5Z",
    colour,
  ),
  line("M-10 8 0 5l10 3", colour, 2.5),
];

const TREASURE = {
  purse: () => [
    ...rosette(),
    cut("M-10-18q5 3 10 0 5 3 10 0L5-8Q18 1 15 11 13 18 0 18t-15-7Q-18 1-5-8Z", "plum"),
    line("M-6-8H6", "coral", 3.5),
    disc(0, 6, 6, "lantern"),
  ],
  sea_chest: () => [
    ...rosette(),
    cut("M-17 14V-4q0-10 9-10H8q9 0 9 10v18Z", "wood-dark"),
    line("M-16-2h32M-10-13v26M10-13v26", "wood-light", 2.5),
    cut("M-4-6h8V6h-8Z", "paper"),
  ],
  oyster_bed: () => [
    ...rosette(),
    cut("M-9 5Q-24-5-14-10q0-8 8-6 6-6 12 0 8-2 8 6Q24-5 9 5Z", "slate"),
    cut("M-19 4h38Q15 18 0 18T-19 4Z", "ink"),
    disc(0, 1, 7.5, "paper", edged("ink", 1.5)),
  ],
  fish_market: () => [
    ...rosette(),
    cut("M-10-3C-1-16 13-13 20 0 13 13-1 16-10 3l-10 8q4-11 0-22Z", "deep-water"),
    line("M5-7Q1 0 5 7", "hull-1", 2.5),
    disc(11, -2, 2.3, "paper"),
  ],
  lobster_ground: () => [...rosette(), ...lobster("coral-dark")],
  fair_weather: () => [
    ...rosette(),
    line("M-15 7a15 15 0 0 1 30 0", "coral", 6, { transform: "translate(0 -3)" }),
    line("M-9 4A9 9 0 0 1 9 4", "sea-glass-dark", 6),
    cut(ring(-12, 8, 6.5) + ring(12, 8, 6.5) + ring(-4, 11, 5) + ring(4, 11, 5), "hull-1"),
  ],
  dolphins: () => [
    ...rosette(),
    cut(
      "M-13 8Q-15-7-4-12l-3-7q8 0 11 5Q16-12 17-2l4 5Q13 4 7 1L2 7V0Q-6 0-9 9l4 6-7-2-7 3Z",
      "deep-water",
    ),
    disc(11, -5, 1.7, "paper"),
    line("M1 15q3 3 6 0 3 2 6-2", "hull-1", 3),
  ],
  moonpath: () => [
    ...rosette(),
    disc(0, 0, 20, "dusk-high"),
    cut("M2-17A10 10 0 1 0 10-3 9 9 0 0 1 2-17Z", "paper"),
    line("M-10 8h20M-5 14H5", "paper", 3),
  ],
};

/** The more chevrons, the stronger. @satisfies {Record<string, (heading: number) => SVGElement[]>} */
const PUSHES = {
  smooth_water: (heading) => arrow(heading, "sea-glass", line(chevrons([-2], 0, 12), "ink", 6)),
  gust: (heading) => arrow(heading, "sea-glass", line(chevrons([-9, 5], 0, 12), "ink", 6)),
  swell: (heading) => arrow(heading, "sea-glass", line(chevrons([-14, -3.5, 7], 0, 12), "ink", 5)),
  tide_race(heading) {
    const rows = [-9, 9].map((y) => chevrons([-14, -3.5, 7], y, 6)).join("");
    return arrow(heading, "sea-glass-dark", line(rows, "paper", 4.5));
  },
};

const HAZARDS = {
  stray_float: () => [
    ...hazard(),
    line("M0 10q0 9 7 7", "sand", 2.5),
    disc(0, 1, 13, "hull-7"),
    cut("M-12.4-3h24.8v8h-24.8Z", "paper"),
    line(ring(0, -15, 3), "paper", 2.5),
  ],
  eddy: () => [
    ...hazard(),
    line("M1 1a3 3 0 0 0-6 0 7 7 0 0 0 14 0 11 11 0 0 0-23 0Q-13 13 0 16", "hull-1", 4),
  ],
  gulls: COMMON.gulls,
  customs_launch: () => [
    ...hazard(),
    disc(-1, -14, 5, "hull-1"),
    cut("M-10-11H6L11 2h-21Z", "paper"),
    cut("M-6-7h4v5h-4Zm7 0h3l2 5H1Z", "ink"),
    cut("M-19 1 21-2 10 13h-22Z", "hull-8"),
    line("M4 2 0 11", "paper", 3.5),
  ],
  drift_net: () => [
    ...octagon(),
    line(
      "M-18-11Q-17 17 0 18T18-11ZM-17-3 3 17M-9-11 12 11M4-11 17 2M17-3-3 17M9-11-12 11M-4-11-17 2",
      "paper",
      2,
    ),
    cut(ring(-15, -12, 4.5) + ring(0, -13, 4.5) + ring(15, -12, 4.5), "lantern"),
  ],
  sandbank: () => [
    ...octagon(),
    line("M1-2 5-18", "paper", 3),
    cut("m5-19 11 7-13 3Z", "paper"),
    cut("M-22 11Q-10-6 0-5t22 16Z", "sand"),
    line("M-18 12q4.5 5 9 0 4.5 5 9 0 4.5 5 9 0 4.5 5 9 0", "hull-1", 4),
  ],
};

/** Where a boat is asked something. */
const PLACES = {
  // Backed, since it lies on the border of two seas.
  buoy: () => [disc(0, 0, 26, "ink"), ...COMMON.buoy()],
  lock: () => [
    disc(0, 0, 26, "ink"),
    line(ring(0, 0, 26), "lantern", 2.5),
    line("M-8-3v-6a8 8 0 0 1 16 0v6", "paper", 4.5),
    cut("M-13-3h26v19h-26Z", "lantern", edged("lantern", 3)),
    line("M0 3v8", "ink", 5),
  ],
  chandlery: COMMON.chandlery,
  gathering: COMMON.gathering,
  flotsam: COMMON.flotsam,
  light: COMMON.light,
};

export const SPACES = { open_water: COMMON.water, ...TREASURE, ...PUSHES, ...HAZARDS, ...PLACES };
