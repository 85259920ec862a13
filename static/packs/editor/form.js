// The fields of the puzzle that is being typed.

/** @import { PackEntry } from "../../wire.js" */
/** @import { Actions, RowView } from "./row.js" */

import { button, el, setText } from "../../dom.js";
import { text } from "../../text/packs-editor.js";
import { wordsFor } from "../findings.js";
import { createLanguageOffer } from "../language.js";
import { createRopes } from "./ropes.js";

/**
 * @param {PackEntry} row
 * @param {Actions & { moveTo: (place: number) => void }} actions
 */
export function createForm(row, { type, remove, add, open, moveTo, setLanguage }) {
  let isLast = false;
  const problem = el("p", { id: "packs-row-problem", class: "problem", role: "status" });
  const answer = createField("answer", () => category.focus());
  const category = createField("category", () => clue.focus());
  const clue = createField("clue", () => (isLast ? add() : closeAndKeepFocus()));
  const ropes = createRopes();
  const offer = createLanguageOffer((language) => {
    setLanguage(language);
    answer.focus();
  });
  const place = el("input", { type: "number", inputmode: "numeric", min: 1, required: true });
  const mover = el(
    "form",
    { class: "packs-mover", onsubmit },
    el("label", {}, text.place, place),
    el("button", { class: "quiet" }, text.move),
  );
  const element = el(
    "div",
    { class: "packs-form" },
    el("label", { class: "packs-field" }, text.labels.answer, answer),
    el("div", { class: "packs-hanging" }, ropes.element, problem, offer.element),
    el("label", { class: "packs-field" }, text.labels.category, category),
    el("label", { class: "packs-field" }, text.labels.clue, clue),
    el(
      "div",
      { class: "spread" },
      mover,
      button("quiet", () => remove(row), text.remove),
    ),
  );

  /** @type {(name: "answer" | "category" | "clue", onEnter: () => void) => HTMLInputElement} */
  function createField(name, onEnter) {
    /** @type {HTMLInputElement} */
    const field = el("input", {
      value: row[name],
      placeholder: text.examples[name],
      autocomplete: "off",
      enterkeyhint: "next",
      "aria-describedby": problem.id,
      oninput: () => type(row, { [name]: field.value }),
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing) return;
        // Or the key would go on to press whatever takes the focus.
        event.preventDefault();
        onEnter();
      },
    });
    // Or the caret would stand before the first letter.
    field.setSelectionRange(field.value.length, field.value.length);
    return field;
  }

  function closeAndKeepFocus() {
    const summary = element.parentElement?.querySelector("button");
    open(undefined);
    summary?.focus();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    moveTo(place.valueAsNumber - 1);
  }

  return {
    element,
    answer,
    /** @param {RowView} view */
    update({ index, count, trial, problem: found }) {
      isLast = index === count - 1;
      ropes.update(row, trial);
      setText(problem, found ? text.problem(wordsFor(found)) : "");
      offer.update(found ? [found] : []);
      if (place.defaultValue !== String(index + 1))
        place.value = place.defaultValue = String(index + 1);
      mover.hidden = count < 3;
    },
  };
}
