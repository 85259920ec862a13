/** @import { Part, Session } from "../net/session.js" */

import { el, setText } from "../../dom.js";
import { createCountdown } from "../../scene/countdown.js";
import { text } from "../../text/shell.js";

/**
 * Shows everyone that the game is waiting for an offline player, and for how long.
 * @param {Session} session
 * @returns {Required<Part>}
 */
export function createAbsenceStrip(session) {
  const line = el("span", { role: "status" });
  const countdown = createCountdown(session.clock);
  const element = el("div", { class: "absence", hidden: true }, line);

  return {
    element,
    update({ room: { absence } }) {
      // That the turn has passed would tell how a spin ends.
      element.hidden = !absence || session.inSuspense();
      setText(line, absence ? text.waitingForAbsent(session.nameOf(absence.seat)) : "");
      if (!absence) countdown.element.remove();
      else if (!countdown.element.isConnected) element.append(countdown.element);
      countdown.set(
        absence && { deadline: absence.until, duration: absence.until - absence.since },
      );
    },
  };
}
