import { el, setText, svg } from "../dom.js";
import { text } from "../text/scene.js";
import { pop } from "./motion.js";
import { drawing } from "./paper.js";
import { play } from "./sound.js";

/** @import { Stage } from "../games.js" */

/**
 * In room milliseconds.
 * @typedef {object} Span
 * @property {number} deadline
 * @property {number} duration No more than this is shown, so the dial waits full for a late start.
 * @property {boolean} [audible] Whether the last seconds tick.
 */

const URGENT_SECONDS = 5;
const REDRAW_MS = 100;

/**
 * A dial that reads the room clock, and so stands still with it. It is `--countdown-size` wide.
 * @param {Pick<Stage, "now">} stage
 */
export function createCountdown(stage) {
  const arc = svg("circle", { r: 20, pathLength: 1, transform: "rotate(-90)" });
  const digits = el("span", { "aria-hidden": "true" });
  const element = el(
    "div",
    { class: "countdown", role: "timer", hidden: true },
    drawing("", "-24 -24 48 48", svg("circle", { r: 20 }), arc),
    digits,
  );
  /** @type {number | undefined} */
  let timer;

  /** @param {Span} span */
  function draw({ deadline, duration, audible }) {
    const left = Math.max(0, Math.min(duration, deadline - stage.now()));
    const seconds = Math.ceil(left / 1000);
    arc.setAttribute("stroke-dasharray", `${(left / (duration || 1)).toFixed(3)} 2`);
    if (digits.textContent === String(seconds)) return;
    const urgent = seconds <= URGENT_SECONDS;
    setText(digits, seconds);
    element.setAttribute("aria-label", text.secondsLeft(seconds));
    element.classList.toggle("urgent", urgent);
    if (!urgent || seconds === 0 || !element.isConnected) return;
    pop(element);
    if (audible) play("hurry");
  }

  /** @param {Span | null} span Null hides the dial. */
  function set(span) {
    clearInterval(timer);
    element.hidden = !span;
    if (!span) return;
    timer = setInterval(draw, REDRAW_MS, span);
    draw(span);
  }

  return { element, set, destroy: () => set(null) };
}
