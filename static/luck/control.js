import { button } from "../dom.js";

/**
 * A button that is never `disabled`, which would throw a keyboard's focus away at every spin.
 * @param {string} look Its classes.
 * @param {() => void} press
 * @param {import("../dom.js").Child[]} content
 */
export function createSteadyButton(look, press, ...content) {
  let enabled = false;
  const element = button(look, () => enabled && press(), ...content);
  return {
    element,
    /** @param {boolean} open */
    enable(open) {
      enabled = open;
      element.setAttribute("aria-disabled", String(!open));
    },
  };
}
