// The choice between mixing the room's packs in with the other puzzles, and playing only them.

/** @import { Session } from "../shell/net/session.js" */

import { el } from "../dom.js";
import { followTruth } from "../shell/widgets/choice.js";
import { text } from "../text/packs-own.js";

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

/**
 * It changes the room at once. Mixing the packs in ends a running order.
 * @param {Session} session
 */
export function createMixSwitch(session) {
  const { element, set } = createMixChoice((only_packs) => {
    truth.after(session.act({ kind: "configure", settings: { only_packs, in_order: false } }));
  });
  const truth = followTruth(set);
  return { element, update: () => truth.set(session.current().room.settings.only_packs) };
}
