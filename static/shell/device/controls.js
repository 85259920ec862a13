// What a tap could press just now, where each thing is, and what it means.

/**
 * @typedef {object} Sighting
 * @property {DOMRect} box
 * @property {string} meaning
 */
/** @typedef {Map<Element, Sighting>} Survey */
/** @typedef {{ x: number, y: number }} Point */

export const CONTROL = "button, a[href], summary, label, [data-tap]";
/** A pressed button sinks by less than this. */
const SHIFT_PX = 8;

/** @returns {Survey} */
export function survey() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const found = new Map();
  for (const control of top.querySelectorAll(CONTROL)) {
    if (control.closest(":disabled, [aria-disabled=true], [hidden], [inert]")) continue;
    if (control.matches("label") && !control.querySelector("[type=radio], [type=checkbox]"))
      continue;
    const box = control.getBoundingClientRect();
    if (box.width > 0) found.set(control, { box, meaning: meaningOf(control) });
  }
  return found;
}

/** @param {Element} control */
function meaningOf(control) {
  const words = control.getAttribute("data-means") ?? control.getAttribute("aria-label");
  return `${control.closest("[data-for]")?.getAttribute("data-for")} ${words ?? control.textContent}`;
}

/** @type {(before: Sighting | undefined, now: Sighting) => boolean} */
export function isUnchanged(before, { box, meaning }) {
  return before?.meaning === meaning && distance(centreOf(before.box), centreOf(box)) < SHIFT_PX;
}

/**
 * Whether a finger on its way to some other control would land on this one.
 * @type {(control: Element, box: DOMRect, before: Survey) => boolean}
 */
export function hasUsurped(control, box, before) {
  const own = before.get(control)?.box;
  return [...before.values()].some((other) =>
    [centreOf(box), centreOf(other.box)].some(
      (spot) => isNear(spot, box) && isNear(spot, other.box) && !(own && isNear(spot, own)),
    ),
  );
}

/** @type {(point: Point, box: DOMRect, margin?: number) => boolean} */
export function isNear({ x, y }, { left, right, top, bottom }, margin = 0) {
  return Math.max(left - x, x - right, top - y, y - bottom) <= margin;
}

/** @type {(one: Point, other: Point) => number} */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {DOMRect} box */
function centreOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}
