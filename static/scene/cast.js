// The harbour's residents. They all face right.

import { svg } from "../dom.js";
import { cut, disc, drawing, line, ring, shade } from "./paper.js";

/** @import { Level } from "../wire.js" */

/** The heron who keeps the harbour, 7 wide by 11 tall. */
export function marram() {
  return drawing(
    "marram",
    "0 0 140 220",
    line("M56 148v66m-11 2 11-2 15 2M68 146l16 30-24 7-3 8", "brass", 3.5),
    cut("M8 162c10-42 26-70 54-70 22 0 32 20 25 39-9 22-43 29-79 31Z", "heron"),
    cut("M3 153c18-33 35-49 55-47 19 4 15 29-4 38l-14 4 3-7-17 11 2-7Z", "slate"),
    line("M72 104C80 80 52 68 55 40", "heron-light", 18),
    cut("m63 100 5 26 5-12 5 16 3-16 6 8-6-24Z", "heron-light"),
    svg(
      "g",
      { class: "marram-head" },
      cut("M41 34c0-13 10-21 22-21 11 0 18 7 21 15l-3 15c-14 11-40 11-40-9Z", "heron-light"),
      cut("M77 19C62 3 32 10 10 32c14-7 21-9 30-8-8 5-14 13-17 22 13-16 30-27 54-27Z", "slate"),
      cut("m79 36 49 5-51 4Z", "lantern-dark", { class: "marram-jaw" }),
      cut("m82 26 54 15-58-3Z", "lantern"),
      disc(58, 42, 4.5, "coral-light", { opacity: 0.6 }),
      eye(67, 31, 7),
      cut("M59.5 30a7.5 7.5 0 0 1 15 0Z", "heron"),
      line("M58.5 30h17", "ink", 1.8),
    ),
    cut("m52 72-25 29 3 5 3-2 1 6 4-2 2 6 4-2 21-33Z", "plum-light"),
    shade("m52 72-8 9 14 9 7-11Z", 0.3),
    cut("M44 60q15 7 29-3l9 19q-16 13-33 5Z", "plum-light"),
    line("M48 71q15 6 28-4", "plum", 2),
    cut("m40 90 10 6-5 9-11-7Z", "sea-glass"),
    line("m42 94 3-4m-3 10-3 4m6-6 5 2m-11-4-5-2", "ink", 1),
  );
}

/** The hermit crab who carries off what is lost, 7 wide by 6 tall. */
export function bollard() {
  return drawing(
    "bollard",
    "0 0 140 120",
    line("M28 40C0 28 0 76 28 72", "sea-glass-dark", 7),
    cut("M90 48c12 0 8-20 22-26l9 2c-9 10-3 40-27 46Z", "sea-glass"),
    cut("M42 22h36c24 14 28 48 10 70H32c-16-16-17-36-8-52l8-2-1-7Z", "sea-glass"),
    shade("m24 40 8-2-1-7 9 11-10 7ZM20 70q40 18 78 0-2 12-10 22H32q-9-9-12-22Z"),
    line("M27 57q32 10 68-2", "paper", 4, { "stroke-dasharray": "0 9" }),
    svg(
      "g",
      { class: "bollard-lid" },
      cut("M38 23q20-21 44-4Z", "paper"),
      disc(59, 7, 5, "lantern"),
    ),
    line("m56 98-14 5-5 13m45-16 6 6-2 10", "coral-dark", 5, { class: "bollard-legs" }),
    line("m64 102-8 5-2 9m38-20 11 8 1 12", "coral", 5, { class: "bollard-legs other" }),
    line("m68 76-3-14m21 14 3-14M56 92l-12-3m54 2 14-5", "coral", 5),
    cut("M52 90c0-27 50-27 50 0 0 23-50 23-50 0Z", "coral"),
    cut("M46 96c-18 3-23-16-13-24l5 11 6-11c10 5 10 18 2 24Z", "coral"),
    cut("M108 91c-8-12-2-28 10-30l1 15 13-10c10 15-5 33-24 25Z", "coral"),
    eye(65, 58, 9),
    eye(89, 58, 9),
    cut(ring(63, 89, 4) + ring(93, 89, 4), "coral-light"),
    line("M71 88q7 8 14 0", "ink", 2.5),
  );
}

/**
 * Dab, Tern or Old Conger, in a porthole.
 * @param {Level} level
 */
export function botPortrait(level) {
  return drawing(
    "portrait",
    "0 0 64 64",
    disc(32, 32, 31, "shallows"),
    ...{ easy: dab, medium: tern, hard: oldConger }[level](),
    line(ring(32, 32, 30.5), "brass", 3),
  );
}

function dab() {
  return [
    cut("M19 37 6 27q3 10 0 19ZM16 37l6-14 5 1 4-6 5 3 6-2 9 14-8 21-6-2-5 3-4-5-6 1Z", "wood"),
    cut("M14 37c10-18 42-18 44 0-2 17-34 17-44 0Z", "sand"),
    cut(ring(24, 36, 2) + ring(31, 43, 2.3) + ring(30, 30, 1.6), "coral"),
    cut(ring(40, 31, 5.5) + ring(51, 31, 5), "paper"),
    line("M37 31q3 4 6 0m5 0q3 4 6 0", "ink", 1.8),
    disc(47, 41, 2.3, "ink"),
    line("M33 8h6l-6 7h6m5-3h4l-4 5h4", "paper", 1.6),
  ];
}

function tern() {
  return [
    cut("M12 55c8-10 3-41 21-41 15 0 17 15 13 24-2 7 2 12 2 19q-19 11-36-2Z", "paper"),
    cut("M47 27C46 12 32 9 22 14l-11-2 6 7-8 2 8 4-4 5q18 3 34-3Z", "night"),
    cut("m45 26 17 5-16 3 12 5-14-1Z", "coral"),
    cut("M6 44q18-5 28 8-6 9-17 6Z", "heron"),
    eye(37, 26, 6),
    line("M5 34h8m-6 5h5", "paper", 1.5),
  ];
}

function oldConger() {
  return [
    cut("M12 55c6-9-4-28 6-39q9-9 20-4L22 59Z", "sea-glass-dark"),
    cut("M18 59c6-12-4-26 4-38 10-13 35-6 36 11 0 12-14 12-19 15q-3 6 2 14-12 4-23-2Z", "kelp"),
    cut("M57 37q-4 7-18 10-3 6 2 14l-10 1c-5-20 2-23 26-25Z", "sand"),
    line("M57 36q-14 6-24 1M21 24l7 2", "ink", 1.6),
    eye(34, 27, 6),
    eye(49, 26, 5.5),
    line(ring(34, 27, 6.5) + ring(49, 26, 6), "lantern", 2),
    line("m27 18 10-1m9-1 9 2", "paper", 3),
  ];
}

/** @type {(x: number, y: number, r: number) => SVGElement} */
function eye(x, y, r) {
  return svg(
    "g",
    { class: "eye" },
    disc(x, y, r, "paper"),
    disc(x + r / 4, y + r / 8, r / 2, "ink"),
    disc(x + r / 2.5, y - r / 12, r / 6, "paper"),
  );
}
