// The screens that stand between a device and the room.

/** @import { Child } from "../dom.js" */
/** @import { Refusal } from "./address.js" */
/** @import { Session } from "./session.js" */

import { button, el } from "../dom.js";
import { bollard, marram } from "../scene/cast.js";
import { text } from "../text/shell.js";
import { root } from "./address.js";
import { createForm } from "./form.js";

/**
 * @param {Session} session
 * @param {Refusal} [refusal]
 */
export function createPasswordScreen(session, refusal) {
  const field = { type: "password", autofocus: true };
  const form = createForm({ label: text.password, verb: text.enter, field }, async (password) => {
    session.offerPassword(password);
    return undefined;
  });
  if (refusal && refusal.code !== "password_required") form.showProblem(refusal.message);
  const title = text.roomIsLocked(session.code);
  return { element: gate(marram(), title, el("p", {}, text.askForPassword), form.element) };
}

/**
 * @param {string} cause
 * @param {string} [message] The server's own words.
 */
export function createTroubleScreen(cause, message) {
  const { title, advice } = text.trouble[cause] ?? text.trouble.other;
  const ways = el(
    "div",
    { class: "button-row" },
    el("a", { class: "button quiet", href: root.href }, text.home),
    button("primary", () => location.reload(), text.tryAgain),
  );
  return { element: gate(bollard(), title, el("p", {}, advice ?? message), ways) };
}

/**
 * @param {Element} figure
 * @param {string} title
 * @param {Child[]} content
 */
export function gate(figure, title, ...content) {
  return el(
    "main",
    { class: "gate" },
    el("div", { class: "gate-figure" }, figure),
    el("div", { class: "card paper stack" }, el("h1", {}, title), ...content),
  );
}
