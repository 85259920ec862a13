// The small drawings that every race has, centred on the origin. Buttons show the same ones as the
// chart, so that a word can be matched to its place.

import { cut, disc, drawing, line, ring, shade } from "../scene/paper.js";

const HAZARD = "M-5-27q5-5 10 0L27-5q5 5 0 10L5 27q-5 5-10 0L-27 5q-5-5 0-10Z";

/** @param {string} colour */
export const counter = (colour) => [
  shade(ring(1, 4, 26), 0.4),
  disc(0, 0, 26, "paper"),
  disc(0, 0, 22.5, colour),
];

export const hazard = () => [
  cut(HAZARD, "night", { opacity: 0.4, transform: "translate(1 4)" }),
  cut(HAZARD, "ink", { stroke: "var(--coral)", "stroke-width": 3.5 }),
];

export const TOKENS = {
  water: () => [shade(ring(1, 3, 13), 0.35), disc(0, 0, 13, "mist"), disc(0, 0, 9.5, "shallows")],
  buoy: () => [
    disc(0, 0, 26, "night", { opacity: 0.35 }),
    line(ring(0, 0, 26), "lantern", 2.5),
    cut("M-5-12H5l6 24h-22Z", "paper"),
    cut("M-6.7-5H6.7l2 8H-8.7ZM-16 11h32q-2 9-16 9t-16-9Z", "coral"),
    disc(0, -16, 5.5, "lantern"),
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
  gulls: () => [
    ...hazard(),
    line("M-18-3q8-8 14 2 5-11 14-7M-3 9q6-5 9 2 4-7 10-5", "paper", 3.6),
    disc(-4, 0, 2.6, "lantern"),
  ],
  light: () => [
    ...counter("lantern"),
    cut("M-5-8H5l4 25H-9Z", "paper"),
    cut("M-6.2 0H6.2l1.3 8h-15ZM-7-13l7-7 7 7Z", "coral-dark"),
    cut("M-4-13h8v5h-8Z", "ink"),
  ],
};

/** Sized like an icon, and always beside words that say the same. @param {SVGElement[]} shapes */
export const asIcon = (shapes) => drawing("icon sea-token", "-29 -29 58 58", ...shapes);
