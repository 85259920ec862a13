import { el } from "../../dom.js";
import { text } from "../../text/classic.js";
import { isLit } from "../../words/phrase/alphabet.js";
import { drawEnvelope } from "./envelope.js";

/** @import { Shown } from "../game.js" */

/** Under the sealed envelope: the letters given, those picked, and a hook for each pick to come. */
export function createLetters() {
  const given = el("dd");
  const picks = el("dd");
  const list = el(
    "dl",
    { class: "classic-letters card" },
    el("dt", {}, text.bonus.given),
    given,
    el("dt", {}, text.bonus.picks),
    picks,
  );
  const element = el("div", { class: "classic-bonus essential" }, drawEnvelope(), list);

  /** @param {Shown} shown */
  function update({ game }) {
    element.hidden = game.phase !== "bonus" || game.step === "reveal";
    if (game.phase !== "bonus") return;
    given.replaceChildren(...tags(game, game.given));
    picks.replaceChildren(
      ...tags(game, game.picks),
      ...hooks(game.consonants_left, "consonant"),
      ...hooks(game.vowels_left, "vowel"),
    );
  }

  return { element, update };
}

/** @type {(game: Shown["game"], letters: string) => HTMLElement[]} */
function tags(game, letters) {
  return [...letters].map((letter) => el("b", { class: isLit(game, letter) && "lit" }, letter));
}

/** @type {(count: number, kind: "consonant" | "vowel") => HTMLElement[]} */
function hooks(count, kind) {
  const attributes = { class: kind, role: "img", "aria-label": text.bonus[kind] };
  return Array.from({ length: count }, () => el("i", attributes));
}
