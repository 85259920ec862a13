/** @import { RoomView } from "../../wire.js" */
/** @import { Session } from "../net/session.js" */

import { withSheets } from "./later.js";

/** @param {RoomView} room */
export const lacksPuzzles = (room) => room.puzzles.left < room.puzzles_needed;

/**
 * Starts the game, first asking who plays if there are more seats than places.
 * @param {Session} session
 */
export function startGame(session) {
  const { seats, places } = session.current().room;
  const { most } = places;
  if (most !== null && seats.length > most) withSheets((it) => it.openLineUp(session, most));
  else session.act({ kind: "start" });
}
