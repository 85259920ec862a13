/** @import { GameView } from "../../wire.js" */
/** @import { Session } from "../net/session.js" */

import { text } from "../../text/shell.js";
import { confirmThen } from "../widgets/sheets.js";

/** @param {GameView | null} game */
export const isUnderWay = (game) => game !== null && game.phase !== "over";

/**
 * Goes ahead at once, or asks first if a game would be lost.
 * @param {Session} session
 * @param {() => unknown} goAhead
 */
export function unlessItEndsAGame(session, goAhead) {
  if (isUnderWay(session.current().game)) confirmThen(session, text.confirmEndGame, goAhead);
  else goAhead();
}
