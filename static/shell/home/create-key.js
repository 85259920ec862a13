// Shown only by a server that was started with --create-key.

import { el, setText } from "../../dom.js";
import { text } from "../../text/shell-create-key.js";

export function createKeyBox() {
  const note = el("p", { id: "create-key-note", role: "alert" });
  const input = el("input", {
    id: "create-key",
    // The screen may be a TV. A password manager can keep the key, which the page does not.
    type: "password",
    autocomplete: "current-password",
    enterkeyhint: "done",
    "aria-describedby": note.id,
    oninput: () => say(text.hint),
  });

  /** @param {string} words */
  function say(words, isProblem = false) {
    setText(note, words);
    note.className = isProblem ? "problem" : "";
    input.setAttribute("aria-invalid", String(isProblem));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!input.value) return;
    say(text.next);
    element.nextElementSibling?.querySelector("button")?.focus();
  }

  const label = el("label", { for: input.id }, text.label);
  const element = el("form", { class: "card paper create-key", onsubmit }, label, input, note);
  say(text.hint);
  return {
    element,
    key: () => input.value,
    /** @param {string} message */
    showProblem(message) {
      say(message, true);
      input.focus();
      input.select();
      element.scrollIntoView({ block: "center" });
    },
  };
}
