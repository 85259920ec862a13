// What Marram says. It follows from the event and the state, so every screen agrees.

import { hasNewRecord } from "../luck/best-scores.js";
import { text } from "../text/starboard.js";
import { raffleItemWorth } from "./outcomes.js";

/** @import { RoomView, SeatId, StarboardEvent, StarboardView } from "../wire.js" */

const { marram } = text;

/** @type {(event: StarboardEvent, game: StarboardView, name: string) => string} */
export function remarkOn(event, game, name) {
  if (event.kind === "call_forfeited") return marram.skipped;
  if (event.kind === "out_of_calls") return marram.ashore(name, event.score);
  if (event.kind === "prize_won") {
    const { prize, gained } = event;
    if (prize.kind === "points") return text.raffle[raffleItemWorth(prize.value, game)].blurb;
    return prize.kind === "bank" ? marram.bank(gained.score) : marram.spareCall;
  }
  const lines = linesAfter(event);
  const spins = Object.values(game.players).reduce((sum, player) => sum + player.spins, 0);
  // The bank differs from game to game, so that the next one is not told in the same words.
  return lines[(spins + Math.floor(game.bank / 70)) % lines.length];
}

/** @param {Extract<StarboardEvent, { kind: "wheel_spun" }>} spin */
function linesAfter({ landed, gained }) {
  if (landed === "again" || landed === "prize") return marram[landed];
  if (gained.score !== 0) return gained.score > 0 ? marram.right : marram.wrong;
  const calls = gained.port + gained.starboard;
  if (calls === 0) return marram.nothingToLose;
  return calls > 0 ? marram.gained : marram.lost;
}

/** @type {(game: StarboardView, room: RoomView, nameOf: (seat: SeatId) => string) => string} */
export function remarkOnResults({ standings, players }, room, nameOf) {
  const [first, second] = standings;
  const { best } = room.keepsakes.starboard;
  if (Object.values(players).every(({ spins }) => spins === 0)) return marram.unplayed;
  if (second?.place === first.place) return marram.tied;
  if (hasNewRecord(best)) return marram.record(nameOf(best[0].seat));
  if (!second) return marram.alone(first.score);
  return (first.score > 0 ? marram.won : marram.lostLeast)(nameOf(first.seat));
}
