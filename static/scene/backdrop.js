// The backdrop. Each moving layer is an element of its own, so the browser slides it and never
// paints it again.

import { el, svg } from "../dom.js";
import { cut, disc, drawing, line, ring, shade } from "./paper.js";

const QUAY_TOP = 176;
const WALLS = ["wall", "wall-warm", "wall-cool"];
/** Width and height of each house, from the left. */
const HOUSES = [
  [46, 100],
  [38, 122],
  [52, 80],
  [36, 96],
  [48, 62],
  [36, 74],
  [50, 40],
];

/** Mount it once. It lies behind everything and fills the window. */
export function createBackdrop() {
  return el(
    "div",
    { class: "backdrop", "aria-hidden": "true" },
    sky(),
    drawing("moon", "0 0 40 40", cut("M21 2a18 18 0 1 0 17 24A15 15 0 0 1 21 2Z", "moon")),
    el("div", { class: "headland" }, el("div", { class: "beam" }), headland()),
    swell("far", "deep-water"),
    quay(),
    swell("middle", "swell"),
    swell("near", "swell-near"),
  );
}

function sky() {
  // Steps that share no factor with the sky's size scatter the stars the same way every time.
  const stars = Array.from({ length: 60 }, (_, index) =>
    disc((index * 617) % 1600, (index * index * 37) % 290, 1 + (index % 3) / 2, "paper", {
      opacity: 0.2 + (index % 4) / 10,
    }),
  );
  const layers = drawing(
    "sky",
    "0 0 1600 700",
    ...stars,
    cut("M0 290q200-70 420-20t440-10 420 0 320-30v470H0Z", "dusk-high"),
    cut("M0 450q260 40 480-10t460 0 380-20 280 10v270H0Z", "dusk"),
    cut("M0 590q220-50 460-20t440-10 420 10 280-20v150H0Z", "dusk-low"),
    cut(cloud(150, 410) + cloud(1120, 380), "dusk"),
    cut(cloud(560, 545) + cloud(1080, 500), "dusk-low"),
    cut(cloud(760, 200), "dusk-high"),
    cut("M300 700q200-110 440-75t330 5 330 70Z", "afterglow"),
    cut("M240 700q170-75 330-40 120-35 260 20 200-60 380-30l150 50Z", "far-land"),
    line("M930 480q10-10 18 2 8-12 20-6m22 28q7-7 13 1 6-8 14-4", "near-land", 2.5),
  );
  layers.setAttribute("preserveAspectRatio", "xMidYMax slice");
  return layers;
}

/** @type {(x: number, y: number) => string} */
function cloud(x, y) {
  return `M${x} ${y}q10-22 46-20 18-36 66-24 30-8 50 22 50-4 68 22Z`;
}

function headland() {
  return drawing(
    "",
    "0 0 400 240",
    cut("M0 240q70-50 150-54 90-70 250-76v130Z", "far-land"),
    cut("m288 160 8-98h24l8 98Z", "slate", { opacity: 0.75 }),
    cut("m294.5 80-1.6 20h30.2l-1.6-20Zm-3.2 40-1.7 20h36.8l-1.7-20Z", "coral-dark"),
    shade("M310 62h10l8 98h-16Z", 0.3),
    disc(308, 50, 24, "lantern", { opacity: 0.14 }),
    cut("M299 42h18v17h-18Z", "lantern"),
    cut("m294 43 14-15 14 15Zm-4 15h36l-4 7h-28Zm17-16h2v17h-2Z", "near-land"),
    cut("M330 160v-20l16-12 20 12v20Z", "wall"),
    cut("M343 142h7v8h-7Z", "lantern", { opacity: 0.6 }),
    cut("m130 240 40-22 26-2 28-36 30-8 18-16q70-8 128 2v82Z", "near-land"),
  );
}

function quay() {
  let left = 0;
  const houses = HOUSES.map(([width, height], index) => {
    left += width;
    return house(left - width, width, height, index);
  });
  return drawing(
    "quay",
    "0 0 400 240",
    ...houses,
    line("M306 140q30 22 62-4v40", "near-land", 2.5),
    cut(ring(322, 151, 3) + ring(338, 152, 3) + ring(354, 148, 3), "lantern", { opacity: 0.7 }),
    cut(`M0 ${QUAY_TOP}h396v8h-8v56h-8v-56h-26v56h-8v-56h-26v56H0Z`, "near-land"),
  );
}

/** @type {(left: number, width: number, height: number, index: number) => SVGElement} */
function house(left, width, height, index) {
  const top = QUAY_TOP - height;
  /** @type {SVGElement[]} */
  const windows = [];
  for (let y = top + 12; y < QUAY_TOP - 16; y += 24) {
    for (const x of [width / 4 - 2, (width * 3) / 4 - 6]) {
      const lit = (windows.length * 2 + index) % 5 < 2;
      const pane = `M${left + x} ${y}v-3a4 4 0 0 1 8 0v11h-8Z`;
      windows.push(lit ? cut(pane, "lantern", { opacity: 0.5 }) : shade(pane, 0.45));
    }
  }
  return svg(
    "g",
    {},
    cut(`M${left} ${top}h${width}v${height}H${left}Z`, WALLS[index % WALLS.length]),
    shade(`M${left} ${top}h4v${height}h-4Z`),
    cut(
      `M${left - 3} ${top + 1}l${width / 2 + 3}-24 7 7v-8h6v14L${left + width + 3} ${top + 1}Z`,
      "near-land",
    ),
    ...windows,
  );
}

/** @type {(distance: string, colour: string) => HTMLElement} */
function swell(distance, colour) {
  const crest = `M0 3${"q10 7 20 0".repeat(60)}`;
  const water = drawing(
    "",
    "0 -4 1200 100",
    cut(`${crest}v97H0Z`, colour),
    line(crest, "shallows", 0.5, { opacity: 0.7 }),
    line("M0 12h1200", "shallows", 0.6, { opacity: 0.5, "stroke-dasharray": "9 31 4 3 2 47" }),
  );
  water.setAttribute("preserveAspectRatio", "xMinYMin slice");
  return el("div", { class: `swell ${distance}` }, water);
}
