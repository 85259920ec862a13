// What the server made of a pack, and the last choices before it is added.

/** @import { PackPreview } from "../wire.js" */

import { button, el } from "../dom.js";
import { bindDraft } from "../drafts.js";
import { text } from "../text/packs-own.js";
import { createMixChoice } from "./mix.js";

/**
 * @param {PackPreview} pack
 * @param {object} options
 * @param {boolean} options.only
 * @param {number} options.longestName
 * @param {string} options.nameDraft Where a name typed for it is kept.
 * @param {(choice: { name: string, only: boolean }) => void} options.onConfirm
 * @param {() => void} options.onBack
 */
export function createPreview(pack, { only, longestName, nameDraft, onConfirm, onBack }) {
  const playable = pack.puzzle_count > 0 && pack.same_as === null;
  const finding = pack.same_as === null ? text.found(pack) : text.sameAs(pack.same_as);
  const heading = el("h3", { tabindex: -1 }, finding);
  const name = el("input", { value: pack.name, maxlength: longestName, autocomplete: "off" });
  bindDraft(name, nameDraft);
  const mix = createMixChoice((chosen) => {
    only = chosen;
  });
  mix.set(only);

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    onConfirm({ name: name.value, only });
  }

  const element = el(
    "form",
    { class: "stack", onsubmit },
    heading,
    playable && samples(pack),
    pack.problem_count > 0 && problems(pack),
    pack.notes.length > 0 && notes(pack),
    playable && el("label", { class: "packs-field" }, text.name, name),
    playable && mix.element,
    el(
      "div",
      { class: "sheet-foot" },
      button("quiet", onBack, text.back),
      playable && el("button", { class: "primary" }, text.confirm(pack.puzzle_count)),
    ),
  );
  return { element, focus: () => heading.focus() };
}

/** @param {PackPreview} pack */
function samples({ puzzles, puzzle_count }) {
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
  const items = problems.map(({ row, message }) =>
    el("li", {}, el("strong", {}, text.row(row)), " ", el("span", {}, message)),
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
function notes({ notes }) {
  const lines = notes.map((note) => el("p", {}, note));
  return el("div", { class: "packs-notes" }, el("h4", {}, text.notes), ...lines);
}

/** @param {number} count */
function more(count) {
  return count > 0 && el("p", { class: "packs-more" }, text.more(count));
}
