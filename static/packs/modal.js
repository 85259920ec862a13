// Dialogs that exist only while they are open.

import { el } from "../dom.js";
import { text } from "../text/packs.js";

/**
 * @param {string} heading
 * @param {Node[]} content
 */
export function openModal(heading, ...content) {
  const attributes = { class: "packs-dialog", "aria-label": heading };
  const dialog = el("dialog", attributes, el("h2", {}, heading), ...content);
  /** @type {Promise<string>} What was given to `close`, or nothing after Escape. */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, closed };
}

/**
 * @param {string} question
 * @param {string} warning
 * @param {string} yes
 */
export async function confirmed(question, warning, yes) {
  const buttons = el(
    "div",
    { class: "packs-buttons" },
    el("button", { class: "quiet", onclick: () => dialog.close() }, text.cancel),
    el("button", { class: "danger", onclick: () => dialog.close("yes") }, yes),
  );
  const { dialog, closed } = openModal(question, el("p", {}, warning), buttons);
  return (await closed) === "yes";
}
