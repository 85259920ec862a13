// One puzzle in the editor: a line that sums it up, and its form while it is open.

/** @import { Language, PackEntry } from "../../wire.js" */
/** @import { Finding } from "../findings.js" */
/** @import { Checker } from "./checker.js" */

import { button, el, labelled, setText } from "../../dom.js";
import { drawing, line } from "../../scene/paper.js";
import { text } from "../../text/packs-editor.js";
import { wordsFor } from "../findings.js";
import { createForm } from "./form.js";

/**
 * @typedef {object} RowView
 * @property {PackEntry} row
 * @property {number} index
 * @property {number} count Of all the rows.
 * @property {boolean} isOpen
 * @property {boolean} isFinale
 * @property {ReturnType<Checker["trialOf"]>} trial
 * @property {Finding | undefined} problem
 */
/**
 * @typedef {object} Actions
 * @property {(row: PackEntry | undefined) => void} open
 * @property {(row: PackEntry, typed: Partial<PackEntry>) => void} type
 * @property {(row: PackEntry, to: number) => void} move
 * @property {(row: PackEntry) => void} remove
 * @property {() => void} add
 * @property {(language: Language) => void} setLanguage
 */
/** @typedef {"summary" | "up" | "down" | "answer"} Control */

/**
 * @param {PackEntry} row
 * @param {Actions & { reveal: (row: PackEntry, control: Control) => void }} actions
 */
export function createRow(row, actions) {
  let index = 0;
  /** @type {ReturnType<typeof createForm> | undefined} */
  let form;

  const [number, answer, about] = [el("b"), el("strong"), el("small")];
  const finale = el("span", { class: "chip packs-finale" }, text.finale);
  const used = el("span", { class: "chip" }, text.used);
  const words = el("span", {}, answer, about, el("span", {}, finale, used));
  const summary = button(
    "quiet bare packs-summary",
    () => actions.open(form ? undefined : row),
    number,
    words,
  );
  // Its words change with every key, but what a tap on it does stays the same.
  summary.dataset.means = "open";
  const up = button("quiet bare", () => moveTo(index - 1, "up"), arrow("m5 15 7-7 7 7"));
  const down = button("quiet bare", () => moveTo(index + 1, "down"), arrow("m5 9 7 7 7-7"));
  const problem = el("p", { class: "problem" });
  const element = el("li", {}, el("div", { class: "packs-row-head" }, summary, up, down), problem);

  /** @type {(place: number, control: Control) => void} */
  function moveTo(place, control) {
    actions.move(row, place);
    actions.reveal(row, control);
  }

  return {
    element,
    /** @param {Control} control */
    focus(control) {
      element.scrollIntoView({ block: "nearest" });
      ({ summary, up, down, answer: form?.answer })[control]?.focus();
    },
    /** @param {RowView} view */
    update(view) {
      index = view.index;
      setText(number, index + 1);
      setText(answer, row.answer.trim() || text.noAnswer);
      setText(about, text.about(row));
      setText(problem, view.problem && !view.isOpen ? text.problem(wordsFor(view.problem)) : "");
      finale.hidden = !view.isFinale;
      used.hidden = !row.used;
      summary.setAttribute("aria-expanded", String(view.isOpen));
      labelled(text.moveUp(index), up).setAttribute("aria-disabled", String(index === 0));
      labelled(text.moveDown(index), down).setAttribute(
        "aria-disabled",
        String(index === view.count - 1),
      );
      element.classList.toggle("packs-flawed", Boolean(view.problem));
      if (view.isOpen && !form) {
        form = createForm(row, { ...actions, moveTo: (place) => moveTo(place, "summary") });
        element.append(form.element);
      } else if (!view.isOpen) {
        form?.element.remove();
        form = undefined;
      }
      form?.update(view);
    },
  };
}

/** @param {string} path */
const arrow = (path) => drawing("icon", "0 0 24 24", line(path, "text", 2.6));
