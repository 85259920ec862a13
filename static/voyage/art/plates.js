// What a token's picture lies on. The outline tells its family, before any colour does.

import { svg } from "../../dom.js";
import { cut, disc, line, ring, shade } from "../../scene/paper.js";

const OCTAGON = "M-11-26h22l15 15v22L11 26h-22l-15-15v-22Z";
const TAG = "M-14-27h28l11 11v38q0 4-4 4h-42q-4 0-4-4v-38Z";
const ARROW = "M-27-21H9L27.5 0 9 21h-36l8-21Z";

/** @param {string} outline */
const shadow = (outline) => cut(outline, "night", { opacity: 0.4, transform: "translate(1 4)" });

/** @type {(colour: string, width: number) => import("../../dom.js").Attributes} */
export const edged = (colour, width) => ({
  stroke: `var(--${colour})`,
  "stroke-width": width,
  "stroke-linejoin": "round",
});

/** Treasure. */
export const rosette = () => [
  shade(ring(1, 4, 27), 0.4),
  line(ring(0, 0, 23), "lantern", 12, { "stroke-dasharray": "0 14.45" }),
  disc(0, 0, 24, "lantern"),
  disc(0, 0, 21.5, "lantern-light"),
];

/** A missed turn. */
export const octagon = () => [shadow(OCTAGON), cut(OCTAGON, "coral-dark", edged("paper", 3))];

/** An item. */
export const tag = () => [shadow(TAG), cut(TAG, "paper", edged("paper-edge", 2.5))];

/**
 * A push, which points along its lane.
 * @type {(heading: number, colour: string, chevrons: SVGElement) => SVGElement[]}
 */
export function arrow(heading, colour, chevrons) {
  const turned = `rotate(${Math.round((heading * 180) / Math.PI)})`;
  return [
    cut(ARROW, "night", { opacity: 0.4, transform: `translate(1 4) ${turned}` }),
    svg("g", { transform: turned }, cut(ARROW, colour, edged("paper", 2.5)), chevrons),
  ];
}
