// What stands in the middle of each sea, within 105 of the origin and with its foot just below it.

import { cut, disc, line, ring, shade } from "../../scene/paper.js";

const ISLE = "M-92 18Q-88-6-44-10 0-20 48-9 90-4 92 18 80 40 0 42T-92 18Z";

/** @param {string} colour */
const isle = (colour) => [
  cut(ISLE, "night", { opacity: 0.3, transform: "translate(0 6)" }),
  cut(ISLE, colour),
];

/** @param {string} colour */
const wash = (colour) => line(`M-84 26${"q10 9 21 0".repeat(8)}`, colour, 4);

/** @type {(x: number, colour: string) => SVGElement[]} */
const beachHut = (x, colour) => [
  cut(`M${x - 19} 10v-42l19-18 19 18v42Z`, "paper"),
  cut(`M${x - 19} 10v-42h7v42Zm31 0v-42h7v42Zm-18 0v-28h12v28Z`, colour),
  line(`M${x - 22}-30l22-22 22 22`, colour, 6),
];

/** @type {(x: number, y: number) => SVGElement[]} */
const penguin = (x, y) => [
  cut(`M${x - 10} ${y}q-3-32 10-32t10 32Z`, "ink"),
  cut(`M${x - 3} ${y}q-3-20 6-20 7 4 5 20Z`, "paper"),
  cut(`M${x + 5} ${y - 28}l10 3-9 4Z`, "lantern"),
];

/** @type {Record<import("../../wire.js").VoyageSea, () => SVGElement[]>} */
export const LANDMARKS = {
  /** Beach huts, and a kite. */
  shallows: () => [
    ...isle("shore"),
    line("M44-52Q30-62 20-78", "paper", 1.5),
    cut("m20-76-24-6-2-20 20 2Z", "lantern"),
    shade("m20-76-24-6-2-20Z"),
    ...beachHut(-48, "coral"),
    ...beachHut(0, "hull-1"),
    ...beachHut(48, "plum-light"),
  ],
  /** An otter, afloat in its garden. */
  kelp: () => [
    line("M-62 14q-16-22 0-40t-2-36M-6 0q-16-26 0-48t0-46M58 14q16-22 0-40t4-38", "land", 15),
    line("M-34 0q12-20 0-38t0-38M28 0q-12-20 0-40t2-42", "shore", 11),
    cut("M-52 22Q-50-18 0-14q34 2 48 16l2-22q14-4 12 24 16 0 28-10-2 30-40 30Z", "wood"),
    cut(ring(-50, -8, 24) + ring(-72, -19, 5) + ring(-28, -19, 5), "wood"),
    cut("M-70-4q20-26 40 0-2 18-20 18T-70-4Z", "sand"),
    line("M-62-8q3 3 6 0m12 0q3 3 6 0M-52 0h4m-2 0q0 8-6 6m6-6q0 8 6 6", "ink", 2.5),
    line("M-64 2l-18-2m18 7-16 5M-36 2l18-2m-18 7 16 5", "paper", 1.5),
    disc(0, -20, 10, "coral"),
    line("M-20 4-8-12", "wood-dark", 9),
    wash("shore"),
  ],
  /** A bell tower, up to its waist in it. */
  fog: () => [
    cut("M-84 26-60-16l18 8 16-14h52l22-12L84 26Z", "land"),
    cut("M-22-10v-60L0-102l22 32v60Z", "land"),
    cut("M-13-38v-22a13 13 0 0 1 26 0v22Z", "lantern-light"),
    cut("M-10-44q4-4 4-12 6-10 12 0 0 8 4 12Z", "lantern-dark"),
    line("M-84-22h76M22-2h66M-70 22H40M34-56h38M-66-62h26", "shore", 17, { opacity: 0.85 }),
  ],
  /** An iceberg, and its tenants. */
  ice: () => [
    cut("M-94 20-70 44H60l34-24Z", "land", { opacity: 0.5 }),
    cut("M-90 24-72-28l20-8 26-62L2-66l14-10 20 68 48 4 8 28Z", "shore"),
    cut("M-26-98-14-40l-18 24 12 40h60L36-8 16-76 2-66ZM-72-28l12 52h-30Z", "land"),
    ...penguin(48, -5),
    ...penguin(72, -3),
  ],
  /** Coral, taller than it has any need to be. */
  coral: () => [
    ...isle("shore"),
    line(
      "M0 8v-60q-20-8-20-36M0-46q24-6 22-46M0-18q-36-4-40-42M0-12q40-4 46-48M21-70l16-10",
      "coral",
      13,
    ),
    line("M-66 12v-30m0 18q-14-2-14-18m14 14q14-4 14-16", "sea-glass", 8),
    line("M56 14v-26m13 28v-38m12 40V-4", "lantern", 10),
    cut("M-42 22a22 22 0 0 1 44 0Z", "plum-light"),
    line("M-32 16q2-10 7-3t8-3 8 6", "plum", 2.5),
  ],
  /** A crag, with a cloud of its own. */
  storm: () => [
    line("M-50-40l-10 28M-28-38l-8 22M44-40l-8 22M66-44l-10 28", "hull-1", 3),
    cut("M-76 26-48-4l14 8L-6-24 14-2l22-10 40 38Z", "land"),
    shade("M-6-24 14-2l22-10 40 38H0Z", 0.3),
    cut("M4-52h24L14-30h16L-8 8 2-20h-14Z", "lantern"),
    cut("M-58-44a19 19 0 0 1 2-38 30 26 0 0 1 54-8 26 24 0 0 1 48 8 19 19 0 0 1 10 38Z", "shore"),
    line("m-26-74 14 6m34-6-14 6M-12-54q10-7 20 0", "ink", 3.5),
    wash("lane"),
  ],
  /** A volcano, simmering. */
  embers: () => [
    ...isle("shore"),
    cut(ring(4, -76, 15) + ring(26, -86, 17) + ring(48, -80, 11), "paper-edge", { opacity: 0.7 }),
    cut("M-84 20Q-40-4-22-58h44Q40-4 84 20 0 48-84 20Z", "land"),
    cut("M-22-58h44l8 22q-8 8-12-2-2 44-12 30L0-34q-8 22-14 0-8 10-16-2Z", "shore"),
    line("M-18-58h36M-24-74l-8-10M-8-78l-2-14", "lantern", 6),
  ],
  /** A turtle, asleep for so long that a palm has grown on it. */
  doldrums: () => [
    line("M-14-24q-4-28 8-52", "wood-dark", 8),
    cut(
      "M-6-78q-32-14-46 18 24-14 46-12 24-2 42 14Q28-90-6-78q4-22 26-20Q-4-108-8-82q-12-20-32-12 22 0 34 16Z",
      "kelp",
    ),
    cut("M40 6h16q2-18 18-18 20 2 20 20-2 16-24 16H40ZM-70 12l-22 12h40Z", "sea-glass"),
    cut("M-76 22Q-66-32-10-32T56 22Z", "land"),
    line("M-62-2h104M-36-26l8 24-10 22M16-26 8-2l10 22", "shore", 3),
    line("M72 2q5 5 10 0", "ink", 2.5),
    line("M60-34h10L60-24h10m4-32h14L74-42h14", "lane", 3),
    wash("shore"),
  ],
  /** The moon, resting on a sea arch. */
  moonlight: () => [
    disc(0, -44, 60, "shore", { opacity: 0.2 }),
    disc(0, -44, 46, "paper"),
    cut(ring(-16, -62, 9) + ring(18, -52, 6) + ring(6, -74, 4), "paper-shade"),
    cut("M-88 24-70-18l22-4 14-12 50 2 24 8 24 2 22 46H34Q30-12 0-12t-34 36Z", "land"),
    line("M-20 12h40M-30 24h60M-16 36h32", "lane", 5),
  ],
};
