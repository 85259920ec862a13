// A team is known by its index in `room.teams`. Its flag has a shape of its own as well as a colour.

import { svg } from "../dom.js";
import { text } from "../text/scene-teams.js";
import { HULLS } from "./boat.js";
import { cut, drawing, ring } from "./paper.js";

const FLAG = "M3 5h26l-3 11 3 11H3Z";
const DEVICES = [
  ring(14.5, 16, 6.5),
  "m14.5 8.5 8 14h-16Z",
  "m14.5 8 8 8-8 8-8-8Z",
  "m14.5 8 2.2 5.7 6 .3-4.7 3.8 1.6 5.8-5.1-3.3-5.1 3.3 1.6-5.8L6.3 14l6-.3Z",
  "M12 8h5v5.5h5.5v5H17V24h-5v-5.5H6.5v-5H12Z",
  "M7 10h15v4.5H7Zm0 7.5h15V22H7Z",
  "M7 9h6.5l8 7-8 7H7l8-7Z",
  "M7.5 9h14l-5 7 5 7h-14l5-7Z",
];

/**
 * A plural with no article, such as "Puffins". Past the eighth, "Crew 9".
 * @param {number} index
 */
export function teamName(index) {
  return text.crew(index);
}

/**
 * A CSS colour, on which ink can be read.
 * @param {number} index
 */
export function teamColour(index) {
  return `var(--${colourToken(index)})`;
}

/**
 * The team's flag, a decoration to put beside its name. It is 1.5em wide, unless CSS says otherwise.
 * @param {number} index
 */
export function teamBadge(index) {
  const device = DEVICES[index] ? cut(DEVICES[index], "ink") : numeral(index + 1);
  const badge = drawing("team-badge", "0 0 32 32", cut(FLAG, colourToken(index)), device);
  for (const side of ["width", "height"]) badge.setAttribute(side, "1.5em");
  return badge;
}

/** @param {number} number */
function numeral(number) {
  const type = { "font-size": 16, "font-weight": 700, "text-anchor": "middle" };
  return svg("text", { x: 14.5, y: 22, fill: "var(--ink)", ...type }, String(number));
}

/** @param {number} index */
function colourToken(index) {
  return `hull-${index % HULLS}`;
}
