// The choice between mixing the room's packs in with the other puzzles, and playing only them.

/** @import { Session } from "../shell/net/session.js" */

import { el } from "../dom.js";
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
 * Resolves to whether the room now does as was asked. Mixing the packs in ends a running order.
 * @param {Session} session
 * @param {boolean} only
 */
export async function playOnlyPacks(session, only) {
  if (only === session.current().room.settings.only_packs) return true;
  return session.act({ kind: "configure", settings: { only_packs: only, in_order: false } });
}
