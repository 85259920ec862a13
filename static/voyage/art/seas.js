// The seas under the lanes: their water, their scenery and their landmarks.

import { svg } from "../../dom.js";
import { cut, drawing, ring } from "../../scene/paper.js";
import { bearing, curve, distance, pair, toward } from "../../sea/chart/geometry.js";
import { LANDMARKS } from "./landmarks.js";
import { SCENERY } from "./scenery.js";

/** @import { Dice, Point } from "../../sea/chart/geometry.js" */
/** @typedef {"shallows" | "kelp" | "fog" | "ice" | "coral" | "storm" | "embers" | "doldrums" | "moonlight"} Sea */
/** @typedef {{ sea: Sea, short: Point[], long: Point[], island: Point }} Reach */
/** @typedef {{ sea: Sea, spaces: Point[], island: Point }} Waters */

/** A sea's sheets, lowest first: how far each spreads beyond the lanes, and stops short of a border. */
const SHEETS = [
  { colour: "night", spread: 346, inset: -18, opacity: 0.25 },
  { colour: "water-deep", spread: 340, inset: -12 },
  { colour: "water", spread: 180, inset: 0 },
  { colour: "water-shoal", spread: 76, inset: 14 },
];
const CORNERS = 44;
const RIPPLE = 7;
const LANDMARK_ROOM = 130;
const LAND_ROOM = 170;
const SCENERY_ROOM = 78;
const SCENERY_RANGE = 290;
const SCENERY_TRIES = 160;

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
    ...strew(seas, [...taken, ...seas.map(({ island }) => island)], dice),
    ...seas.map(({ sea, spaces, island }) => {
      const size = Math.min(1.3, gap(island, spaces) / LANDMARK_ROOM);
      return stand(sea, island, size, LANDMARKS[sea]());
    }),
  ];
}

/** @param {Sea} sea */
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
  /** Where `point` lies, along and across a ray from the island. @type {(point: Point, way: number) => number[]} */
  const sight = (point, way) =>
    [Math.cos, Math.sin].map(
      (part) => distance(island, point) * part(bearing(island, point) - way),
    );

  const sheets = SHEETS.map(({ colour, spread, inset, opacity }) => {
    const corners = Array.from({ length: CORNERS }, (_, corner) => {
      const way = (corner * 2 * Math.PI) / CORNERS;
      const edges = spaces.map((space) => {
        const [along, across] = sight(space, way);
        return Math.abs(across) < spread ? along + Math.sqrt(spread ** 2 - across ** 2) : 0;
      });
      const borders = beneath.map((other) => {
        const [along] = sight(other.island, way);
        const apart = distance(island, other.island);
        return along > 0 ? ((apart / 2 - inset) * apart) / along : Infinity;
      });
      const far = Math.min(Math.max(...edges), ...borders);
      return toward(island, way, far + (corner % 2 ? RIPPLE : -RIPPLE));
    });
    return cut(`${curve(corners, true)}Z`, colour, { opacity });
  });
  return svg("g", { "data-sea": sea }, ...sheets);
}

/** Scenery, wherever a sea's own water is clear. @type {(seas: Waters[], lands: Point[], dice: Dice) => SVGElement[]} */
function strew(seas, lands, dice) {
  const everySpace = seas.flatMap(({ spaces }) => spaces);
  /** @type {Point[]} */
  const strewn = [];
  return seas.flatMap(({ sea, spaces, island }) => {
    const rivals = seas.map((other) => other.island).filter((other) => other !== island);
    /** @type {SVGElement[]} */
    const pieces = [];
    for (let tries = 0; tries < SCENERY_TRIES; tries++) {
      const from = spaces[tries % spaces.length];
      const spot = toward(from, dice(0, 2 * Math.PI), dice(SCENERY_ROOM, SCENERY_RANGE));
      const crowded = Math.min(gap(spot, everySpace), gap(spot, strewn)) < SCENERY_ROOM;
      const foreign = gap(spot, rivals) < distance(spot, island) + SCENERY_ROOM;
      if (crowded || foreign || gap(spot, lands) < LAND_ROOM) continue;
      strewn.push(spot);
      const draw = SCENERY[sea][pieces.length % SCENERY[sea].length];
      pieces.push(stand(sea, spot, dice(0.85, 1.25), [draw()]));
    }
    return pieces;
  });
}

/** @type {(spot: Point, others: Point[]) => number} */
const gap = (spot, others) => Math.min(...others.map((other) => distance(spot, other)));

/** @type {(sea: Sea, spot: Point, size: number, shapes: SVGElement[]) => SVGElement} */
const stand = (sea, spot, size, shapes) =>
  svg(
    "g",
    { "data-sea": sea, transform: `translate(${pair(spot)}) scale(${size.toFixed(2)})` },
    ...shapes,
  );
