import { el } from "../../dom.js";
import { boxAround } from "./geometry.js";

/** @import { Box, Point } from "./geometry.js" */

const MARGIN = 84;
/** However small the screen, this much of the chart is enough to read. */
const CLOSE_SCALE = 0.82;
const CLOSE_SPAN = 720;
const DRAG_THRESHOLD = 8;

/**
 * Slides and scales `world` so that what matters lies in the clear part of the screen. A drag looks
 * around, until the camera is next given something to look at.
 * @param {HTMLElement} world
 * @param {number} zoom Under 1, it keeps further off.
 */
export function createCamera(world, zoom) {
  const element = el(
    "div",
    { class: "sea-water", onpointerdown: grab, onpointermove: drag },
    world,
  );
  /** @type {Box | undefined} */
  let clear;
  /** @type {Box | undefined} */
  let bounds;
  /** @type {Point[] | null} Null for the whole chart. */
  let subject = null;
  let view = { x: 0, y: 0, scale: 1 };
  let origin = { x: 0, y: 0 };
  let grip = { x: 0, y: 0, from: view };

  /** @type {(next: typeof view, glide: boolean) => void} */
  function move(next, glide) {
    if (!clear) return;
    view = next;
    const x = clear.left + clear.width / 2 - view.x * view.scale;
    const y = clear.top + clear.height / 2 - view.y * view.scale;
    origin = { x, y };
    world.classList.toggle("gliding", glide);
    world.style.transform = `translate(${x}px, ${y}px) scale(${view.scale})`;
    // Boats and pins grow as the chart shrinks, so that they can still be told apart.
    world.style.setProperty("--boost", Math.max(1, (0.8 / view.scale) ** 0.7).toFixed(2));
  }

  /** @param {boolean} glide */
  function frame(glide) {
    if (!clear?.width || !clear.height || !bounds) return;
    const box = subject ? boxAround(subject, MARGIN) : bounds;
    const closest = zoom * Math.max(CLOSE_SCALE, Math.min(clear.width, clear.height) / CLOSE_SPAN);
    const scale = Math.min(closest, clear.width / box.width, clear.height / box.height);
    const x = within(box.left + box.width / 2, clear.width / scale, bounds.left, bounds.width);
    const y = within(box.top + box.height / 2, clear.height / scale, bounds.top, bounds.height);
    move({ x, y, scale }, glide);
  }

  /** @param {PointerEvent} event */
  function grab(event) {
    grip = { x: event.clientX, y: event.clientY, from: view };
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    const [across, down] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!event.buttons || !bounds || Math.hypot(across, down) < DRAG_THRESHOLD) return;
    const { x, y, scale } = grip.from;
    const next = {
      x: within(x - across / scale, 0, bounds.left, bounds.width),
      y: within(y - down / scale, 0, bounds.top, bounds.height),
    };
    move({ ...next, scale }, false);
  }

  return {
    element,

    /** Where a point of the chart is on screen, or will be. @param {Point} point */
    project: ({ x, y }) => ({ x: origin.x + x * view.scale, y: origin.y + y * view.scale }),

    /** @type {(chart: Box, points: Point[] | null) => void} */
    look(chart, points) {
      if (chart === bounds && JSON.stringify(points) === JSON.stringify(subject)) return;
      const sameChart = chart === bounds;
      [bounds, subject] = [chart, points];
      frame(sameChart);
    },

    /** @type {(box: Box, glide: boolean) => void} */
    setClear(box, glide) {
      if (JSON.stringify(box) === JSON.stringify(clear)) return;
      clear = box;
      frame(glide);
    },
  };
}

/**
 * The nearest centre to `wanted` at which a view `span` long stays on the chart.
 * @type {(wanted: number, span: number, start: number, length: number) => number}
 */
function within(wanted, span, start, length) {
  if (span >= length) return start + length / 2;
  return Math.min(Math.max(wanted, start + span / 2), start + length - span / 2);
}
