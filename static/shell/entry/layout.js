/** @import { Child } from "../../dom.js" */

import { el } from "../../dom.js";

/**
 * The shape of every screen that stands between a device and the room.
 * @param {Element} figure
 * @param {string} title
 * @param {Child[]} content
 */
export function layOutEntry(figure, title, ...content) {
  return el(
    "main",
    { class: "entry" },
    el("div", { class: "entry-figure" }, figure),
    el("div", { class: "card paper stack" }, el("h1", {}, title), ...content),
  );
}
