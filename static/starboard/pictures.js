// The marks on the wheels. Each is 24 units square, as a pennant wants it.

import { svg } from "../dom.js";
import { cut, disc, drawing, line, ring, shade } from "../scene/paper.js";
import { text } from "../text/starboard.js";

/** As at sea, port is a red can and starboard a green cone, so colour is not the only sign. */
const BUOYS = {
  port: { colour: "coral", shape: "M4 2h16v20H4Z", baseline: 18 },
  starboard: { colour: "sea-glass", shape: "M12-1 25 22H-1Z", baseline: 20 },
};

/** @param {import("../dom.js").Child[]} shapes */
export const picture = (...shapes) => drawing("starboard-picture", "-2 -2 28 28", ...shapes);

/**
 * @param {import("../wire.js").StarboardSide} side
 * @param {string} [colour]
 */
export function drawBuoy(side, colour = BUOYS[side].colour) {
  const { shape, baseline } = BUOYS[side];
  return picture(
    cut(shape, colour, { stroke: "var(--ink)", "stroke-width": 1.2, "stroke-linejoin": "round" }),
    svg("text", { class: "starboard-initial", x: 12, y: baseline }, text.initials[side]),
  );
}

export function drawAgain() {
  return picture(line("M20 7a9.5 9.5 0 1 0 1.5 7M21 1v7h-7", "paper", 3.2));
}

export function drawBell() {
  const edge = { stroke: "var(--wood-dark)", "stroke-width": 1, "stroke-linejoin": "round" };
  return picture(
    line(ring(12, 1.5, 2), "wood-dark", 1.4),
    disc(12, 21.5, 2.6, "wood-dark"),
    cut("M1 20q4-2 4-9a7 7.5 0 0 1 14 0q0 7 4 9Z", "brass", edge),
    shade("M14 4q5 1 5 7 0 7 4 9h-7q1-9-2-16Z"),
    line("M8 11q0-3 2-4.5", "lantern-light", 1.4),
    line("M4.5 16.5h15", "wood-dark", 0.9),
  );
}

/** A china pufferfish with a slot in its back. */
export function drawBank() {
  const spines = Array.from({ length: 12 }, (_, index) =>
    cut("m11.5 5 1.5-4 1.5 4Z", "coral-dark", { transform: `rotate(${index * 30 + 15} 13 13)` }),
  );
  return picture(
    cut("M6 13-1 8q1.5 5 0 10Z", "coral"),
    ...spines,
    disc(13, 13, 9.3, "coral-light"),
    cut("M4.2 16q9 3 17.6 0a9.3 9.3 0 0 1-17.6 0Z", "paper"),
    disc(11.5, 2.8, 3.2, "lantern", { stroke: "var(--lantern-dark)", "stroke-width": 0.8 }),
    line("M8 6h7", "ink", 1.5),
    cut("m12 14-4.5-2.5q-1 3 .5 5Z", "coral"),
    disc(17, 10.5, 2.5, "paper"),
    disc(17.7, 10.5, 1.2, "ink"),
    line(ring(22, 14.5, 1.3), "coral-dark", 1.3),
  );
}
