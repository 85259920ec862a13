// The parts of the chart that never change: sea, land and lanes, cut from paper in layers.

import { svg } from "../../dom.js";
import { cut, disc, line, ring, shade } from "../../scene/paper.js";
import { text } from "../../text/post.js";
import { bearing, between, curve, diceFrom, distance, pair, toward } from "./geometry.js";

/** @import { Child } from "../../dom.js" */
/** @import { PostChart } from "../../wire.js" */
/** @import { Dice, Point } from "./geometry.js" */
/** @import { Layout } from "./layout.js" */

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

/** @type {(point: Point, ...shapes: Child[]) => SVGGElement} */
export const placed = (point, ...shapes) =>
  svg("g", { transform: `translate(${pair(point)})` }, ...shapes);

/** @type {(chart: PostChart, layout: Layout) => SVGElement[]} */
export function drawScenery(chart, layout) {
  const dice = diceFrom(chart.reaches.map(({ island }) => island).join());
  const firstLandmark = Math.floor(dice(0, LANDMARKS.length));
  const islands = layout.reaches.map(({ island }) => outline(island, ISLAND_RADIUS, dice));
  const [quay, rock] = [outline(layout.quay, 84, dice), outline(layout.light, 62, dice)];
  const lands = [...islands, quay, rock];
  return [
    ...drawSoundings(lands),
    drawGraticule(layout),
    ...drawOpenSea(layout, dice),
    drawCompass(layout.middle),
    ...chart.reaches.flatMap((reach, number) => {
      const { island, coast } = layout.reaches[number];
      return [
        line(curve(layout.laneOf(number, "channel")), "coral-light", 4, dashes("9 10")),
        line(curve(layout.laneOf(number, "coast")), "paper", 5, dashes("0 11")),
        ...drawJetty(island, coast[reach.coast.indexOf("island")]),
        ...drawLand(islands[number], "sand", GREENS[number % GREENS.length]),
        placed(
          island,
          placed({ x: 26, y: -16 }, ...LANDMARKS[(firstLandmark + number) % LANDMARKS.length]()),
          cottage(-26, -10, ROOFS[number % ROOFS.length]),
          drawName(reach.island),
        ),
      ];
    }),
    ...drawJetty(layout.quay, layout.buoys[0]),
    ...drawLand(quay, "sand", "wood-light"),
    placed(
      layout.quay,
      ...[cottage(0, -26, "slate"), cottage(-34, -8, "coral"), cottage(34, -6, "plum")],
      drawName(text.homeQuay),
    ),
    ...drawJetty(layout.light, layout.pointOf({ kind: "last_light" })),
    ...drawLand(rock, "slate", "heron"),
    placed(layout.light, ...drawLighthouse(), drawName(text.lastLight)),
  ];
}

/** @param {string} pattern */
const dashes = (pattern) => ({ "stroke-dasharray": pattern, opacity: 0.85 });

/**
 * A ragged shore, which can be cut again at any size for the hills inside it and the shoals outside.
 * @type {(centre: Point, radius: number, dice: Dice) => (scale: number, drop?: number) => string}
 */
function outline(centre, radius, dice) {
  const turn = dice(0, 1);
  const radii = Array.from({ length: 11 }, () => radius * dice(0.84, 1.08));
  return (scale, drop = 0) => {
    const from = { x: centre.x, y: centre.y + drop };
    const shore = radii.map((far, index) =>
      toward(from, turn + (index * 2 * Math.PI) / radii.length, far + radius * (scale - 1)),
    );
    return `${curve(shore, true)}Z`;
  };
}

/** Sheets of ever paler water. Each is one path, so that neighbouring shoals run together. */
function drawSoundings(/** @type {ReturnType<typeof outline>[]} */ lands) {
  return [3.1, 2.25, 1.4].flatMap((scale) => [
    shade(lands.map((land) => land(scale, 5)).join(""), 0.16),
    cut(lands.map((land) => land(scale)).join(""), "hull-1", { opacity: 0.15 }),
  ]);
}

/** @type {(land: ReturnType<typeof outline>, shore: string, top: string) => SVGElement[]} */
function drawLand(land, shore, top) {
  return [
    line(land(1.1), "paper", 2, dashes("26 12 4 12")),
    shade(land(1, 6), 0.35),
    cut(land(1), shore),
    shade(land(0.82, 1), 0.22),
    cut(land(0.82, -4), top),
    cut(land(0.56, -14), "paper", { opacity: 0.14 }),
  ];
}

/** @type {(land: Point, space: Point) => SVGElement[]} */
function drawJetty(land, space) {
  const planks = `M${pair(land)}L${pair(space)}`;
  const square = { "stroke-linecap": "butt" };
  return [
    line(planks, "wood-dark", 17, square),
    line(planks, "wood-light", 15, { ...square, "stroke-dasharray": "6 2" }),
  ];
}

/** A paper label, a word to a line. @param {string} name */
function drawName(name) {
  const words = name.split(" ");
  const half = Math.max(...words.map((word) => word.length)) * 5.9 + 11;
  const height = words.length * 21 + 9;
  const label = `M${-half} 5L${half} 2l-3 ${height + 2}L${2 - half} ${height + 3}Z`;
  return svg(
    "g",
    { class: "post-place" },
    cut(label, "night", { opacity: 0.3, transform: "translate(1 4)" }),
    cut(label, "paper"),
    ...words.map((word, index) => svg("text", { y: 25 + index * 21 }, word)),
  );
}

/** @type {(x: number, y: number, roof: string) => SVGElement} */
const cottage = (x, y, roof) =>
  placed(
    { x, y },
    cut("M-16-20h32V4h-32Zm22-20h6v14H6Z", "paper"),
    cut("M-21-18-11-35h22l10 17Z", roof),
    cut("M-11-13h8v8h-8Z", "lantern"),
    cut("M3-13h8V4H3Z", "wood-dark"),
  );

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

const drawLighthouse = () => [
  cut("M0-78-120-108v56Zm0 0 120-30v56Z", "lantern", { opacity: 0.25 }),
  disc(0, -78, 26, "lantern", { opacity: 0.3 }),
  cut("M-11-68h22L18 4h-36Z", "paper"),
  cut("M-12.5-52h25l1.5 16h-28ZM-15.5-20h31l1.5 16h-34ZM-14-87 0-101l14 14Z", "coral"),
  cut("M-9-87H9v18H-9Z", "lantern-light"),
  line("M-15-68h30", "ink", 4),
  shade("M3-68h8L18 4H5Z", 0.14),
];

/** @param {Layout} layout */
function drawGraticule({ middle }) {
  const far = OFFING * 2;
  const offsets = Array.from({ length: 17 }, (_, index) => (index - 8) * GRATICULE);
  const grid = offsets.map((at) => `M${at} ${-far}V${far}M${-far} ${at}H${far}`).join("");
  const rhumbs = `M${-far} ${-far}L${far} ${far}M${far} ${-far}L${-far} ${far}`;
  return placed(middle, line(grid + rhumbs, "paper", 1.5, { opacity: 0.08 }));
}

/** @param {Point} middle */
function drawCompass(middle) {
  /** @type {(degrees: number, length: number, light: string, dark: string) => SVGElement} */
  const needle = (degrees, length, light, dark) =>
    svg(
      "g",
      { transform: `rotate(${degrees})` },
      cut(`M0 0V${-length}L-12-12Z`, light),
      cut(`M0 0V${-length}L12-12Z`, dark),
    );
  return placed(
    middle,
    line(ring(0, 0, 58), "brass", 2),
    line(ring(0, 0, 51), "brass", 7, { "stroke-dasharray": "2 8", "stroke-linecap": "butt" }),
    ...[45, 135, 225, 315].map((degrees) => needle(degrees, 48, "heron", "slate")),
    ...[90, 180, 270].map((degrees) => needle(degrees, 72, "paper", "brass")),
    needle(0, 76, "coral-light", "coral"),
    disc(0, 0, 5, "ink"),
    svg("text", { class: "post-north", y: -83 }, text.north),
  );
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
