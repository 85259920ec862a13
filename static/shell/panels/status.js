/** @import { RoomView, SeatView, You } from "../../wire.js" */

import { text } from "../../text/shell.js";

/**
 * The few words under a player's name.
 * @param {SeatView} seat
 * @param {RoomView} room
 * @param {You} you
 */
export function statusOf(seat, room, you) {
  const marks = [
    you.seats.includes(seat.id) && text.you,
    seat.id === room.host && (room.crown_lent_by === null ? text.host : text.standInHost),
    seat.id === room.presenter && text.presenter,
    seat.level ? text.botLevel[seat.level] : !seat.online && text.away,
  ];
  return marks.filter(Boolean).join(" · ");
}
