// The draft's rows, a page at a time. A long pack can also be searched.

/** @import { PackEntry } from "../../wire.js" */
/** @import { Checker } from "./checker.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Actions, Control, RowView } from "./row.js" */

import { button, el, keyedList, repeatable, setText } from "../../dom.js";
import { text } from "../../text/packs-editor.js";
import { isBlank } from "./draft.js";
import { createRow } from "./row.js";

const ROWS_A_PAGE = 25;

/**
 * @param {Draft} draft
 * @param {Checker} checker
 * @param {Actions} actions
 */
export function createRows(draft, checker, actions) {
  let page = 0;
  let hasFinale = false;
  let lastKey = 0;
  /** @type {WeakMap<PackEntry, number>} */
  const keys = new WeakMap();
  /** @type {WeakMap<PackEntry, (control: Control) => void>} */
  const focusers = new WeakMap();

  const search = el("input", {
    type: "search",
    placeholder: text.find,
    "aria-label": text.find,
    oninput: () => turnTo(0),
  });
  const range = el("p", { role: "status" });
  const earlier = repeatable(button("quiet", () => turnTo(page - 1), text.earlier));
  const later = repeatable(button("quiet", () => turnTo(page + 1), text.later));
  const pager = el(
    "div",
    { class: "stack packs-pager" },
    search,
    el("div", { class: "spread" }, earlier, range, later),
  );
  const list = el("ol", { class: "plain packs-rows", "aria-label": text.puzzles });
  const show = keyedList(list, keyOf, (/** @type {RowView} */ { row }) => {
    const made = createRow(row, { ...actions, reveal });
    focusers.set(row, made.focus);
    return made;
  });

  /** @param {RowView} view */
  function keyOf({ row }) {
    if (!keys.has(row)) keys.set(row, ++lastKey);
    return keys.get(row) ?? 0;
  }

  /** The indexes of the rows that the search finds. The open one stays, whatever is typed in it. */
  function found() {
    const sought = search.value.trim().toLowerCase();
    const all = [...draft.rows.keys()];
    if (!sought) return all;
    return all.filter((index) => {
      const { answer, category = "", clue = "" } = draft.rows[index];
      return (
        index === draft.open || `${answer}\n${category}\n${clue}`.toLowerCase().includes(sought)
      );
    });
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    const indexes = found();
    const lastPage = Math.max(0, Math.ceil(indexes.length / ROWS_A_PAGE) - 1);
    page = Math.max(0, Math.min(wanted, lastPage));
    const first = page * ROWS_A_PAGE;
    const shown = indexes.slice(first, first + ROWS_A_PAGE);
    const finale = hasFinale ? lastToPlay(draft.rows) : undefined;
    show(
      shown.map((index) => {
        const row = draft.rows[index];
        const [trial, problem] = [checker.trialOf(row), checker.problemOf(row)];
        const place = { index, count: draft.rows.length };
        return {
          row,
          ...place,
          isOpen: index === draft.open,
          isFinale: row === finale,
          trial,
          problem,
        };
      }),
    );
    pager.hidden = draft.rows.length <= ROWS_A_PAGE && !search.value;
    setText(range, text.range(first, shown.length, indexes.length));
    earlier.setAttribute("aria-disabled", String(page === 0));
    later.setAttribute("aria-disabled", String(page === lastPage));
  }

  /** Turns to a row, and puts the focus in it. @type {(row: PackEntry, control: Control) => void} */
  function reveal(row, control) {
    const index = draft.rows.indexOf(row);
    if (isBlank(row) || !found().includes(index)) search.value = "";
    turnTo(Math.floor(found().indexOf(index) / ROWS_A_PAGE));
    focusers.get(row)?.(control);
  }

  return {
    element: el("div", { class: "stack" }, pager, list),
    reveal,
    /** @param {{ hasFinale: boolean }} room */
    update(room) {
      hasFinale = room.hasFinale;
      turnTo(page);
    },
  };
}

/** @param {PackEntry[]} rows */
function lastToPlay(rows) {
  return rows.filter((row) => !row.used && !isBlank(row)).at(-1);
}
