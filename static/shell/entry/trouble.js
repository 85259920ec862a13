import { button, el } from "../../dom.js";
import { bollard } from "../../scene/cast.js";
import { text } from "../../text/shell.js";
import { root } from "../address.js";
import { layOutEntry } from "./layout.js";

/**
 * @param {string} cause
 * @param {string} [message] The server's own words.
 */
export function createTroubleScreen(cause, message) {
  const { title, advice, verb = text.tryAgain } = text.trouble[cause] ?? text.trouble.other;
  const ways = el(
    "div",
    { class: "button-row" },
    el("a", { class: "button quiet", href: root.href }, text.home),
    button("primary", () => location.reload(), verb),
  );
  return { element: layOutEntry(bollard(), title, el("p", {}, advice ?? message), ways) };
}
