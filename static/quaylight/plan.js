import { hasRunningOrder } from "../games.js";

/** @import { RoomView } from "../wire.js" */
/** @import { Shown } from "./game.js" */

/** @param {RoomView} room */
export function hasFinale(room) {
  return hasRunningOrder(room) || (room.settings.parts?.lighthouse ?? true);
}

/**
 * Whether the host has set the order of play, so that no words can count on the usual one.
 * @param {Shown} shown
 */
export function hasOwnOrder({ game, room }) {
  return game.in_order || room.settings.parts !== null;
}

/**
 * Whether the game is already the keeper's. It is not, if the host picked them.
 * @param {Shown} shown
 */
export function hasKeeperWon({ game, room }) {
  const chest = game.scores[game.lighthouse?.keeper ?? 0]?.chest;
  return room.finalist === null && game.playing.every((seat) => game.scores[seat].chest <= chest);
}
