// The seas under the lanes: their water, their scenery and their landmarks.

import { svg } from "../../dom.js";
import { cut, drawing, ring } from "../../scene/paper.js";
import { curve, distance, pair, toward } from "../../sea/chart/geometry.js";
import { LANDMARKS } from "./landmarks.js";
import { SCENERY } from "./scenery.js";

/** @import { Dice, Point } from "../../sea/chart/geometry.js" */
/** @import { VoyageSea } from "../../wire.js" */
/** @typedef {{ sea: VoyageSea, short: Point[], long: Point[], island: Point }} Reach */
/** @typedef {{ sea: VoyageSea, spaces: Point[], island: Point }} Waters */

/** A sea's sheets, lowest first: how far each spreads beyond the lanes, and stops short of a border. */
const SHEETS = [
  { colour: "night", spread: 346, inset: -18, opacity: 0.25 },
  { colour: "water-deep", spread: 340, inset: -12 },
  { colour: "water", spread: 180, inset: 0 },
  { colour: "water-shoal", spread: 76, inset: 14 },
];
const CORNERS = 44;
const RIPPLE = 7;
const LANDMARK_ROOM = 140;
const LAND_ROOM = 170;
const SCENERY_ROOM = 78;
const SCENERY_RANGE = 290;
const SCENERY_TRIES = 130;

/**
 * @param {Reach[]} reaches Each lane runs from fork to fork, and `island` lies between the two.
 * @param {Dice} dice
 * @param {Point[]} taken Other land, which scenery keeps clear of.
 */
export function drawSeas(reaches, dice, taken = []) {
  const seas = reaches.map(({ sea, short, long, island }) => ({
    sea,
    island,
    spaces: [...short, ...long],
  }));
  return [
    ...seas.map((waters, number) => drawWater(waters, seas.slice(0, number))),
    ...seas.flatMap((waters) => {
      const rivals = seas.filter((other) => other !== waters).map(({ island }) => island);
      return strew(waters, rivals, taken, dice);
    }),
    ...seas.map(({ sea, spaces, island }) => {
      const room = Math.min(...spaces.map((space) => distance(island, space)));
      const size = Math.min(1.3, room / LANDMARK_ROOM);
      return stand(sea, island, size, LANDMARKS[sea]());
    }),
  ];
}

/** @param {VoyageSea} sea */
export function seaEmblem(sea) {
  const water = cut(ring(0, -20, 112), "water");
  const picture = svg("g", { "data-sea": sea }, water, ...LANDMARKS[sea]());
  return drawing("voyage-sea-emblem", "-112 -132 224 224", picture);
}

/**
 * A sea laps over those `beneath` it as far as halfway between their islands.
 * @type {(waters: Waters, beneath: Waters[]) => SVGElement}
 */
function drawWater({ sea, spaces, island }, beneath) {
  const rays = Array.from({ length: CORNERS }, (_, corner) => {
    const way = (corner * 2 * Math.PI) / CORNERS;
    const [cos, sin] = [Math.cos(way), Math.sin(way)];
    const sight = (/** @type {Point} */ { x, y }) => ({
      along: (x - island.x) * cos + (y - island.y) * sin,
      across: (y - island.y) * cos - (x - island.x) * sin,
    });
    const rivals = beneath.map((other) => sight(other.island)).filter(({ along }) => along > 0);
    return { way, rivals, sighted: spaces.map(sight), ripple: corner % 2 ? RIPPLE : -RIPPLE };
  });
  const sheets = SHEETS.map(({ colour, spread, inset, opacity }) => {
    const corners = rays.map(({ way, rivals, sighted, ripple }) => {
      const edges = sighted.map(({ along, across }) =>
        Math.abs(across) < spread ? along + Math.sqrt(spread ** 2 - across ** 2) : 0,
      );
      const borders = rivals.map(({ along, across }) => {
        const apart = Math.hypot(along, across);
        return ((apart / 2 - inset) * apart) / along;
      });
      return toward(island, way, Math.min(Math.max(...edges), ...borders) + ripple);
    });
    return cut(`${curve(corners, true)}Z`, colour, { opacity });
  });
  return svg("g", { "data-sea": sea }, ...sheets);
}

/**
 * Scenery, wherever a sea's own water is clear.
 * @type {(waters: Waters, rivals: Point[], taken: Point[], dice: Dice) => SVGElement[]}
 */
function strew({ sea, spaces, island }, rivals, taken, dice) {
  /** @type {Point[]} */
  const spots = [];
  for (let tries = 0; tries < SCENERY_TRIES; tries++) {
    const from = spaces[tries % spaces.length];
    const spot = toward(from, dice(0, 2 * Math.PI), dice(SCENERY_ROOM, SCENERY_RANGE));
    /** @type {(others: Point[], room: number) => boolean} */
    const clearOf = (others, room) => others.every((other) => distance(spot, other) > room);
    const clear =
      clearOf([island, ...taken], LAND_ROOM) &&
      clearOf(spots, SCENERY_ROOM * 1.3) &&
      clearOf(spaces, SCENERY_ROOM) &&
      clearOf(rivals, distance(spot, island) + SCENERY_ROOM);
    if (clear) spots.push(spot);
  }
  const kinds = SCENERY[sea];
  return spots.map((spot, index) =>
    stand(sea, spot, dice(0.85, 1.25), [kinds[index % kinds.length]()]),
  );
}

/** @type {(sea: VoyageSea, spot: Point, size: number, shapes: SVGElement[]) => SVGElement} */
const stand = (sea, spot, size, shapes) =>
  svg(
    "g",
    { "data-sea": sea, transform: `translate(${pair(spot)}) scale(${size.toFixed(2)})` },
    ...shapes,
  );
