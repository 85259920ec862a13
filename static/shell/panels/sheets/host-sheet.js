/** @import { Part, Session } from "../../net/session.js" */

import { button, el } from "../../../dom.js";
import { text } from "../../../text/shell-more.js";
import { openSheet } from "../../widgets/sheets.js";

/**
 * A sheet of settings, each of which takes effect at once. It closes if the crown moves on.
 * @param {Session} session
 * @param {string} title
 * @param {Required<Part>} panel
 */
export function openHostSheet(session, title, panel) {
  openSheet(session, title, (close) => {
    const foot = el("div", { class: "sheet-foot button-row" }, button("primary", close, text.done));
    return {
      element: el("div", {}, panel.element, foot),
      update(latest) {
        if (latest.you.powers.includes("configure")) panel.update(latest);
        else close();
      },
    };
  });
}
