// The top of a list as a table, with a picker over each column for what it holds.

/** @import { PackTable } from "../wire.js" */
/** @import { Layout, Role } from "./layout.js" */

import { el, keyedList } from "../dom.js";
import { text } from "../text/packs-own.js";
import { columnAt, ROLES, roleOf } from "./layout.js";

/** @typedef {{ column: string, role: Role | undefined }} Column */

/** @param {(column: string, role: Role | undefined) => void} onPick */
export function createColumns(onPick) {
  const [pickers, body] = [el("tr"), el("tbody")];
  // It scrolls, so a keyboard must be able to reach it.
  const element = el(
    "div",
    { class: "packs-columns", role: "group", tabindex: 0, "aria-label": text.file },
    el("table", {}, el("thead", {}, pickers), body),
  );
  const showPickers = keyedList(
    pickers,
    (/** @type {Column | null} */ each) => each?.column ?? "",
    (each) => (each ? createPicker(each.column) : { element: el("td") }),
  );

  /** @param {string} column */
  function createPicker(column) {
    const select = el(
      "select",
      { "aria-label": text.column(column) },
      ...ROLES.map((value) => el("option", { value }, text.roles[value])),
      el("option", { value: "" }, text.leaveOut),
    );
    select.onchange = () => onPick(column, ROLES.at(select.selectedIndex));
    const cell = el("th", { scope: "col" }, el("small", {}, column), select);
    return {
      element: cell,
      /** @param {Column | null} latest */
      update(latest) {
        const role = latest?.role ?? "";
        cell.dataset.role = role;
        if (select.value !== role) select.value = role;
      },
    };
  }

  return {
    element,
    /** @type {(table: PackTable, layout: Layout) => void} */
    update(table, layout) {
      const columns = Array.from({ length: table.columns }, (_, index) => {
        const column = columnAt(index);
        return { column, role: roleOf(layout, column) };
      });
      element.style.setProperty("--columns", String(table.columns));
      // The corner stands over the rows' numbers.
      showPickers([null, ...columns]);
      body.replaceChildren(...table.rows.map((row) => createRow(row, columns, layout.header)));
    },
    /** In a wide table, they may be out of sight. */
    scrollToAnswers() {
      const answers = pickers.querySelector("[data-role=answer]")?.getBoundingClientRect();
      const { right } = element.getBoundingClientRect();
      if (answers) element.scrollLeft += Math.max(0, answers.right - right);
    },
  };
}

/** @type {(row: PackTable["rows"][number], columns: Column[], header: number) => Element} */
function createRow({ row, cells }, columns, header) {
  const isRead = row > header;
  return el(
    "tr",
    { class: row === header && "packs-header-row" },
    el("th", { scope: "row" }, String(row)),
    ...columns.map(({ role }, index) => el("td", { "data-role": isRead && role }, cells[index])),
  );
}
