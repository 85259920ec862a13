/** @import { RoomView } from "../../wire.js" */
/** @import { Session } from "../net/session.js" */

import { withSheets } from "./later.js";

/** @param {RoomView} room */
export const lacksPuzzles = (room) => room.puzzles.left < room.puzzles_needed;

/** The seats that a game would be started with. @param {RoomView} room */
export const playersOf = (room) => room.seats.filter(({ id }) => id !== room.presenter);

/**
 * Starts the game, first asking who plays if there are more seats than places.
 * @param {Session} session
 */
export function startGame(session) {
  const { room } = session.current();
  const { most } = room.places;
  if (most !== null && playersOf(room).length > most)
    withSheets((it) => it.openLineUp(session, most));
  else session.act({ kind: "start" });
}
