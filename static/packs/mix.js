// The choice between mixing the room's packs in with the other puzzles, and playing only them.

import { el } from "../dom.js";
import { text } from "../text/packs.js";

let groups = 0;

/** @param {(only: boolean) => void} onChange */
export function createMixChoice(onChange) {
  const name = `packs-mix-${++groups}`;
  const mixed = el("input", { type: "radio", name, onchange: () => onChange(false) });
  const only = el("input", { type: "radio", name, onchange: () => onChange(true) });
  return {
    element: el(
      "fieldset",
      { class: "packs-mix" },
      el("legend", {}, text.mix),
      el("label", {}, mixed, text.mixIn),
      el("label", {}, only, text.onlyMine),
    ),
    /** @param {boolean} isOnly */
    set(isOnly) {
      (isOnly ? only : mixed).checked = true;
    },
  };
}
