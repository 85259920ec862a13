// A player's paper boat. Boats are numbered: the hull's colour repeats every 10, and the sail with
// its masthead every 36, so they can be told apart without seeing colour.

import { el } from "../dom.js";
import { botPortrait } from "./cast.js";
import { cut, drawing, line, ring, shade } from "./paper.js";

/** @import { RoomView, SeatId, SeatView } from "../wire.js" */

export const HULLS = 10;
const SAIL = "M32 8 56 48H8Z";
const PATTERNS = [
  "M26 18h12l3.6 6H22.4ZM18.8 30h26.4l3.6 6H15.2Z",
  ring(32, 32, 7.5),
  "M32 8 56 48H32Z",
  "m32 20 14 13 6 13-20-17-20 17 6-13Z",
  "M32 8l13.2 22H32ZM18.8 30H32v18H8Z",
  ring(32, 23, 3.6) + ring(25, 35, 3.6) + ring(39, 35, 3.6),
  "M32 8 27 48h-9ZM32 8l14 40h-9Z",
  "M29 13h6v16h9.6l3.6 6H35v13h-6V35H15.8l3.6-6H29Z",
  "m32 20 3 8h9l-7 5.5 2.5 8.5-7.5-5-7.5 5 2.5-8.5-7-5.5h9Z",
];
const MASTHEADS = ["m32 0 16 5-16 5Z", ring(32, 6, 5), "M32 1H17l4 4.5-4 4.5h15Z", ""];

/** A seat that is not here sails the boat of its own number. @type {Map<SeatId, number>} */
const chosen = new Map();

/**
 * Notes which boat each seat has, and redraws those on the page that have changed.
 * @param {readonly { id: SeatId, boat?: number }[]} seats
 */
export function assignBoats(seats) {
  for (const { id, boat: number = id } of seats) {
    if (number === numberOf(id)) continue;
    chosen.set(id, number);
    for (const drawn of document.querySelectorAll(`[data-boat-of="${id}"]`)) {
      drawn.replaceChildren(...numberedBoat(number).children);
    }
  }
}

/** @param {SeatId} seat */
export function boat(seat) {
  const drawn = numberedBoat(numberOf(seat));
  drawn.dataset.boatOf = String(seat);
  return drawn;
}

/** @param {number} number From 1. */
export function numberedBoat(number) {
  const hull = hullToken(number);
  return drawing(
    "boat",
    "0 0 64 64",
    cut(SAIL, "paper"),
    cut(PATTERNS[(number - 1) % PATTERNS.length] ?? "", "deep-water"),
    line(SAIL, "paper", 2),
    cut(MASTHEADS[(number - 1) % MASTHEADS.length] ?? "", hull),
    cut("M0 36l32 9 32-9-13 25H13Z", hull),
    shade("M32 45 13 61h38Z", 0.14),
    shade("m32 45 32-9-13 25Z", 0.26),
  );
}

/**
 * A CSS colour.
 * @param {SeatId} seat
 */
export function hullColour(seat) {
  return `var(--${hullToken(numberOf(seat))})`;
}

/**
 * A seat's boat, with its skipper if that is a bot. It is `--avatar-size` wide, or 2.5em.
 * @param {Pick<SeatView, "id"> & Partial<SeatView>} seat
 */
export function avatar(seat) {
  return el("span", { class: "avatar" }, boat(seat.id), seat.level && botPortrait(seat.level));
}

/**
 * As `avatar`, for a seat that may have left the room.
 * @param {SeatId} seat
 * @param {Pick<RoomView, "seats">} room
 */
export function avatarOf(seat, room) {
  return avatar(room.seats.find(({ id }) => id === seat) ?? { id: seat });
}

/** @param {SeatId} seat */
function numberOf(seat) {
  return chosen.get(seat) ?? seat;
}

/** Which colour a boat has, from 0. @param {number} number */
export function hullOf(number) {
  return (number + HULLS - 1) % HULLS;
}

/** @param {number} number */
function hullToken(number) {
  return `hull-${hullOf(number)}`;
}
