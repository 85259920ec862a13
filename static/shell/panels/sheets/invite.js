/** @import { Session } from "../../net/session.js" */

import { text } from "../../../text/shell-sheets.js";
import { openSheet } from "../../widgets/sheets.js";
import { createInvite } from "../invite.js";

/** @param {Session} session */
export function openInvite(session) {
  openSheet(session, text.invite, () => createInvite(session.code, false));
}
