// What would become of a list: its first puzzles, the rows left out, and what was assumed.

/** @import { PackPreview } from "../wire.js" */

import { el } from "../dom.js";
import { text } from "../text/packs-own.js";
import { notesOn, wordsFor } from "./findings.js";

/** @param {PackPreview} pack */
export const isPlayable = (pack) => pack.puzzle_count > 0 && pack.same_as === null;

/** @param {PackPreview} pack */
export function summaryOf(pack) {
  return el(
    "div",
    { class: "stack" },
    isPlayable(pack) && samples(pack),
    pack.problem_count > 0 && problems(pack),
    pack.notes.length > 0 && notes(pack),
  );
}

/** @param {PackPreview} pack */
function samples({ puzzles: first, puzzle_count, table: file }) {
  // Under the file's own rows, one is enough to show what they become.
  const puzzles = first.slice(0, file ? 1 : undefined);
  const rows = puzzles.map(({ category, answer, clue }) =>
    el(
      "tr",
      {},
      el("td", {}, category),
      el("td", {}, answer, clue && el("small", {}, text.clue(clue))),
    ),
  );
  const table = el(
    "table",
    {},
    el(
      "thead",
      {},
      el("tr", {}, el("th", {}, text.roles.category), el("th", {}, text.roles.answer)),
    ),
    el("tbody", {}, ...rows),
  );
  return el("div", { class: "packs-samples paper" }, table, more(puzzle_count - puzzles.length));
}

/** @param {PackPreview} pack */
function problems({ problems, problem_count }) {
  const title = text.problems(problem_count);
  const items = problems.map((problem) =>
    el("li", {}, el("strong", {}, text.row(problem.row)), " ", el("span", {}, wordsFor(problem))),
  );
  return el(
    "div",
    { class: "packs-problems" },
    el("h4", {}, title),
    // It scrolls, so a keyboard must be able to reach it.
    el("ul", { class: "plain", tabindex: 0, "aria-label": title }, ...items),
    more(problem_count - problems.length),
  );
}

/** @param {PackPreview} pack */
function notes(pack) {
  const lines = notesOn(pack).map((note) => el("p", {}, note));
  return el("div", { class: "packs-notes" }, el("h4", {}, text.notes), ...lines);
}

/** @param {number} count */
function more(count) {
  return count > 0 && el("p", { class: "packs-more" }, text.more(count));
}
