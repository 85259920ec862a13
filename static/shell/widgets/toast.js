import { el } from "../../dom.js";

const SHOWN_MS = 3000;
const READING_MS_A_LETTER = 45;

/** It is in the page before any words are, or screen readers would miss the first. */
export const toastHolder = el("div", { class: "toast-holder", role: "alert" });

/**
 * Shows one short message at a time, and lets taps through.
 * @param {string} message
 * @param {"refusal" | "news"} [tone]
 */
export function toast(message, tone = "refusal") {
  const note = el("p", { class: `toast paper toast-${tone}` }, message);
  // A modal dialog covers and silences everything outside it.
  const sheet = [...document.querySelectorAll("dialog .toast-holder")].at(-1);
  (tone === "refusal" && sheet ? sheet : toastHolder).replaceChildren(note);
  setTimeout(() => note.remove(), SHOWN_MS + message.length * READING_MS_A_LETTER);
}
