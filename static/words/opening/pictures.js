// Pictures for a lesson's cards, made from the parts that the game is played with.

import { el, svg } from "../../dom.js";
import { cut, disc, drawing, line } from "../../scene/paper.js";
import { drawHub, drawLamp, drawWheel } from "../../scene/wheel-parts.js";
import { rig } from "../phrase/rigging.js";
import { spotsOf } from "../phrase/spots.js";
import { drawBell } from "../race/bell.js";

/** @import { Spoke } from "../../scene/wheel.js" */

const WIDTH = 300;
const ROPE_HEIGHT = 46;

/** @param {string[]} ropes As in a view, with `_` for a dark lantern. */
export function ropePicture(ropes) {
  const spots = spotsOf(ropes);
  const height = ROPE_HEIGHT * ropes.length + 28;
  const { size, path, hooks } = rig(spots, ropes.length, WIDTH, height);
  const radius = size * 0.46;
  const lanterns = spots.map(({ dark, character }, index) =>
    svg(
      "g",
      { transform: `translate(${hooks[index].x} ${hooks[index].y + size * 0.6})` },
      cut(`M${-size / 6} ${-size * 0.56}h${size / 3}v${size * 1.09}h${-size / 3}z`, "wood"),
      !dark && disc(0, 0, radius * 1.25, "lantern", { opacity: 0.25 }),
      disc(0, 0, radius, dark ? "deep-water" : "lantern", { stroke: dark && "var(--heron)" }),
      !dark && svg("text", { y: size * 0.23, "font-size": size * 0.65 }, character),
    ),
  );
  const masts = line(`M2 0V${height}M${WIDTH - 2} 0V${height}`, "wood-light", 4);
  const box = `0 0 ${WIDTH} ${height}`;
  return drawing("words-rope-picture", box, line(path, "paper-edge", 1.5), masts, ...lanterns);
}

export const bellPicture = drawBell;

/**
 * @param {Spoke[]} pennants
 * @param {number} landed
 */
export function wheelPicture(pennants, landed) {
  /** @type {(part: SVGElement, x: number, y: number, width: number, height?: number) => SVGElement} */
  const placed = (part, x, y, width, height = width) => svg("svg", { x, y, width, height }, part);
  const transform = `rotate(${(-landed * 360) / pennants.length} 100 120)`;
  return drawing(
    "words-wheel-picture",
    "0 0 200 220",
    svg("g", { transform }, placed(drawWheel(pennants), 0, 20, 200)),
    placed(drawHub(pennants[landed]), 70, 90, 60),
    placed(svg("svg", { viewBox: "-40 0 80 100" }, ...drawLamp().children), 79, 0, 42, 52),
  );
}

/** @param {Element[]} pictures */
export function row(...pictures) {
  return el("div", { class: "words-row" }, ...pictures);
}
