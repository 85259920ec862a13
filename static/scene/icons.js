import { cut, disc, drawing, line, ring } from "./paper.js";

/** @typedef {keyof typeof TOKENS | keyof typeof STROKES} IconName */

const SPEAKER = "M3 9v6h4l5 4V5L7 9Z";

/** Things that players win, in their own colours. */
const TOKENS = {
  pearl: () => [
    disc(12, 12, 10, "plum-light"),
    disc(12, 12, 9, "heron-light"),
    disc(11, 11, 7.4, "paper"),
    line("M7 11a5 5 0 0 1 4-4", "coral-light", 1.8),
  ],
  fish: () => [
    cut("M8 12 1 6q2 6 0 12ZM10 8l3-5 4 4Z", "hull-1"),
    cut("M5 12c5-8 14-8 18 0-4 8-13 8-18 0Z", "sea-glass"),
    line("M14 9q-2 3 0 6m4-4h.1", "ink", 1.7),
  ],
  stamp: () => [
    line("M4 3h16v18H4Z", "paper-shade", 3.4, { "stroke-dasharray": "0 4.25" }),
    cut("M4 3h16v18H4Z", "paper"),
    cut("M6 5h12v14H6Z", "coral"),
    cut("m12 7 3 6H9Zm-5 7h10l-2 3H9Z", "paper"),
  ],
  coin: () => [
    disc(12, 12, 11, "lantern-dark"),
    disc(12, 12, 9.3, "lantern"),
    line("M15 9c-1-2.5-6-2-6 .5 0 3.5 6 1.5 6 5 0 2.5-5 3-6 .5m3-9.5v13", "ink", 1.7),
  ],
  doubloon: () => [
    disc(12, 12, 11, "lantern-dark"),
    disc(12, 12, 9.3, "lantern"),
    line("M12 6v11M9.5 9h5M7 13q1 4 5 4t5-4", "wood-dark", 1.7),
  ],
  crown: () => [
    cut("m2 7 6 4 4-8 4 8 6-4-2 13H4Z", "lantern"),
    line("M5 20h14", "lantern-dark", 2.5),
  ],
};

/** Drawn in the colour of the text around them. */
const STROKES = {
  chest: "M3 20V10q0-5 5-5h8q5 0 5 5v10ZM3 12h18m-9-2v5",
  pool: `M2 15q10 10 20 0-3-2-5 0t-5 0-5 0-5 0${ring(9, 8, 2.5)}${ring(16, 6, 1.5)}`,
  bottle: "M10 2h4v6l3 4v10H7V12l3-4ZM10 5h4m-3 9v5h2v-5Z",
  bell: "M3 18q3-2 3-8a6 6 0 0 1 12 0q0 6 3 8Zm7 3h4M12 2v2",
  squall: "M2 9h11a3 3 0 1 0-3-4M2 13h17a3 3 0 1 0-2-5M4 17h9a2.5 2.5 0 1 1-2 4",
  spyglass: "m2 17 2 4 7-4-2-4Zm6-5 3 6 6-4-3-6Zm5-5 4 8 5-3-4-8Z",
  drift: "m4 9 15-4 1 4-15 4Zm8-2-2-4M2 19q2.5-3 5 0t5 0 5 0 5 0",
  tide: "m7 7 5-5 5 5m-5-5v9M2 15q2.5-3 5 0t5 0 5 0 5 0M2 21q2.5-3 5 0t5 0 5 0 5 0",
  snag: `${ring(15, 4, 2)}M15 6v10a5.5 5.5 0 0 1-11 0v-4l4 4`,
  shoal: "m2 4 4 3q5 4 9-1-4-5-9-1L2 8Zm7 11 4 3q5 4 9-1-4-5-9-1l-4 3Z",
  wreck: "m3 11 17 5M3 11l2 8m6-6 4-11 5 7-7-1M2 21q2.5-3 5 0t5 0 5 0 5 0",
  mend: "M3 21 17 5c3-3 5 0 2 2Zm15-15c-9-5-12 3-3 9 5 3 3 7-2 6",
  anchor: `${ring(12, 4.5, 2.5)}M12 7v15M8 11h8M3 14q1 8 9 8t9-8m-18 0 3 2m15-2-3 2`,
  safe: `M3 3h18v16H3Zm3 16v3m12-3v3${ring(12, 11, 3.5)}m3.5 0h.1`,
  teapot: "M7 20c-4-5-2-11 4-11s8 6 4 11Zm4-11V5m6 9q3 0 5-6M5 11c-5-1-4 7 0 6",
  buoy: `${ring(12, 12, 10)}${ring(12, 12, 4)}M5 5l4 4m6 6 4 4m0-14-4 4m-6 6-4 4`,
  envelope: "M2 5h20v14H2Zm0 1 10 8 10-8",
  parcel: "M3 8h18v13H3Zm9 0v13M3 14h18m-9-6C4 8 8-1 12 8c4-9 8 0 0 0",
  oil: "M12 2c9 11 8 19 0 20C4 21 3 13 12 2Z",
  star: "m12 2 3 7 7 .5-5 5 1.5 7-6.5-4-6.5 4 1.5-7-5-5L9 9Z",
  offline: "M2 9q10-8 20 0M6 14q6-5 12 0m-6 5h.1M4 3l16 18",
  soundOn: `${SPEAKER}m13 0q2 3 0 6m3-9q5 6 0 12`,
  soundOff: `${SPEAKER}m13 0 6 6m0-6-6 6`,
  check: "m4 13 5 6L20 5",
  cross: "m5 5 14 14m0-14L5 19",
  lock: "M5 11h14v10H5Zm3 0V7a4 4 0 0 1 8 0v4",
  pause: "M8 5v14m8-14v14",
  play: "m7 4 13 8-13 8Z",
  menu: "M4 6h16M4 12h16M4 18h16",
  help: "M7 8c0-7 12-6 10 1-1 3-5 2-5 7m0 5h.1",
  clock: `${ring(12, 12, 9.5)}M12 6v6l4 3`,
};

/**
 * A little taller than the text beside it, which must say what it means.
 * @param {IconName} name
 */
export function icon(name) {
  const shapes = isToken(name)
    ? TOKENS[name]()
    : [line(STROKES[name], "text", 2.2, { stroke: "currentColor" })];
  return drawing("icon", "0 0 24 24", ...shapes);
}

/**
 * @param {IconName} name
 * @returns {name is keyof typeof TOKENS}
 */
function isToken(name) {
  return name in TOKENS;
}
