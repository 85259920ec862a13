import { el, setText } from "../dom.js";
import { icon } from "../scene/icons.js";
import { pop } from "../scene/motion.js";
import { text } from "../text/post.js";

/** @import { Stage } from "../games.js" */
/** @import { PostView } from "../wire.js" */

/**
 * The wake, the clock and the switch for the whole chart.
 * @param {Stage} stage
 * @param {(whole: boolean) => void} onWhole
 */
export function createInstruments(stage, onWhole) {
  const number = el("b");
  const wake = el("p", { class: "post-wake" }, el("small", {}, `${text.chart.wake} `), number);
  const time = el("span");
  const clock = el(
    "p",
    { class: "post-clock", role: "timer", "aria-label": text.chart.clock },
    icon("clock"),
    time,
  );
  const whole = el(
    "button",
    { type: "button", class: "post-tool post-whole", "aria-pressed": "false", onclick: toggle },
    icon("spyglass"),
    el("span", {}, text.chart.whole),
  );
  /** @type {number | undefined} */
  let began;
  const tick = () => began !== undefined && setText(time, formatTime(stage.now() - began));
  const timer = setInterval(tick, 500);

  function toggle() {
    const wanted = whole.getAttribute("aria-pressed") !== "true";
    whole.setAttribute("aria-pressed", String(wanted));
    onWhole(wanted);
  }

  /** @param {number} next */
  function setWake(next) {
    if (number.textContent && number.textContent !== String(next)) pop(wake);
    setText(number, next);
  }

  return {
    elements: stage.tv ? [wake, clock] : [wake, clock, whole],
    setWake,
    /** @param {PostView} game */
    update(game) {
      began = game.began;
      setWake(game.wake);
      tick();
    },
    destroy: () => clearInterval(timer),
  };
}

/** @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
