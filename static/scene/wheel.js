import { el } from "../dom.js";
import { text } from "../text/scene.js";
import { pop, prefersStillness } from "./motion.js";
import { play } from "./sound.js";
import { drawHub, drawLamp, drawWheel } from "./wheel-parts.js";
import { planSpin } from "./wheel-spin.js";

/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} Spoke
 * @property {string} label Beside an icon, one of more than three characters shows only on the hub.
 * @property {"paper" | "lantern" | "coral" | "glass" | "plum" | "ink"} [tone]
 * @property {string} [name] What a screen reader says, if the label is not enough.
 * @property {IconName | (() => SVGElement)} [icon] Or a drawing of the game's own, 24 units square.
 * @property {boolean} [broad] Its pennant is cut full, for a wheel of eight spokes or fewer.
 * @property {boolean} [worn] Its pennant is torn and grey.
 */

/** @param {number} degrees */
const rotation = (degrees) => `rotate(${degrees}deg)`;

/** A ship's wheel, as wide as its parent and 1.1 times as tall. Spokes count clockwise. */
export function createWheel() {
  const face = el("div", { role: "img", "aria-label": text.wheel });
  const rotor = el("div", { class: "wheel-rotor" }, face);
  const hub = el("div", { class: "wheel-hub" }, drawHub(undefined));
  const lamp = drawLamp();
  const element = el("div", { class: "wheel" }, rotor, hub, lamp);

  /** @type {readonly Spoke[]} */
  let spokes = [];
  let angle = 0;
  /** @type {number | null} */
  let result = null;
  /** @type {(() => void) | null} Ends the spin under way. */
  let stop = null;

  const step = () => 360 / (spokes.length || 1);

  /** @param {number} degrees */
  function turnTo(degrees) {
    angle = degrees;
    rotor.style.transform = rotation(degrees);
  }

  function settle() {
    const spoke = result === null ? undefined : spokes[result];
    if (result !== null) turnTo(-result * step());
    hub.replaceChildren(drawHub(spoke));
    face.setAttribute(
      "aria-label",
      spoke ? text.wheelShows(spoke.name ?? spoke.label) : text.wheel,
    );
    face.querySelectorAll(".pennant").forEach((pennant, index) => {
      pennant.classList.toggle("landed", index === result);
    });
  }

  /** Returns a way to halt it. @type {(index: number, ms: number) => () => void} */
  function whirl(index, ms) {
    const plan = planSpin({ from: angle, to: -index * step(), step: step(), ms });
    /** @type {(part: Element, poses: number[]) => Animation} */
    const turn = (part, poses) =>
      part.animate({ transform: poses.map(rotation) }, { duration: ms, fill: "forwards" });
    const movements = [turn(rotor, plan.wheel), turn(lamp, plan.lamp)];
    // Left to start with the next frame, they would be behind the timers.
    for (const movement of movements) movement.startTime = performance.now();
    const ticks = plan.knocks.map((at) => setTimeout(() => document.hidden || play("tick"), at));
    return () => {
      for (const movement of movements) movement.cancel();
      ticks.forEach(clearTimeout);
    };
  }

  return {
    element,

    /** @param {readonly Spoke[]} next */
    setSpokes(next) {
      if (JSON.stringify(next) === JSON.stringify(spokes)) return;
      spokes = next.map((spoke) => ({ ...spoke }));
      face.replaceChildren(drawWheel(spokes));
      if (!stop) settle();
    },

    /**
     * Shows a result at once, or none. A spin towards the same result is left to finish.
     * @param {number | null} index
     */
    rest(index) {
      if (index === result) return;
      result = index;
      if (stop) stop();
      else settle();
    },

    /**
     * Resolves after `ms` real milliseconds, or sooner if something else takes the wheel.
     * @param {number} index
     * @param {number} ms
     * @returns {Promise<void>}
     */
    spinTo(index, ms) {
      stop?.();
      result = null;
      settle();
      result = index;
      face.setAttribute("aria-label", text.wheelTurning);
      element.classList.add("turning");
      return new Promise((resolve) => {
        const halt = ms > 0 && !prefersStillness() ? whirl(index, ms) : undefined;
        // A hidden tab gets no frames, so a timer ends the spin.
        const timer = setTimeout(() => {
          stop?.();
          if (element.isConnected) play("pop");
          pop(hub);
        }, ms);
        stop = () => {
          stop = null;
          halt?.();
          clearTimeout(timer);
          element.classList.remove("turning");
          settle();
          resolve();
        };
      });
    },
  };
}
