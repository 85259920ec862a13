// The parts of the chart that never change: sea, land and lanes, cut from paper in layers.

import { svg } from "../dom.js";
import { cut, disc, line, ring, shade } from "../scene/paper.js";
import { bearing, between, diceFrom, distance, toward } from "../sea/chart/geometry.js";
import {
  cottage,
  drawCompass,
  drawHarbours,
  drawJetty,
  drawLand,
  drawLanes,
  drawName,
  outline,
  placed,
} from "../sea/chart/scenery.js";
import { islandOf } from "./islands.js";

/** @import { Dice, Point } from "../sea/chart/geometry.js" */
/** @import { Layout } from "../sea/chart/layout.js" */
/** @import { Outline } from "../sea/chart/scenery.js" */
/** @import { PostChart } from "../wire.js" */

const ISLAND_RADIUS = 82;
/** How far the open sea is drawn beyond the lanes, for screens of any shape. */
const OFFING = 900;
const GRATICULE = 220;
const GREENS = ["kelp", "sea-glass-dark"];
const ROOFS = ["coral", "plum", "coral-dark", "slate"];

/** What stands on an island, beside its post office. */
const LANDMARKS = [
  () => [pine(-8, 0, 1.2), pine(14, 6, 0.9)],
  () => [sheep(-6, -4), sheep(16, 6)],
  () => [
    cut("M-9 6-5-28H5L9 6Z", "paper-shade"),
    line("m-17-44 34 34m0-34-34 34", "wood-dark", 5),
    disc(0, -27, 4, "coral"),
  ],
  () => [cut("M-16 6l2-26 8-2 2 28ZM4 6l2-28 9 3 1 25ZM-20-20l2-9 38 1-1 9Z", "heron")],
  () => [
    cut("M-26 8-4-40 8-18l6-8L30 8Z", "slate"),
    cut("M-4-40 4-25l-6-3-4 6-4-5Z", "paper"),
    shade("M-4-40 8-18l6-8L30 8H4Z"),
  ],
  () => [line("M2 6v-20", "wood-dark", 5), disc(2, -24, 17, "hull-6"), disc(-4, -26, 3, "coral")],
];

/** @type {(chart: PostChart, layout: Layout) => SVGElement[]} */
export function drawScenery(chart, layout) {
  const dice = diceFrom(chart.reaches.map(({ island }) => island).join());
  const firstLandmark = Math.floor(dice(0, LANDMARKS.length));
  const islands = layout.reaches.map(({ island }) => outline(island, ISLAND_RADIUS, dice));
  const harbours = drawHarbours(layout, dice);
  return [
    ...drawSoundings([...islands, ...harbours.shores]),
    drawGraticule(layout),
    ...drawOpenSea(layout, dice),
    drawCompass(layout.middle),
    ...chart.reaches.flatMap((reach, number) => {
      const { island, long } = layout.reaches[number];
      return [
        ...drawLanes(layout, number),
        ...drawJetty(island, long[reach.coast.indexOf("island")]),
        ...drawLand(islands[number], "sand", GREENS[number % GREENS.length]),
        placed(
          island,
          placed({ x: 26, y: -16 }, ...LANDMARKS[(firstLandmark + number) % LANDMARKS.length]()),
          cottage(-26, -10, ROOFS[number % ROOFS.length]),
          drawName(islandOf(reach)),
        ),
      ];
    }),
    ...harbours.shapes,
  ];
}

/** Sheets of ever paler water. Each is one path, so that neighbouring shoals run together. */
function drawSoundings(/** @type {Outline[]} */ lands) {
  return [3.1, 2.25, 1.4].flatMap((scale) => [
    shade(lands.map((land) => land(scale, 5)).join(""), 0.16),
    cut(lands.map((land) => land(scale)).join(""), "hull-1", { opacity: 0.15 }),
  ]);
}

/** @type {(x: number, y: number, size: number) => SVGElement} */
const pine = (x, y, size) =>
  cut("M0-36 10-19H6L15 0h-30l9-19h-4Z", "wall-cool", {
    transform: `translate(${x} ${y}) scale(${size})`,
  });

/** @type {(x: number, y: number) => SVGElement} */
const sheep = (x, y) =>
  placed(
    { x, y },
    line("M-5-6v7M5-6v7", "ink", 2.5),
    cut(ring(-5, -10, 7) + ring(4, -10, 7) + ring(0, -14, 6), "paper"),
    disc(12, -14, 4.5, "ink"),
  );

/** @param {Layout} layout */
function drawGraticule({ middle }) {
  const far = OFFING * 2;
  const offsets = Array.from({ length: 17 }, (_, index) => (index - 8) * GRATICULE);
  const grid = offsets.map((at) => `M${at} ${-far}V${far}M${-far} ${at}H${far}`).join("");
  const rhumbs = `M${-far} ${-far}L${far} ${far}M${far} ${-far}L${-far} ${far}`;
  return placed(middle, line(grid + rhumbs, "paper", 1.5, { opacity: 0.08 }));
}

/** Wavelets, rocks and wildlife, wherever they are clear of play. @type {(layout: Layout, dice: Dice) => SVGElement[]} */
function drawOpenSea(layout, dice) {
  const { bounds, middle, quay, light, reaches } = layout;
  const busy = [
    ...[middle, quay, light].map((centre) => ({ centre, radius: 125 })),
    ...reaches.map(({ island }) => ({ centre: island, radius: 205 })),
    ...layout.buoys.map((centre) => ({ centre, radius: 70 })),
  ];
  /** @type {(spot: Point, radius: number) => boolean} */
  const isClear = (spot, radius) =>
    busy.every((taken) => distance(spot, taken.centre) > taken.radius + radius);
  /** @type {(count: number, radius: number, margin: number, draw: (spot: Point) => SVGElement) => SVGElement[]} */
  function scatter(count, radius, margin, draw) {
    const drawn = [];
    for (let tries = 0; drawn.length < count && tries < count * 60; tries++) {
      const x = bounds.left + dice(-margin, bounds.width + margin);
      const spot = { x, y: bounds.top + dice(-margin, bounds.height + margin) };
      if (!isClear(spot, radius)) continue;
      busy.push({ centre: spot, radius });
      drawn.push(draw(spot));
    }
    return drawn;
  }
  /** @param {Point} spot */
  const skerry = (spot) => {
    const rock = outline(spot, dice(14, 26), dice);
    const chip = outline(toward(spot, bearing(middle, spot) + 1, 36), 8, dice);
    const shoal = outline(between(spot, middle, -0.01), 52, dice);
    return svg(
      "g",
      {},
      cut(shoal(1), "hull-1", { opacity: 0.12 }),
      shade(rock(1, 4) + chip(1, 3), 0.35),
      cut(rock(1) + chip(1), "slate"),
      cut(rock(0.6, -4), "heron"),
    );
  };
  const wavelet = "M-22 0q6 7 11 0 5 7 11 0 6 7 11 0 5 7 11 0";
  return [
    ...scatter(1, 62, -70, (spot) => placed(spot, ...drawWhale())),
    ...scatter(1, 62, -70, (spot) => placed(spot, ...drawSerpent())),
    ...scatter(12, 60, 320, skerry),
    ...scatter(110, 34, OFFING * 0.7, (spot) =>
      placed(spot, line(wavelet, "hull-1", 2.5, { opacity: 0.35 })),
    ),
  ];
}

const drawWhale = () => [
  cut(
    "M-50 14q-2-38 34-36Q14-20 28 4q10 0 12-14-10-4-10-14 10 2 14 8 6-6 16-4-2 10-12 12 0 18-10 22Z",
    "heron",
  ),
  shade("M-50 14q10-12 36-6t52 6Z"),
  disc(-32, -2, 2.5, "ink"),
  line("M-22-28q0-14-11-14m11 14q0-16 11-16", "paper", 3),
  line("M-60 15q8 7 15 0 8 7 15 0 8 7 15 0 8 7 15 0 8 7 15 0 8 7 15 0 8 7 15 0", "hull-1", 3),
];

const drawSerpent = () => [
  line("M-38 12v-30q0-12-12-10M-18 12q0-24 13-24T8 12m18 0q0-16 9-16t9 16", "sea-glass", 11),
  cut("m-44-34 6-9 3 9 9-2-5 10ZM-11-17l6-9 6 9ZM30-9l5-8 5 8Z", "coral"),
  disc(-46, -29, 2, "ink"),
  line("M-52 16q8 7 15 0 8 7 15 0 8 7 15 0 8 7 15 0 8 7 15 0 8 7 15 0 8 7 15 0", "hull-1", 4),
];
