import { el, labelled, repeatable } from "../dom.js";
import { createWheelPlace } from "../luck/wheel-place.js";
import { animate } from "../scene/motion.js";
import { createWheel } from "../scene/wheel.js";
import { text } from "../text/starboard.js";
import { outcomeOfPrize, outcomeOfSpoke } from "./outcomes.js";
import { drawBell } from "./pictures.js";

/** @import { StarboardView } from "../wire.js" */
/** @import { Outcome } from "./outcomes.js" */

/** How far down the wheel's box its hub lies, and how far the hub reaches, in widths. */
const HUB = { top: 0.6, radius: 0.15 };
const SWINGS = [0, 28, -26, 20, -16, 9, 0].map((degrees) => `rotate(${degrees}deg)`);

/**
 * The main wheel, and the prize wheel that takes its place after the bell.
 * @param {(outcome: Outcome) => void} explain Called with a spoke that is tapped.
 * @param {Element} note What `explain` shows, which lies over the wheel.
 */
export function createWheels(explain, note) {
  const [main, prizes] = [createExplainedWheel(explain), createExplainedWheel(explain)];
  const overlay = el("div", { class: "starboard-overlay", "aria-hidden": "true" });
  const place = createWheelPlace(main.element, prizes.element, overlay);
  place.element.append(note);
  prizes.element.classList.add("starboard-prize-wheel");

  return {
    ...place,
    main,
    prizes,

    /** @param {StarboardView} game */
    update(game) {
      const landed = game.landed && game.wheel.indexOf(game.landed);
      main.show(
        game.wheel.map((spoke) => outcomeOfSpoke(spoke, game)),
        landed,
      );
      prizes.show(
        game.prize_wheel.map((prize) => outcomeOfPrize(prize, game)),
        null,
      );
      main.element.hidden = game.phase === "prize";
      prizes.element.hidden = game.phase !== "prize";
      overlay.replaceChildren();
    },

    /** It hangs over the wheel until the next update. @param {number} ms */
    ringBell(ms) {
      const bell = drawBell();
      overlay.replaceChildren(el("div", { class: "starboard-bell" }, bell));
      animate(bell, SWINGS, { duration: ms });
    },

    /** Holds a prize up until the next update. @type {(prize: Outcome, gain: string) => void} */
    present({ icon, name }, gain) {
      const words = [el("h3", {}, name), el("b", {}, gain)];
      overlay.replaceChildren(el("div", { class: "starboard-won paper" }, icon(), ...words));
    },
  };
}

/**
 * A tap explains the spoke under the finger, and a key the next one round.
 * @param {(outcome: Outcome) => void} explain
 */
function createExplainedWheel(explain) {
  const wheel = createWheel();
  const glass = el("button", { type: "button", class: "starboard-glass", onclick: ask });
  /** @type {Outcome[]} */
  let outcomes = [];
  let underTheLamp = 0;
  let asked = -1;

  /** @param {MouseEvent} click */
  function ask(click) {
    if (wheel.element.classList.contains("turning")) return;
    asked = (click.detail === 0 ? asked + 1 : underTheLamp + spokesRound(click)) % outcomes.length;
    explain(outcomes[asked]);
  }

  /** Clockwise from the lamp. The hub shows the spoke that is under it. @param {MouseEvent} click */
  function spokesRound({ clientX, clientY }) {
    const { left, top, width } = wheel.element.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / width - HUB.top];
    if (Math.hypot(x, y) < HUB.radius) return 0;
    return Math.round((Math.atan2(x, -y) / (2 * Math.PI) + 1) * outcomes.length);
  }

  return {
    element: el(
      "div",
      { class: "starboard-wheel" },
      wheel.element,
      labelled(text.explainSpoke, repeatable(glass)),
    ),

    /** @type {(all: Outcome[], result: number | null) => void} */
    show(all, result) {
      outcomes = all;
      underTheLamp = result ?? underTheLamp;
      wheel.setSpokes(all.map((outcome) => ({ ...outcome, broad: true })));
      wheel.rest(result);
    },

    /** @type {(outcome: Outcome, ms: number) => Promise<void>} */
    spinTo({ name }, ms) {
      underTheLamp = outcomes.findIndex((outcome) => outcome.name === name);
      return wheel.spinTo(underTheLamp, ms);
    },
  };
}
