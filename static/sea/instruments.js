import { el, setText } from "../dom.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/sea.js";

/** @import { Stage } from "../games.js" */
/** @import { SeaView } from "./contract.js" */

/**
 * The clock, and the switch for the whole chart.
 * @param {Stage} stage
 * @param {(whole: boolean) => void} onWhole
 */
export function createInstruments(stage, onWhole) {
  const time = el("span");
  const clock = el(
    "p",
    { class: "sea-dial sea-clock", role: "timer", "aria-label": text.chart.clock },
    icon("clock"),
    time,
  );
  const whole = el(
    "button",
    { type: "button", class: "sea-tool sea-whole", "aria-pressed": "false", onclick: toggle },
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

  return {
    elements: stage.tv ? [clock] : [clock, whole],
    /** @param {SeaView} game */
    update(game) {
      began = game.began;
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
