import { el } from "../dom.js";

/** A wheel's height, for a width of 1. */
const TALLNESS = 1.1;

/**
 * Makes a wheel as large as the grid's `wheel` area allows.
 * @param {Element[]} content The wheel, and whatever lies over it.
 */
export function createWheelPlace(...content) {
  const frame = el("div", { class: "luck-wheel-frame" }, ...content);
  const element = el("div", { class: "luck-wheel" }, frame);
  const watcher = new ResizeObserver(([{ contentRect: room }]) => {
    frame.style.width = `${Math.min(room.width, room.height / TALLNESS)}px`;
  });
  watcher.observe(element);
  return { element, destroy: () => watcher.disconnect() };
}
