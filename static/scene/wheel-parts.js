// The wheel's drawings, around a hub at the origin. The handles end 200 from it.

import { svg } from "../dom.js";
import { icon } from "./icons.js";
import { cut, disc, drawing, line, ring, shade } from "./paper.js";

/** @import { Spoke } from "./wheel.js" */

const RIM = 160;
const LONGEST_NUMERAL = 3;

/** @param {readonly Spoke[]} spokes */
export function drawWheel(spokes) {
  /** @type {(draw: (spoke: Spoke) => SVGElement[]) => SVGElement[]} */
  const around = (draw) =>
    spokes.map((spoke, index) =>
      svg("g", { transform: `rotate(${(index * 360) / spokes.length})` }, ...draw(spoke)),
    );
  const halfWidth = Math.min(40, 420 / spokes.length);
  return drawing(
    "",
    "-200 -200 400 400",
    disc(0, 0, RIM, "night", { opacity: 0.72 }),
    ...around(() => [
      line("M0-50V-160", "wood", 8),
      disc(0, -66, 6.5, "wood-light"),
      cut("M-5-168c0-8-5-13-4-22 2-13 16-13 18 0 1 9-4 14-4 22Z", "wood-light"),
      shade("M0-168v-32q8 1 9 10c1 9-4 14-4 22Z"),
    ]),
    ...around((spoke) => [spoke.broad ? broadPennant(spoke) : pennant(spoke, halfWidth)]),
    line(ring(0, 0, RIM), "wood-dark", 25),
    line(ring(0, 0, RIM + 1), "wood", 19),
    line(ring(0, 0, RIM + 7), "wood-light", 2.5, { "stroke-dasharray": "70 9 30 14" }),
    ...around(() => [disc(0, -RIM, 4, "brass")]),
  );
}

/** @type {(spoke: Spoke, half: number) => SVGElement} */
function pennant(spoke, half) {
  const waist = half * 0.7;
  const hem = spoke.worn
    ? `l${-waist * 0.4} 17 ${-waist * 0.3}-12 ${-waist * 0.4} 24 ${-waist * 0.4}-22 ${-waist * 0.3} 9`
    : "L0-76";
  const size = Math.min(half * 1.65, 54);
  const marks = spoke.icon
    ? [
        placedIcon(spoke, -126, size * 0.8),
        isNumeral(spoke) && words(spoke.label, -91, size * 0.42),
      ]
    : [figure(spoke.label, size)];
  return svg(
    "g",
    { class: `pennant ${toneOf(spoke)}` },
    cut(`M${-half}-152H${half}L${waist}-102${hem}L${-waist}-102Z`, "cloth"),
    shade(`M0-152H${half}L${waist}-102${spoke.worn ? "H0" : hem}Z`, 0.07),
    // Upside down, each would pass for the other.
    !spoke.icon && /^[69]$/.test(spoke.label) && line(`M-7 ${size * 0.76 - 139}h14`, "mark", 3),
    ...marks,
  );
}

/** It has room for a picture above a figure. @param {Spoke} spoke */
function broadPennant(spoke) {
  const marks = isNumeral(spoke)
    ? [placedIcon(spoke, -125, 38), words(spoke.label, -81, 26)]
    : [placedIcon(spoke, -116, 48)];
  return svg(
    "g",
    { class: `pennant ${toneOf(spoke)}` },
    cut("M-55-143Q0-165 55-143L27-76 0-66-27-76Z", "cloth"),
    shade("M0-154q28 0 55 11L27-76 0-66Z", 0.07),
    ...marks,
  );
}

/**
 * A long figure runs down its pennant, where it can be larger than across it.
 * @type {(label: string, size: number) => SVGElement}
 */
function figure(label, size) {
  if (label.length < LONGEST_NUMERAL) {
    return words(label, -144 + size * 0.76, size * Math.min(1, 1.5 / label.length));
  }
  const height = Math.min(size * 0.75, 92 / label.length);
  const middle = -145 + height * label.length * 0.29;
  const transform = `translate(0 ${middle}) rotate(90)`;
  return svg("g", { transform }, words(label, height * 0.36, height));
}

/**
 * The hub does not turn, so it can show the spoke under the lamp upright and large.
 * @param {Spoke | undefined} spoke
 */
export function drawHub(spoke) {
  const face = svg("g", { class: toneOf(spoke) }, disc(0, 0, 47, "cloth"));
  if (!spoke) face.append(cut("M0-36 8-8 36 0 8 8 0 36-8 8-36 0-8-8Z", "brass"));
  else if (!spoke.icon) face.append(words(spoke.label, 23, Math.min(62, 150 / spoke.label.length)));
  else {
    const size = Math.min(26, 150 / spoke.label.length);
    face.append(placedIcon(spoke, -15, 42), words(spoke.label, 24, size));
  }
  return drawing("", "-60 -60 120 120", disc(0, 0, 59, "wood-dark"), disc(0, 0, 53, "brass"), face);
}

export function drawLamp() {
  return drawing(
    "wheel-lamp",
    "-40 0 80 100",
    disc(0, 42, 38, "lantern", { opacity: 0.16 }),
    disc(0, 42, 28, "lantern", { opacity: 0.2 }),
    line(ring(0, 9, 6), "brass", 3),
    cut("M-15 27h30l3 14-5 17h-26l-5-17Z", "lantern-light"),
    cut("M0 31c10 13 8 21 0 22-8-1-10-9 0-22Z", "coral"),
    line("m-15 27-3 14 5 17m28-31 3 14-5 17", "lantern-dark", 3),
    line("M-18 58h36L0 90Z", "wood-dark", 5),
    cut("M-21 29q4-15 21-16 17 1 21 16ZM-18 57h36L0 90Z", "brass"),
    shade("M0 13q17 1 21 16H0Zm0 44h18L0 90Z"),
  );
}

/** @param {Spoke | undefined} spoke */
function toneOf(spoke) {
  return `tone-${spoke?.worn ? "worn" : spoke ? (spoke.tone ?? "paper") : "ink"}`;
}

/** @param {Spoke} spoke */
function isNumeral(spoke) {
  return spoke.label.length <= LONGEST_NUMERAL;
}

/** @type {(label: string, y: number, size: number) => SVGElement} */
function words(label, y, size) {
  return svg("text", { y, "font-size": size }, label);
}

/** @type {(spoke: Spoke, y: number, size: number) => SVGElement} */
function placedIcon(spoke, y, size) {
  const transform = `translate(0 ${y}) scale(${size / 24}) translate(-12 -12)`;
  const picture = typeof spoke.icon === "string" ? icon(spoke.icon) : spoke.icon?.();
  return svg("g", { transform }, ...(picture?.children ?? []));
}
