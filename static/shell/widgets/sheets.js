/** @import { RoomAction } from "../../wire.js" */
/** @import { Part, Session } from "../net/session.js" */

import { button, el, labelled } from "../../dom.js";
import { closeDialogs, createDialog } from "../../scene/dialog.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/shell.js";

/**
 * Opens a modal dialog, and keeps what is in it up to date until it closes.
 * @param {Session} session
 * @param {string} title
 * @param {(close: () => void) => Part} createContent
 */
export function openSheet(session, title, createContent) {
  const { element, open, close } = createDialog({ class: "sheet", "aria-label": title });
  const content = createContent(close);
  element.append(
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
  element.onpointerdown = ({ target }) => {
    pressedOutside = target === element;
  };
  element.onclick = ({ target }) => {
    if (target === element && pressedOutside && !holdsWork) close();
  };
  // A tap beside a field is how a phone's keyboard is put away.
  let holdsWork = false;
  element.oninput = () => {
    holdsWork = true;
  };
  content.update?.(session.current());
  const closed = open(document.body);
  session.onRedraw((latest) => content.update?.(latest), closed);
  return { element, close, closed };
}

/**
 * Closes every sheet at the tap, since one left open until the server answers invites a second.
 * @param {Session} session
 * @param {RoomAction} action
 */
export function closeAndAct(session, action) {
  closeDialogs();
  session.act(action);
}

/**
 * Asks before something that cannot be undone.
 * @param {Session} session
 * @param {{ title: string, warning: string, verb: string }} words
 * @param {() => unknown} goAhead
 * @param {{ verb: string, goAhead: () => unknown }} [otherWay]
 */
export function confirmThen(session, { title, warning, verb }, goAhead, otherWay) {
  openSheet(session, title, (close) => {
    const agreements = [{ verb, goAhead }, ...(otherWay ? [otherWay] : [])].map((way) => {
      const agree = () => {
        close();
        way.goAhead();
      };
      return button("danger", agree, way.verb);
    });
    const answers = [button("quiet", close, text.cancel), ...agreements];
    const row = el("div", { class: "button-row" }, ...answers);
    return { element: el("div", { class: "stack" }, el("p", {}, warning), row) };
  });
}
