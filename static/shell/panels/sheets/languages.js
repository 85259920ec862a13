/** @import { Session } from "../../net/session.js" */

import { text } from "../../../text/shell.js";
import { createLanguageSwitch } from "../../widgets/languages.js";
import { openSheet } from "../../widgets/sheets.js";

/** For the TV, which has no menu. @param {Session} session */
export function openLanguages(session) {
  openSheet(session, text.language, () => ({ element: createLanguageSwitch() }));
}
