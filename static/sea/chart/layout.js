// Where everything lies on the chart. The server sends only the order of the spaces.
//
// The buoys run round a horseshoe. Each short lane cuts inside it, and each long one swings out
// round its island, so lanes never cross and the whole chart fits one screen.

import { bearing, between, boxAround, diceFrom, distance, toward } from "./geometry.js";

/** @import { Place, Route } from "../contract.js" */
/** @import { Point } from "./geometry.js" */
/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * The shape of one chart.
 * @typedef {object} Plan
 * @property {string} seed The same seed gives the same chart on every screen.
 * @property {{ short: string, long: string }} lanes What the wire calls them.
 * @property {{ short: string[], long: string[] }[]} reaches The spaces of each lane.
 * @property {number} reachLength From buoy to buoy.
 * @property {number} taper How far a long lane leans away from its neighbours, from 0 to a half.
 * @property {number[][]} courses One is picked: the heading of each reach, in degrees.
 */

const SHORT_BOW = 56;
const ELBOW_ROOM = 60;
const QUARTER = Math.PI / 2;

/**
 * @param {Plan} plan
 * @param {boolean} tall Turns the chart to suit an upright screen.
 */
export function layOut({ seed, lanes, courses, reachLength, taper, ...plan }, tall) {
  const dice = diceFrom(seed);
  const course = courses[Math.floor(dice(0, courses.length))];
  const clockwise = dice(0, 1) < 0.5 ? 1 : -1;
  const buoys = [{ x: 0, y: 0 }];

  const reaches = plan.reaches.map((reach, number) => {
    const degrees = (course[number] + dice(-5, 5)) * clockwise;
    const heading = (degrees * Math.PI) / 180 - (tall ? QUARTER : 0);
    const outward = heading - QUARTER * clockwise;
    const from = buoys[number];
    const to = toward(from, heading, reachLength);
    buoys.push(to);
    const swing = 50 + reach.long.length * 30;
    /** @type {(inset: number, out: number) => Point[]} */
    const arch = (inset, out) => [
      from,
      toward(between(from, to, inset), outward, out * dice(0.92, 1.08)),
      toward(between(to, from, inset), outward, out * dice(0.92, 1.08)),
      to,
    ];
    return {
      short: spread(arch(0.3, -SHORT_BOW), reach.short.length),
      long: spread(arch(taper, swing), reach.long.length),
      island: toward(between(from, to), outward, (swing - SHORT_BOW) * 0.375),
    };
  });

  const spaces = reaches.flatMap(({ short, long }) => [...short, ...long]);
  makeRoom(spaces);
  const [first, second] = buoys;
  const [lastButOne, last] = buoys.slice(-2);
  const quay = toward(first, bearing(second, first), 125);
  const light = toward(last, bearing(lastButOne, last), 112);
  const shores = [quay, light].flatMap((land) => [toward(land, 0.8, 80), toward(land, 3.9, 80)]);
  const bounds = boxAround([...spaces, ...shores], 66);
  const span = boxAround(buoys, 0);
  const middle = { x: span.left + span.width / 2, y: span.top + span.height / 2 };

  /** @type {(reach: number, lane: string) => Point[]} */
  const spacesOf = (reach, lane) => reaches[reach][lane === lanes.short ? "short" : "long"];

  /** @param {Place} position */
  function pointOf(position) {
    if (position.kind === "lane") return spacesOf(position.reach, position.lane)[position.index];
    return position.kind === "buoy" ? buoys[position.reach] : last;
  }

  /**
   * The spot `radius` from a space where a mark hides least, given the marks already `taken`.
   * @type {(space: Point, radius: number, taken: Point[]) => Point}
   */
  function clearSpot(space, radius, taken) {
    const near = [...spaces, ...buoys, ...taken].filter((other) => other !== space);
    const lands = [quay, light, ...reaches.map(({ island }) => island)];
    const room = (/** @type {Point} */ spot) =>
      Math.min(
        ...near.map((other) => distance(spot, other)),
        ...lands.map((land) => distance(spot, land) - ELBOW_ROOM),
        bounds.width / 2 - Math.abs(spot.x - bounds.left - bounds.width / 2),
        bounds.height / 2 - Math.abs(spot.y - bounds.top - bounds.height / 2),
      );
    const spots = Array.from({ length: 16 }, (_, step) =>
      toward(space, (step * QUARTER) / 4, radius),
    );
    return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  }

  /** From buoy to buoy. @type {(reach: number, lane: string) => Point[]} */
  const laneOf = (reach, lane) => [buoys[reach], ...spacesOf(reach, lane), buoys[reach + 1]];

  /** Every space from `start` to the route's end. @type {(start: Place, route: Route) => Point[]} */
  function trace(start, route) {
    if (start.kind === "last_light") return [last];
    const taken = start.kind === "lane" ? [start.lane, ...route.lanes] : route.lanes;
    const onward = taken.flatMap((lane, more) => laneOf(start.reach + more, lane).slice(1));
    const way = [buoys[start.reach], ...onward];
    return way.slice(way.indexOf(pointOf(start)), way.indexOf(pointOf(route.to)) + 1);
  }

  return {
    tall,
    seed,
    lanes,
    buoys,
    reaches,
    quay,
    light,
    middle,
    bounds,
    pointOf,
    clearSpot,
    laneOf,
    trace,
  };
}

/**
 * `count` points at equal steps along a Bézier curve, leaving out its ends.
 * @type {(controls: Point[], count: number) => Point[]}
 */
function spread(controls, count) {
  const samples = Array.from({ length: 201 }, (_, step) => along(controls, step / 200));
  let length = 0;
  const reached = samples.map((point, step) => {
    length += distance(samples[step - 1] ?? point, point);
    return length;
  });
  return Array.from(
    { length: count },
    (_, index) => samples[reached.findIndex((far) => far >= (length * (index + 1)) / (count + 1))],
  );
}

/** @type {(controls: Point[], share: number) => Point} */
function along(controls, share) {
  const inner = controls.slice(1).map((point, index) => between(controls[index], point, share));
  return inner.length > 1 ? along(inner, share) : inner[0];
}

/**
 * Nudges apart the spaces that crowd each other, as two long lanes do where they share a buoy.
 * @param {Point[]} spaces
 */
function makeRoom(spaces) {
  for (let pass = 0; pass < 12; pass++) {
    for (const one of spaces) {
      for (const other of spaces) {
        const crowding = ELBOW_ROOM - distance(one, other);
        if (one === other || crowding <= 0) continue;
        Object.assign(one, toward(one, bearing(other, one), crowding / 3));
      }
    }
  }
}
