// The switch that makes the room's packs a running order.

/** @import { Session } from "../shell/net/session.js" */

import { el } from "../dom.js";
import { text } from "../text/packs-own.js";

/** @param {Session} session */
export function playsInOrder(session) {
  const { in_order, only_packs } = session.current().room.settings;
  return in_order && only_packs;
}

/** @param {Session} session */
export function createOrderSwitch(session) {
  let changesInFlight = 0;
  const box = el("input", { type: "checkbox", onchange });
  const words = el("span", {}, el("strong", {}, text.inOrder), el("small", {}, text.inOrderMeans));

  async function onchange() {
    const settings = box.checked ? { in_order: true, only_packs: true } : { in_order: false };
    changesInFlight++;
    await session.act({ kind: "configure", settings });
    changesInFlight--;
    update();
  }

  function update() {
    if (changesInFlight === 0) box.checked = playsInOrder(session);
  }

  return { element: el("label", { class: "packs-order" }, box, words), update };
}
