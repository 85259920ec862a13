/** @import { Part, Session } from "./session.js" */

import { button, el, labelled } from "../dom.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/shell.js";

/**
 * Opens a modal dialog, and keeps what is in it up to date until it closes.
 * @param {Session} session
 * @param {string} title
 * @param {(close: () => void) => Part} createContent
 */
export function openSheet(session, title, createContent) {
  const dialog = labelled(title, el("dialog", { class: "sheet" }));
  const close = () => dialog.close();
  const content = createContent(close);
  const opened = new AbortController();
  dialog.append(
    el(
      "div",
      { class: "sheet-head" },
      el("h2", {}, title),
      labelled(text.close, button("quiet bare", close, icon("cross"))),
    ),
    el("div", { class: "sheet-body" }, content.element),
    el("div", { class: "toast-holder", role: "alert" }),
  );
  // The dialog has no padding, so a press on the dialog itself is a press on its backdrop.
  let pressedOutside = false;
  dialog.onpointerdown = ({ target }) => {
    pressedOutside = target === dialog;
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog && pressedOutside) close();
  };
  dialog.onclose = () => {
    opened.abort();
    dialog.remove();
  };
  content.update?.(session.current());
  session.subscribe((latest) => content.update?.(latest), opened.signal);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/**
 * Asks before something that cannot be undone.
 * @param {Session} session
 * @param {{ title: string, warning: string, verb: string }} words
 * @param {() => unknown} goAhead
 */
export function confirmThen(session, { title, warning, verb }, goAhead) {
  openSheet(session, title, (close) => {
    const agree = () => {
      close();
      goAhead();
    };
    const answers = [button("quiet", close, text.cancel), button("danger", agree, verb)];
    const row = el("div", { class: "button-row" }, ...answers);
    return { element: el("div", { class: "stack" }, el("p", {}, warning), row) };
  });
}
