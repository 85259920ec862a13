/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/** @typedef {(least: number, most: number) => number} Dice */

/** @type {(from: Point, radians: number, length: number) => Point} */
export const toward = ({ x, y }, radians, length) => ({
  x: x + Math.cos(radians) * length,
  y: y + Math.sin(radians) * length,
});

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Point, to: Point, share?: number) => Point} */
export const between = (from, to, share = 0.5) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @type {(points: Point[], margin: number) => Box} */
export function boxAround(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return {
    left,
    top,
    width: Math.max(...xs) + margin - left,
    height: Math.max(...ys) + margin - top,
  };
}

/**
 * Path data for a smooth curve through every point.
 * @param {Point[]} points
 */
export function curve(points, closed = false) {
  const last = points.length - 1;
  /** @param {number} index */
  const at = (index) =>
    points[closed ? (index + points.length) % points.length : Math.max(0, Math.min(last, index))];
  /** @type {(index: number, way: number) => string} */
  const handle = (index, way) =>
    pair({
      x: at(index).x + ((at(index + 1).x - at(index - 1).x) * way) / 6,
      y: at(index).y + ((at(index + 1).y - at(index - 1).y) * way) / 6,
    });
  const legs = Array.from(
    { length: closed ? last + 1 : last },
    (_, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${pair(at(index + 1))}`,
  );
  return `M${pair(at(0))}${legs.join("")}`;
}

/** @param {Point} point */
export const pair = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/**
 * Chance that depends only on `words`, so that every screen draws the same chart.
 * @param {string} words
 * @returns {Dice}
 */
export function diceFrom(words) {
  let state = 1;
  /** @param {number} more */
  const stir = (more) => {
    state = (Math.imul(state, 1664525) + 1013904223 + more) >>> 0;
  };
  for (let index = 0; index < words.length; index++) stir(words.charCodeAt(index));
  return (least, most) => {
    stir(0);
    return least + (state / 2 ** 32) * (most - least);
  };
}

/** @type {(element: Element, frame: Element) => Box} */
export function boxOf(element, frame) {
  const [box, origin] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
  const { width, height } = box;
  return { left: box.left - origin.left, top: box.top - origin.top, width, height };
}

/** The squarest part of `area` that lies wholly to one side of `cover`. @type {(area: Box, cover: Box) => Box} */
export function largestGap(area, cover) {
  const [right, bottom] = [area.left + area.width, area.top + area.height];
  const left = Math.max(area.left, cover.left + cover.width);
  const top = Math.max(area.top, cover.top + cover.height);
  const gaps = [
    { ...area, height: Math.min(bottom, cover.top) - area.top },
    { ...area, width: Math.min(right, cover.left) - area.left },
    { ...area, top, height: bottom - top },
    { ...area, left, width: right - left },
  ];
  const roominess = (/** @type {Box} */ { width, height }) => Math.min(width, height);
  return gaps.reduce((best, gap) => (roominess(gap) > roominess(best) ? gap : best));
}
