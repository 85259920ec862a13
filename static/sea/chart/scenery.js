// What every chart is cut from: lanes, land, names, and the harbours at either end.

import { svg } from "../../dom.js";
import { cut, disc, line, ring, shade } from "../../scene/paper.js";
import { text } from "../../text/sea.js";
import { curve, pair, toward } from "./geometry.js";

/** @import { Child } from "../../dom.js" */
/** @import { Dice, Point } from "./geometry.js" */
/** @import { Layout } from "./layout.js" */
/** @typedef {(scale: number, drop?: number) => string} Outline */

/** @type {(point: Point, ...shapes: Child[]) => SVGGElement} */
export const placed = (point, ...shapes) =>
  svg("g", { transform: `translate(${pair(point)})` }, ...shapes);

/** @type {(layout: Layout, reach: number, dots?: string) => SVGElement[]} */
export function drawLanes({ laneOf, lanes }, reach, dots = "paper") {
  return [
    line(curve(laneOf(reach, lanes.short)), "coral-light", 4, dashes("9 10")),
    line(curve(laneOf(reach, lanes.long)), dots, 5, dashes("0 11")),
  ];
}

/** Home Quay and Last Light, and their shores. @type {(layout: Layout, dice: Dice) => { shores: Outline[], shapes: SVGElement[] }} */
export function drawHarbours(layout, dice) {
  const [quay, rock] = [outline(layout.quay, 84, dice), outline(layout.light, 62, dice)];
  const shapes = [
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
  return { shores: [quay, rock], shapes };
}

/** @param {string} pattern */
const dashes = (pattern) => ({ "stroke-dasharray": pattern, opacity: 0.85 });

/**
 * A ragged shore, which can be cut again at any size for the hills inside it and the shoals outside.
 * @type {(centre: Point, radius: number, dice: Dice) => Outline}
 */
export function outline(centre, radius, dice) {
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

/** @type {(land: Outline, shore: string, top: string) => SVGElement[]} */
export function drawLand(land, shore, top) {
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
export function drawJetty(land, space) {
  const planks = `M${pair(land)}L${pair(space)}`;
  const square = { "stroke-linecap": "butt" };
  return [
    line(planks, "wood-dark", 17, square),
    line(planks, "wood-light", 15, { ...square, "stroke-dasharray": "6 2" }),
  ];
}

/** A paper label, by default with a word to a line. @param {string} name */
export function drawName(name, words = name.split(" ")) {
  const half = Math.max(...words.map((word) => word.length)) * 5.9 + 11;
  const height = words.length * 21 + 9;
  const label = `M${-half} 5L${half} 2l-3 ${height + 2}L${2 - half} ${height + 3}Z`;
  return svg(
    "g",
    { class: "sea-place" },
    cut(label, "night", { opacity: 0.3, transform: "translate(1 4)" }),
    cut(label, "paper"),
    ...words.map((word, index) => svg("text", { y: 25 + index * 21 }, word)),
  );
}

/** @type {(x: number, y: number, roof: string) => SVGElement} */
export const cottage = (x, y, roof) =>
  placed(
    { x, y },
    cut("M-16-20h32V4h-32Zm22-20h6v14H6Z", "paper"),
    cut("M-21-18-11-35h22l10 17Z", roof),
    cut("M-11-13h8v8h-8Z", "lantern"),
    cut("M3-13h8V4H3Z", "wood-dark"),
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

/** @param {Point} middle */
export function drawCompass(middle) {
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
    svg("text", { class: "sea-north", y: -83 }, text.north),
  );
}
