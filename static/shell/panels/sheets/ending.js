/** @import { Session } from "../../net/session.js" */

import { text } from "../../../text/shell-sheets.js";
import { isUnderWay } from "../../games/ending.js";
import { confirmThen } from "../../widgets/sheets.js";

/**
 * Goes ahead at once, or asks first if a game would be lost.
 * @param {Session} session
 * @param {() => unknown} goAhead
 */
export function unlessItEndsAGame(session, goAhead) {
  if (isUnderWay(session.current().game)) confirmThen(session, text.confirmEndGame, goAhead);
  else goAhead();
}
