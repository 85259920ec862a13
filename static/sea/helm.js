import { el } from "../dom.js";
import { createWheel } from "../scene/wheel.js";

/** @import { Stage } from "../games.js" */

const PENNANTS = /** @type {const} */ (["paper", "coral", "glass", "lantern"]);

/**
 * The wheel, which comes up over the chart to be spun.
 * @param {Stage} stage
 */
export function createHelm(stage) {
  const wheel = createWheel();
  const element = el("div", { class: "sea-helm", hidden: true }, wheel.element);

  /** @param {boolean} wanted */
  function show(wanted) {
    element.hidden = !wanted;
  }

  return {
    element,
    show,

    /** Puts it away, with no result on it. @param {number[]} numbers */
    stow(numbers) {
      wheel.setSpokes(
        numbers.map((number, spoke) => ({
          label: String(number),
          tone: PENNANTS[spoke % PENNANTS.length],
        })),
      );
      wheel.rest(null);
      show(false);
    },

    /** @type {(spoke: number, ms: number) => Promise<void>} */
    async spin(spoke, ms) {
      show(true);
      stage.setSuspense(true);
      await wheel.spinTo(spoke, ms);
      stage.setSuspense(false);
    },
  };
}
