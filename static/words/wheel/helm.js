import { el, keyedList } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { createWheel } from "../../scene/wheel.js";

/** @import { Stage } from "../../games.js" */
/** @import { WheelLooks } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/** The wheel stops a little early, so that it can be read before a phone's letters cover it. */
const LINGER_MS = 500;

/**
 * The wheel. A tap on it is a spin too.
 * @param {Stage} stage
 * @param {WheelLooks<any>} looks
 */
export function createHelm(stage, looks) {
  /** @type {Shown | undefined} */
  let latest;
  /** @type {number | undefined} When the spin that the wheel shows stops. */
  let showing;

  const wheel = createWheel();
  const onclick = () => latest?.may("spin") && stage.act({ kind: "spin" }, latest.seat);
  const element = el("div", { class: "words-helm", "data-means": "spin", onclick }, wheel.element);

  /** @param {Shown} shown */
  function update(shown) {
    latest = shown;
    const { game, spinning } = shown;
    element.hidden = !hasWheel(shown, looks);
    element.classList.toggle("ready", shown.may("spin"));
    element.toggleAttribute("data-tap", shown.may("spin"));
    element.style.setProperty("--legend-lines", String(looks.legend(game).length));
    wheel.setSpokes(game.wheel.map(looks.pennant));
    if (game.spin?.stops_at === showing) return;
    showing = game.spin?.stops_at;
    if (!game.spin || !spinning) return wheel.rest(game.spin?.landed ?? null);
    const left = Math.max(0, game.spin.stops_at - stage.now() - LINGER_MS);
    wheel.spinTo(game.spin.landed, stage.realMs(left));
  }

  return { element, update };
}

/**
 * What the wheel's pictures mean. Like the wheel, it is for the eye: the rules say it in full.
 * @param {WheelLooks<any>} looks
 */
export function createLegend(looks) {
  const element = el("div", { class: "words-legend", "aria-hidden": "true" });
  const showEntries = keyedList(
    element,
    (/** @type {ReturnType<typeof looks.legend>[0]} */ { words }) => words,
    (entry) => ({ element: el("span", {}, icon(entry.icon), entry.words) }),
  );

  /** @param {Shown} shown */
  function update(shown) {
    element.hidden = !hasWheel(shown, looks);
    showEntries(looks.legend(shown.game));
  }

  return { element, update };
}

/**
 * @param {Shown} shown
 * @param {WheelLooks<any>} looks
 */
export function hasWheel({ game, spinning }, looks) {
  return spinning || (game.step !== "reveal" && looks.shows(game));
}
