/** @import { Refusal } from "../net/http.js" */
/** @import { Session } from "../net/session.js" */

import { el } from "../../dom.js";
import { marram } from "../../scene/cast.js";
import { text } from "../../text/shell.js";
import { place } from "../address.js";
import { createForm } from "../widgets/form.js";
import { layOutEntry } from "./layout.js";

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
  if (refusal && refusal.code !== "password_required") {
    form.showProblem(refusal.code === "frame_too_large" ? text.passwordTooLong : refusal.message);
  }
  const lostSeat = refusal?.code === "password_required" && refusal.reason !== refusal.code;
  const line = el("p", {}, lostSeat ? refusal.message : text.askForPassword);
  // The host may be keeping the code off the TV, which cannot know until it is let in.
  const title = text.roomIsLocked(place.tv ? null : session.code);
  return { element: layOutEntry(marram(), title, line, form.element) };
}
