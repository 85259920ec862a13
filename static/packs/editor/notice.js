// One message above the editor's buttons, with what can be done about it.

import { el, setText } from "../../dom.js";

export function createNotice() {
  const words = el("p", { role: "alert" });
  const choices = el("div", { class: "button-row" });
  const element = el("div", { class: "packs-notice" }, words, choices);

  /** @type {(look: string, message: string, buttons: Element[]) => void} */
  function show(look, message, buttons) {
    element.dataset.look = look;
    setText(words, message);
    choices.replaceChildren(...buttons);
  }

  return {
    element,
    /** @type {(message: string, ...buttons: Element[]) => void} */
    tell: (message, ...buttons) => show("news", message, buttons),
    /** @type {(message: string, ...buttons: Element[]) => void} */
    warn: (message, ...buttons) => show("warning", message, buttons),
    clear: () => show("", "", []),
  };
}
