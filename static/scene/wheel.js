import { el } from "../dom.js";
import { text } from "../text/scene.js";
import { animate, pop, prefersStillness } from "./motion.js";
import { play } from "./sound.js";
import { drawHub, drawLamp, drawWheel } from "./wheel-parts.js";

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

const MS_PER_TURN = 1300;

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
    rotor.style.transform = `rotate(${degrees}deg)`;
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

  /** @type {(index: number, ms: number) => void} */
  function whirl(index, ms) {
    const spin = stop;
    const from = angle;
    const shortest = (((-index * step() - from) % 360) + 360) % 360;
    const travel = shortest + 360 * Math.max(1, Math.floor(ms / MS_PER_TURN));
    const began = performance.now();
    const frame = () => {
      if (stop !== spin) return;
      const passed = Math.round(angle / step());
      turnTo(from + swing(Math.min(1, (performance.now() - began) / ms), travel, step()));
      if (Math.round(angle / step()) !== passed) {
        play("tick");
        animate(lamp, ["rotate(-11deg)", "rotate(3deg)", "none"], { duration: 260 });
      }
      requestAnimationFrame(frame);
    };
    frame();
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
        // A hidden tab gets no frames, so a timer ends the spin.
        const timer = setTimeout(() => {
          stop?.();
          if (element.isConnected) play("pop");
          pop(hub);
        }, ms);
        stop = () => {
          stop = null;
          clearTimeout(timer);
          element.classList.remove("turning");
          settle();
          resolve();
        };
        if (ms > 0 && !prefersStillness()) whirl(index, ms);
      });
    },
  };
}

/**
 * Degrees turned at `time`, from 0 to 1: a heave backwards, a long coast, and a last rock that
 * stays under half a spoke, so the lamp never points past the result.
 * @type {(time: number, travel: number, step: number) => number}
 */
function swing(time, travel, step) {
  const heave = Math.sin(Math.PI * Math.min(1, time / 0.16));
  const coast = 1 - (1 - Math.max(0, (time - 0.06) / 0.94) ** 1.25) ** 3;
  const rock = Math.sin(Math.PI * time ** 7);
  return travel * coast + step * (0.3 * rock - 0.4 * heave);
}
