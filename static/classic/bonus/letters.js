import { el } from "../../dom.js";
import { text } from "../../text/classic.js";

/** @import { ClassicBonus } from "../../wire.js" */

/** The letters that were given, those picked, and a hook for each pick to come. */
export function createLetters() {
  const given = el("dd");
  const picks = el("dd", { class: "classic-picks" });
  const element = el(
    "dl",
    { class: "classic-letters card" },
    el("dt", {}, text.bonus.given),
    given,
    el("dt", {}, text.bonus.picks),
    picks,
  );

  /** @param {ClassicBonus} game */
  function update(game) {
    element.hidden = game.step === "reveal";
    given.replaceChildren(...tags(game.given));
    picks.replaceChildren(
      ...tags(game.picks),
      ...hooks(game.consonants_left, "consonant"),
      ...hooks(game.vowels_left, "vowel"),
    );
    picks.classList.toggle("dark", game.step === "picking");
  }

  return { element, update };
}

/** @param {string} letters */
function tags(letters) {
  return [...letters].map((letter) => el("b", {}, letter));
}

/** @type {(count: number, kind: "consonant" | "vowel") => HTMLElement[]} */
function hooks(count, kind) {
  const attributes = { class: kind, role: "img", "aria-label": text.bonus[kind] };
  return Array.from({ length: count }, () => el("i", attributes));
}
