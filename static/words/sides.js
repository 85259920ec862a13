// A side owns a score: a player, or a team. The wire names a side by any one of its seats.

import { avatarOf, hullColour } from "../scene/boat.js";

/** @import { RoomView, SeatId } from "../wire.js" */
/** @import { NameOf } from "./contract.js" */
/** @import { WordView } from "./view.js" */

/**
 * How the side of a seat is named and drawn.
 * @typedef {object} Sides
 * @property {boolean} areTeams Their names are then plurals.
 * @property {NameOf} name For a label, or to open a sentence.
 * @property {NameOf} inSentence
 * @property {(seat: SeatId) => Element} avatar
 * @property {(seat: SeatId) => string} colour
 */

/** @type {(room: RoomView, nameOf: NameOf) => Sides} */
export function playersAsSides(room, nameOf) {
  return {
    areTeams: false,
    name: nameOf,
    inSentence: nameOf,
    avatar: (seat) => avatarOf(seat, room),
    colour: hullColour,
  };
}

/**
 * Every seat that has played for this seat's side.
 * @type {(game: Pick<WordView, "teams">, seat: SeatId) => SeatId[]}
 */
export function sideOf({ teams }, seat) {
  return teams.find((team) => team.includes(seat)) ?? [seat];
}

/**
 * Whether one of `seats` is on the side of `seat`.
 * @type {(game: Pick<WordView, "teams">, seat: SeatId, seats: (SeatId | null | undefined)[]) => boolean}
 */
export function isSideAmong(game, seat, seats) {
  return sideOf(game, seat).some((mate) => seats.includes(mate));
}

/**
 * The first seat of each side.
 * @type {(game: Pick<WordView, "teams">, seats: SeatId[]) => SeatId[]}
 */
export function onePerSide(game, seats) {
  return seats.filter((seat, index) => !isSideAmong(game, seat, seats.slice(0, index)));
}
