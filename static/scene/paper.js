// Scissors and pens for every drawing. A colour is the name of a token in theme.css.

import { svg } from "../dom.js";

/** @import { Attributes, Child } from "../dom.js" */

/**
 * A decoration, which screen readers pass over.
 * @param {string} name Its class.
 * @param {string} viewBox
 * @param {Child[]} shapes
 */
export function drawing(name, viewBox, ...shapes) {
  return svg("svg", { class: name, viewBox, "aria-hidden": "true" }, ...shapes);
}

/** @type {(d: string, colour: string, more?: Attributes) => SVGElement} */
export const cut = (d, colour, more) => svg("path", { d, ...paint("fill", colour, more) });

/** @type {(cx: number, cy: number, r: number, colour: string, more?: Attributes) => SVGElement} */
export const disc = (cx, cy, r, colour, more) =>
  svg("circle", { cx, cy, r, ...paint("fill", colour, more) });

/** @type {(d: string, colour: string, width: number, more?: Attributes) => SVGElement} */
export const line = (d, colour, width, more) =>
  svg("path", {
    d,
    fill: "none",
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    ...paint("stroke", colour, more),
  });

/**
 * An `opacity` goes to the paint. On the shape, it would be one more layer to sort at each redraw.
 * @type {(kind: "fill" | "stroke", colour: string, more?: Attributes) => Attributes}
 */
function paint(kind, colour, { opacity, ...more } = {}) {
  return { [kind]: `var(--${colour})`, [`${kind}-opacity`]: opacity, ...more };
}

/** The shadow of a fold, on whatever lies under it. */
export const shade = (/** @type {string} */ d, opacity = 0.2) => cut(d, "night", { opacity });

/** A circle as path data. @type {(x: number, y: number, r: number) => string} */
export const ring = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
