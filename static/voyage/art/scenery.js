// What is strewn over each sea. It keeps to the sea's own colours and has no rim,
// so that it is never taken for a space.

import { cut, line, ring } from "../../scene/paper.js";

const FAINT = { opacity: 0.55 };

/** @type {Record<import("../../wire.js").VoyageSea, (() => SVGElement)[]>} */
export const SCENERY = {
  shallows: [
    () => line("M-28-6q7 7 14 0 7 7 14 0 7 7 14 0M-12 8q7 7 14 0 7 7 14 0", "land", 3),
    () => cut("M-40 4q10-16 44-12 36-2 36 8Q20 14-6 10q-30 6-34-6Z", "shore", FAINT),
    () => line("M0 0v-13M0 0l12-4M0 0l8 11M0 0l-8 11M0 0l-12-4", "coral-light", 6),
  ],
  kelp: [
    () => line("M0 26q-10-14 0-28t0-28M-15 26q-10-12-3-22t-3-18M14 26q10-10 4-20t4-16", "land", 6),
    () => line("M-34 6q12-16 24-4t24-4 20-6M-20 18q10-10 20-2t22-4", "shore", 5, FAINT),
    () => line(ring(0, 8, 6) + ring(10, -8, 4) + ring(0, -20, 3), "shore", 2, FAINT),
  ],
  fog: [
    () => line("M-50-8h70M-16 8h70", "shore", 18, { opacity: 0.35 }),
    () => line("M-40 12h90M-54-4h60M-14-20h44", "lane", 18, { opacity: 0.2 }),
    () => cut("M-2-24 12 6H-2ZM-6-14V6h-11ZM-22 10h42l-8 9h-27Z", "land", { opacity: 0.4 }),
  ],
  ice: [
    () => cut("M-30-4-12-18l28 4 8 16-18 12-28-2ZM24 14l12-4 6 10-14 4Z", "land"),
    () => cut("M-26 14-12-12l8 6L6-26 26 14Z", "shore", { opacity: 0.8 }),
    () => line("M0-11v22M-10-6 10 6M10-6-10 6", "shore", 2.5, FAINT),
  ],
  coral: [
    () => line("M0 22V-4q-10-4-10-18M0 0q12-4 10-24M0 14q-20-2-22-20M0 14Q20 12 24-6", "land", 6),
    () =>
      cut(
        "M-26-14q12-10 22 0-10 10-22 0l-7 6v-12ZM4 0q12-10 22 0Q16 10 4 0l-7 6V-6ZM-20 14q12-10 22 0-10 10-22 0l-7 6V8Z",
        "sea-glass",
        FAINT,
      ),
    () => line("M0 14q-8-2-18-14M0 14Q-8 2-8-10M0 14Q6 2 6-12M0 14Q12 10 19-2", "shore", 5, FAINT),
  ],
  storm: [
    () => cut("M-40 12Q-18 8-10-10 2-26 18-12 2-14 4 0q4 12 34 12Z", "land"),
    () => line("M-14-18l-8 20M2-10l-8 20M20-16l-8 20M16 12l-4 10", "shore", 2.5),
    () => cut("M2-26h12L4-6h10L-10 26-2 2h-10Z", "lantern-light", { opacity: 0.4 }),
  ],
  embers: [
    () => cut("M-30 14-18-8l12 4 10-16L18-2l14 16Z", "land"),
    () => line("M-12 16q-8-8 0-16t0-16M4 12q-8-8 0-16t0-16M19 16q-7-7 0-14", "shore", 3, FAINT),
    () => cut(ring(-12, 6, 3.5) + ring(4, -12, 2.5) + ring(14, 10, 2), "lantern", FAINT),
  ],
  doldrums: [
    () => line("M-48-6q16 7 32 0t32 0M-16 8q16 7 32 0t32 0", "shore", 3, FAINT),
    () => line("M-32 0a32 9 0 1 0 64 0 32 9 0 1 0-64 0M-14 0q14 6 28 0", "shore", 2, FAINT),
    () =>
      cut("M-26 0q0-10 10-10H4l8 6h12v8H12l-8 6h-20q-10 0-10-10Z", "sea-glass", {
        ...FAINT,
        transform: "rotate(-25)",
      }),
  ],
  moonlight: [
    () => cut("M0-14Q2-2 14 0 2 2 0 14-2 2-14 0-2-2 0-14Z", "shore"),
    () => line("M-24-9h48M-14 0h28M-5 9H5", "shore", 3, FAINT),
    () => cut(ring(-18, 8, 2.5) + ring(0, -12, 3) + ring(20, 2, 2), "lane"),
  ],
};
