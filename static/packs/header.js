// The switch for whether a list has a header, and the choice of its row.

/** @import { PackTable } from "../wire.js" */

import { el, keyedList, setText } from "../dom.js";
import { text } from "../text/packs-own.js";

/** @param {(header: number) => void} onChange With its row, or 0 for none. */
export function createHeaderSwitch(onChange) {
  const box = el("input", { type: "checkbox", onchange });
  const words = el("span");
  const select = el("select", { "aria-label": text.headerRow, onchange });
  const showRows = keyedList(select, Number, (/** @type {number} */ row) => ({
    element: el("option", { value: row }, text.row(row)),
  }));

  function onchange() {
    onChange(box.checked ? Number(select.value) : 0);
  }

  return {
    element: el("div", { class: "packs-header" }, el("label", {}, box, words), select),
    /** @type {(table: PackTable, header: number) => void} */
    update(table, header) {
      const rows = table.rows.map(({ row }) => row);
      // While the switch is off, the row is remembered.
      const row = header || Number(select.value) || rows[0];
      showRows(rows.includes(row) ? rows : [...rows, row]);
      select.value = String(row);
      select.hidden = header === 0;
      box.checked = header > 0;
      setText(words, row === rows[0] ? text.firstRowIsHeader : text.rowIsHeader(row));
    },
  };
}
