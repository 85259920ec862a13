// What a boat can own, centred on the origin.

import { svg } from "../../dom.js";
import { cut, disc, line, ring } from "../../scene/paper.js";
import { edged, octagon, tag } from "./plates.js";
import { lobster } from "./spaces.js";

export const ITEMS = {
  boathook: () => [
    ...tag(),
    line("M-17 20 3-5", "wood", 6),
    line("M1-3 13-19M7-11C-1-25-15-14-9-7", "ink", 4.5),
  ],
  fender: () => [
    ...tag(),
    line("M0-14v-5q0-6 9-2M0 17v5", "wood-dark", 3.5),
    line("M0-5V9", "deep-water", 22),
    line("M-11-3h22M-11 7h22", "hull-1", 4, { "stroke-linecap": "butt" }),
  ],
  topsail: () => [
    ...tag(),
    line("M0-22v44", "wood-dark", 3.5),
    cut("M-12-13h24q8 12 7 28Q0 6-19 15q-1-16 7-28Z", "coral"),
    cut("M-4-13h8q3 12 2 24H-6q-1-12 2-24Z", "coral-dark"),
    line("M-15-14h30", "wood-dark", 3.5),
  ],
  knife: () => [
    ...tag(),
    cut("M-7 2 15-21Q20-3 2 10Z", "slate"),
    line("M-5 8-15 19", "wood-dark", 9),
    line("M-10 0 4 12", "lantern-dark", 4),
  ],
  second_wind: () => [
    ...tag(),
    line("M-18-4H2a7 7 0 1 0-7-9M-18 6h29a7 7 0 1 1-7 9", "sea-glass-dark", 5),
  ],
  shore_pass: () => [
    ...tag(),
    cut("M-20-11h40v8a5 5 0 0 0 0 10v8h-40V7a5 5 0 0 0 0-10Z", "plum", {
      transform: "rotate(-14)",
    }),
    line("m-7 3 5 5L7-5", "paper", 4.5),
  ],
};

/** What is counted beside a player's name. */
export const MARKS = {
  lobster_pot: () => [
    line("M-8-8Q-8-24 12-20", "sand", 2.5),
    disc(17, -20, 7, "coral"),
    cut("M-26 20V8q0-17 15-17h22q15 0 15 17v12Z", "ink", edged("sand", 3.5)),
    svg("g", { transform: "translate(0 7) scale(.7)" }, ...lobster("coral")),
    line("M-16-7v27M16-7v27M-26 7h10m32 0h10", "sand", 2.5),
    line("M-26 22h52", "wood-light", 6),
  ],
  relief: () => [
    line(ring(0, 0, 20), "paper", 14),
    line(ring(0, 0, 20), "coral", 14, { "stroke-dasharray": 15.7, "stroke-linecap": "butt" }),
  ],
  missed_turn: () => [
    ...octagon(),
    cut("M-12-14h24Q12-4 3 0q9 4 9 14h-24q0-10 9-14-9-4-9-14Z", "paper"),
    line("M-13-15h26m0 30h-26", "lantern", 4),
  ],
};
