/** @import { ListedGame } from "./loader.js" */

import { el } from "../../dom.js";
import { text } from "../../text/shell.js";

/**
 * @param {ListedGame} game
 * @param {"h2" | "h4"} [level]
 */
export function describeGame({ card, listing }, level = "h2") {
  const facts = text.gameFacts(listing).map((fact) => el("span", { class: "chip" }, fact));
  return el(
    "div",
    { class: "blurb" },
    el("div", { class: "blurb-emblem" }, card.emblem()),
    el(level, { class: "blurb-name" }, card.name),
    el("p", { class: "soft" }, card.pitch),
    el("p", { class: "blurb-facts" }, ...facts),
  );
}
