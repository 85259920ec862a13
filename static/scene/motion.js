// Passing effects. None holds state that a game needs, and each is skipped under reduced motion.

import { el, setText } from "../dom.js";
import { bollard } from "./cast.js";
import { icon } from "./icons.js";
import { play } from "./sound.js";

/** @import { IconName } from "./icons.js" */

const MOST_TOKENS = 12;
const CONFETTI = 60;
/** Half the width of a long sum, which must stay on the screen. */
const FLOAT_MARGIN = 56;
const COUNT_MS = 700;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {WeakMap<Node, number>} */
const countTargets = new WeakMap();
/** @type {WeakMap<Element, Animation>} */
const movements = new WeakMap();

export function prefersStillness() {
  return stillness.matches;
}

/**
 * Sends tokens in an arc, and resolves when the last has landed.
 * @param {Element | null | undefined} from
 * @param {Element | null | undefined} to
 * @param {{ token?: IconName, count?: number, ms?: number }} [options]
 */
export async function fly(from, to, { token = "pearl", count = 5, ms = 900 } = {}) {
  const [start, end] = [centreOf(from), centreOf(to)];
  if (!to || !start || !end || count < 1) return;
  if (prefersStillness()) return play("pearl");
  const flights = Array.from({ length: Math.min(count, MOST_TOKENS) }, async (_, index) => {
    const sway = (Math.random() - 0.5) * 140;
    const lift = 40 + Math.random() * 70;
    const path = Array.from({ length: 11 }, (_, step) => {
      const along = step / 10;
      const arc = Math.sin(along * Math.PI);
      const x = start.x + (end.x - start.x) * along + sway * arc;
      const y = start.y + (end.y - start.y) * along - lift * arc;
      return `${at(x, y)} scale(${step === 0 ? 0 : 0.7 + arc * 0.6})`;
    });
    const delay = (index / MOST_TOKENS) * ms * 0.4;
    await show(sprite("token", icon(token)), path, { duration: ms * 0.6, delay });
    play("pearl");
  });
  await Promise.all(flights);
  pop(to);
}

/**
 * Bollard scuttles in from the left, takes what was lost, and hurries off with it.
 * @param {Element | null | undefined} from
 * @param {{ token?: IconName, ms?: number }} [options]
 */
export async function carryOff(from, { token = "pearl", ms = 2600 } = {}) {
  const spot = centreOf(from);
  if (!spot) return;
  play("scuttle");
  if (prefersStillness()) return;
  const loot = el("span", { class: "loot" }, icon(token), icon(token), icon(token));
  const y = Math.min(Math.max(spot.y, 70), innerHeight - 60);
  const there = at(spot.x, y);
  const path = [at(-160, y), there, `${there} rotate(-10deg)`, there, at(innerWidth + 160, y)];
  const offsets = [0, 0.34, 0.45, 0.58, 1];
  loot.animate({ opacity: [0, 0, 1, 1, 1], offset: offsets }, ms);
  await show(sprite("thief", bollard(), loot), path, { duration: ms, easing: "linear" }, offsets);
}

/**
 * Rolls the number in `node` to `value`. The first value is shown at once.
 * @param {Node} node
 * @param {number} value
 * @param {(value: number) => string} [format]
 */
export function countUp(node, value, format = String) {
  const earlier = countTargets.get(node);
  if (earlier === value) return;
  countTargets.set(node, value);
  if (earlier === undefined || prefersStillness() || document.hidden)
    return setText(node, format(value));
  const began = performance.now();
  const roll = () => {
    if (countTargets.get(node) !== value) return;
    const done = Math.min(1, (performance.now() - began) / COUNT_MS);
    setText(node, format(Math.round(value + (earlier - value) * (1 - done) ** 2)));
    if (done < 1) requestAnimationFrame(roll);
  };
  roll();
}

/** @param {Element} element */
export function pop(element) {
  animate(element, ["none", "scale(1.18)", "none"], { duration: 320 });
}

/** @param {Element} element */
export function shake(element) {
  const swings = [0, -8, 7, -5, 3, 0].map((x) => `translateX(${x}px)`);
  animate(element, swings, { duration: 420 });
}

/**
 * A word or a number that rises from `over` and is gone.
 * @param {Element | null | undefined} over
 * @param {string} words
 * @param {"good" | "bad"} [mood]
 */
export function floatText(over, words, mood = "good") {
  const spot = centreOf(over);
  if (!spot) return;
  const x = Math.min(Math.max(spot.x, FLOAT_MARGIN), innerWidth - FLOAT_MARGIN);
  const risen = at(x, Math.max(24, spot.y - 44));
  const path = [`${at(spot.x, spot.y)} scale(.4)`, risen, risen, `${risen} scale(0)`];
  show(sprite(`float ${mood}`, words), path, { duration: 1700 }, [0, 0.3, 0.85, 1]);
}

/** Scraps of paper, thrown from both lower corners. */
export function confetti() {
  for (let index = 0; index < CONFETTI; index++) {
    const scrap = sprite("scrap");
    scrap.style.setProperty("--scrap", `var(--hull-${index % 9})`);
    const side = (index % 2) * innerWidth;
    const reach = (innerWidth / 2 - side) * (0.2 + Math.random() * 1.7);
    const height = innerHeight * (0.55 + Math.random() * 0.5);
    const spin = 500 + Math.random() * 900;
    const path = Array.from({ length: 17 }, (_, step) => {
      const thrown = Math.sqrt(step / 16);
      const y = innerHeight + 30 - height * Math.sin(thrown * Math.PI);
      return `${at(side + reach * thrown, y)} rotate3d(1,1,1,${(spin * step) / 16}deg)`;
    });
    show(scrap, path, { duration: 2600 + index * 25, delay: index * 10, easing: "linear" });
  }
}

/**
 * Moves an element through some transforms, in place of any earlier movement, and resolves once
 * it has stopped for any reason.
 * @param {Element} element
 * @param {string[]} transform
 * @param {KeyframeAnimationOptions} timing
 * @param {number[]} [offset] When each transform is reached, from 0 to 1.
 */
export async function animate(element, transform, timing, offset = []) {
  if (prefersStillness()) return;
  const options = { easing: "ease-in-out", fill: /** @type {const} */ ("backwards"), ...timing };
  // Two at once would both be run by the page's own thread, and stutter when it is busy.
  movements.get(element)?.cancel();
  const movement = element.animate({ transform, offset }, options);
  movements.set(element, movement);
  await movement.finished.catch(() => {});
}

/** @type {typeof animate} */
async function show(element, ...movement) {
  if (prefersStillness() || document.hidden) return;
  document.body.append(element);
  await animate(element, ...movement);
  element.remove();
}

/** @type {(kind: string, ...children: (Node | string)[]) => HTMLElement} */
function sprite(kind, ...children) {
  return el("div", { class: `sprite ${kind}`, "aria-hidden": "true" }, ...children);
}

/** @type {(x: number, y: number) => string} */
function at(x, y) {
  return `translate(${x}px,${y}px) translate(-50%,-50%)`;
}

/**
 * Null for what is not on the page.
 * @param {Element | null | undefined} element
 */
function centreOf(element) {
  const box = element?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}
