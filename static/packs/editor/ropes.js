// How an answer will hang, in small.

/** @import { PackEntry } from "../../wire.js" */
/** @import { RowView } from "./row.js" */

import { el } from "../../dom.js";
import { glyphsOf } from "../../ropes.js";
import { text } from "../../text/packs-editor.js";

export function createRopes() {
  const element = el("div", { class: "packs-ropes", role: "img" });

  return {
    element,
    /** @type {(row: PackEntry, trial: RowView["trial"]) => void} */
    update(row, trial) {
      const ropes = trial?.ropes ?? [];
      const label = ropes.length > 0 ? text.hangs(ropes) : whyBare(row, trial);
      if (label === element.getAttribute("aria-label")) return;
      element.setAttribute("aria-label", label);
      element.style.setProperty(
        "--places",
        String(Math.max(...ropes.map((rope) => glyphsOf(rope).length))),
      );
      element.replaceChildren(...(ropes.length > 0 ? ropes.map(createRope) : [label]));
    },
  };
}

/** @type {(row: PackEntry, trial: RowView["trial"]) => string} */
function whyBare({ answer }, trial) {
  if (!answer.trim()) return text.typeToHang;
  if (trial?.trouble !== undefined) return trial.trouble || text.noRopesOffline;
  return trial?.problem ? text.cannotHang : text.hanging;
}

/** @param {string} rope */
function createRope(rope) {
  const places = glyphsOf(rope).map((glyph) => (glyph === " " ? el("i") : el("span", {}, glyph)));
  return el("div", { class: "packs-rope" }, ...places);
}
