// The switch that makes the room's packs a running order.

/** @import { Session } from "../shell/net/session.js" */

import { el } from "../dom.js";
import { followTruth } from "../shell/widgets/choice.js";
import { text } from "../text/packs-own.js";

/** @param {Session} session */
export function playsInOrder(session) {
  const { in_order, only_packs } = session.current().room.settings;
  return in_order && only_packs;
}

/** @param {(inOrder: boolean) => void} onChange */
export function createOrderChoice(onChange) {
  const box = el("input", { type: "checkbox" });
  box.onchange = () => onChange(box.checked);
  const words = el("span", {}, el("strong", {}, text.inOrder), el("small", {}, text.inOrderMeans));
  return {
    element: el("label", { class: "packs-order" }, box, words),
    /** @param {boolean} inOrder */
    set(inOrder) {
      box.checked = inOrder;
    },
  };
}

/** It changes the room at once. @param {Session} session */
export function createOrderSwitch(session) {
  const { element, set } = createOrderChoice((inOrder) => {
    const settings = inOrder ? { in_order: true, only_packs: true } : { in_order: false };
    truth.after(session.act({ kind: "configure", settings }));
  });
  const truth = followTruth(set);
  return { element, update: () => truth.set(playsInOrder(session)) };
}
