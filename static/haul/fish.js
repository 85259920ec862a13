// Fish, and the bag that holds them.

import { svg } from "../dom.js";
import { cut, disc, line, shade } from "../scene/paper.js";

/** The bag's belly, whose centre hangs `BAG_DROP` below the knot at the origin. */
export const BAG_RADIUS = 56;
export const BAG_DROP = 84;

const COLOURS = [
  "sea-glass",
  "lantern",
  "sea-glass",
  "coral",
  "mist",
  "sea-glass",
  "lantern-light",
];
const GOLDEN_ANGLE = 2.39996;
const SPACING = 8.2;
const CORDS = 14;

/**
 * About 26 long, facing right.
 * @param {number} index Picks its colour.
 * @param {string} transform
 */
export function drawFish(index, transform) {
  const body = svg(
    "g",
    { class: "haul-fish", "--index": index },
    cut("M-6 0-13-6q2 6 0 12ZM-3-4l3-4 4 3ZM-8 0c5-8 16-8 21 0-5 8-16 8-21 0Z", COLOURS[index % 7]),
    shade("M-8 0h21C8 8-3 8-8 0Z", 0.18),
    disc(6.5, -1.2, 2.3, "paper"),
    disc(7, -1.2, 1.2, "ink"),
  );
  return svg("g", { transform }, body);
}

/**
 * Fish pack like the seeds of a sunflower, so a school is round at any size.
 * @param {number} index
 */
export function placeInSchool(index) {
  const [reach, angle] = [SPACING * Math.sqrt(index), index * GOLDEN_ANGLE];
  const facing = `rotate(${((index * 47) % 70) - 35}) scale(${index % 2 ? -1 : 1} 1)`;
  return `translate(${reach * Math.cos(angle)} ${reach * Math.sin(angle)}) ${facing}`;
}

/** The radius that a school needs. @param {number} fish */
export function schoolRadius(fish) {
  return SPACING * Math.sqrt(fish) + 11;
}

/** A drop of diamond mesh, hanging from the origin. */
export function drawBag() {
  const cords = Array.from({ length: CORDS }, (_, index) =>
    [-1, 1].map((twist) => cord((index / CORDS) * 2 * Math.PI, twist * 2.2)).join(""),
  );
  const outline = cord(Math.PI / 2, 0) + cord(-Math.PI / 2, 0);
  return [
    cut(outline, "paper", { opacity: 0.08 }),
    line(cords.join(""), "paper", 1, { opacity: 0.6 }),
    line(outline, "paper-shade", 2.6),
    disc(0, 2, 7, "coral"),
    shade("M-7 2a7 7 0 0 0 14 0Z"),
  ];
}

/**
 * One cord's way down the near side of the bag.
 * @type {(start: number, twist: number) => string}
 */
function cord(start, twist) {
  let path = "";
  let inSight = false;
  for (let step = 0; step <= 28; step++) {
    const down = (step / 28) * Math.PI;
    const around = start + (twist * step) / 28;
    const girth = BAG_RADIUS * 1.17 * Math.sin(down) * Math.sin(down / 2) ** 0.5;
    const y = ((BAG_DROP + BAG_RADIUS) * (1 - Math.cos(down))) / 2;
    const near = Math.cos(around) > -0.1;
    if (near)
      path += `${inSight ? "L" : "M"}${(girth * Math.sin(around)).toFixed(1)} ${y.toFixed(1)}`;
    inSight = near;
  }
  return path;
}
