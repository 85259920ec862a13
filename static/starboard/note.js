import { el } from "../dom.js";

/** It is read by one player, so it keeps to real time. */
const SHOWS_FOR_MS = 7000;

/** A slip that says what a spoke or a prize does. Taps pass through it. */
export function createNote() {
  const element = el("div", { class: "starboard-note", role: "status" });
  let timer = 0;

  function clear() {
    clearTimeout(timer);
    element.replaceChildren();
  }

  return {
    element,
    clear,

    /** @param {import("./outcomes.js").Outcome} outcome */
    explain({ icon, tone, name, about }) {
      clear();
      const mark = el("span", { class: `tone-${tone}` }, icon());
      const words = el("p", {}, el("b", {}, `${name} `), about);
      element.append(el("div", { class: "paper" }, mark, words));
      timer = setTimeout(clear, SHOWS_FOR_MS);
    },
  };
}
