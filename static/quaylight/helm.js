import { el } from "../dom.js";
import { icon } from "../scene/icons.js";
import { createWheel } from "../scene/wheel.js";
import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { QuaylightSpoke } from "../wire.js" */
/** @import { Shown } from "./game.js" */

/** The wheel stops a little early, so that it can be read before a phone's letters cover it. */
const LINGER_MS = 500;
const PENNANTS = /** @type {const} */ ({
  squall: { tone: "ink", icon: "squall" },
  drift: { tone: "plum", icon: "drift" },
  spyglass: { tone: "coral", icon: "spyglass" },
  high_tide: { tone: "glass", icon: "tide" },
});

/**
 * The wheel, in a round. A tap on it is a spin too.
 * @param {Stage} stage
 */
export function createHelm(stage) {
  /** @type {Shown | undefined} */
  let latest;
  /** @type {number | undefined} When the spin that the wheel shows stops. */
  let showing;

  const wheel = createWheel();
  const onclick = () => latest?.may("spin") && stage.act({ kind: "spin" }, latest.seat);
  const element = el("div", { class: "quay-helm", onclick }, wheel.element);

  /** @param {Shown} shown */
  function update(shown) {
    latest = shown;
    const { game, spinning } = shown;
    element.hidden = !hasWheel(shown);
    element.classList.toggle("ready", shown.may("spin"));
    wheel.setSpokes(game.wheel.map(pennantOf));
    if (game.spin?.stops_at === showing) return;
    showing = game.spin?.stops_at;
    if (!game.spin || !spinning) return wheel.rest(game.spin?.landed ?? null);
    const left = Math.max(0, game.spin.stops_at - stage.now() - LINGER_MS);
    wheel.spinTo(game.spin.landed, stage.realMs(left));
  }

  return { element, update };
}

/** What the wheel's pictures mean. Like the wheel, it is for the eye: the rules say it in full. */
export function createLegend() {
  const kinds = /** @type {(keyof typeof PENNANTS)[]} */ (Object.keys(text.legend));
  const element = el(
    "div",
    { class: "quay-legend", "aria-hidden": "true" },
    ...kinds.map((kind) => el("span", {}, icon(PENNANTS[kind].icon), text.legend[kind])),
  );

  /** @param {Shown} shown */
  function update(shown) {
    element.hidden = !hasWheel(shown);
  }

  return { element, update };
}

/** @param {Shown} shown */
function hasWheel({ game }) {
  return game.phase === "round" && game.step !== "reveal";
}

/** @param {QuaylightSpoke} spoke */
function pennantOf(spoke) {
  if (spoke.kind !== "pearls") return { label: text.spokes[spoke.kind], ...PENNANTS[spoke.kind] };
  const tone = /** @type {"lantern" | "paper"} */ (spoke.value >= 5 ? "lantern" : "paper");
  return { label: String(spoke.value), tone };
}
