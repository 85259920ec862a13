import { el, setText } from "../dom.js";
import { createCountdown } from "../scene/countdown.js";
import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { Shown } from "./game.js" */

/** A category is a clue, so one with more characters than this is set smaller, not cut short. */
const LONGEST_IN_LARGE_TYPE = 20;

/**
 * The phase, the category and the timer.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function createHeading(stage, signal) {
  const phase = el("span", { class: "quay-phase" });
  const category = el("span", { class: "quay-category" });
  const supplied = el("span", { class: "quay-supplied" }, text.supplied);
  const countdown = createCountdown(stage);
  signal.addEventListener("abort", () => countdown.destroy());
  const element = el(
    "div",
    { class: "quay-heading" },
    el("h2", { tabindex: -1, "data-lead": true }, phase, " ", supplied, " ", category),
    el("div", { class: "quay-timer" }, countdown.element),
  );

  /** @param {Shown} shown */
  function update({ game, may }) {
    setText(phase, text.phase(game));
    setText(category, game.category ?? text.titles[game.phase === "over" ? "over" : "voting"]);
    category.classList.toggle("lengthy", (game.category ?? "").length > LONGEST_IN_LARGE_TYPE);
    supplied.hidden = !game.supplied;
    const { deadline, timer_ms: duration } = game;
    const audible = stage.tv || may("solve");
    countdown.set(deadline === null || duration === null ? null : { deadline, duration, audible });
  }

  return { element, update };
}
