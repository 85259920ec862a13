// What Marram says. It follows from the state, so every screen agrees, even after a reload.

import { hasNewRecord } from "../luck/best-scores.js";
import { text } from "../text/haul.js";
import { RICH_WRECK } from "./wreck.js";

/** @import { HaulEntry, HaulView, RoomView, SeatId } from "../wire.js" */

const SMALL_HAUL = 5;
const GREAT_HAUL = 18;
const CLOSE_CALL = 0.8;
const RAGGED_WHEEL = 7;
const { marram } = text;

/** @param {HaulView} game */
export function remarkOnPlay(game) {
  const { casts, odds, net, landed, turn } = game;
  if (casts === 0 && game.trip === 1 && lastTrip(game)?.ending !== "skipped") return marram.opening;
  if (opensTripByScore(game)) return marram.leaderFirst;
  if (casts === 0 || landed === null || turn === null) return remarkOnLastTrip(game);
  const found = game.fresh_wheel[landed];
  const rivals = Object.entries(game.players).filter(([seat]) => Number(seat) !== turn);
  const behind = Math.max(...rivals.map(([, rival]) => rival.score)) - game.players[turn].score;

  if (game.trip === game.trips && behind >= 0) {
    return net > behind ? marram.ahead : marram.behind(behind - net + 1);
  }
  if (game.wheel[landed] !== "snag") return marram.mended;
  if (found === "shoal") return net ? marram.shoal : marram.emptyShoal;
  if (found === "wreck") return marram.wreck;
  if (casts === 1 && game.trip === 1) return marram.firstWear;
  if (casts === 1 && game.wreck >= RICH_WRECK) return marram.richWreck(game.wreck);
  if (odds.snags >= RAGGED_WHEEL) return inTurn(marram.ragged, game);
  if (Math.abs(odds.worth) < CLOSE_CALL) return inTurn(marram.close, game);
  return inTurn(odds.worth > 0 ? marram.calm : marram.rash, game);
}

/** @param {HaulView} game */
export function remarkOnLastTrip(game) {
  const entry = lastTrip(game);
  return entry ? inTurn(linesAfter(entry), game)(entry.net) : marram.opening;
}

/** @type {(game: HaulView, room: RoomView, nameOf: (seat: SeatId) => string) => string} */
export function remarkOnResults({ standings }, room, nameOf) {
  const [first, second] = standings;
  const { best } = room.keepsakes.haul;
  if (!first?.score) return marram.nothing;
  if (second?.place === first.place) return marram.tied;
  if (hasNewRecord(best)) return marram.record(nameOf(best[0].seat));
  return second ? marram.won(nameOf(first.seat)) : marram.alone(first.score);
}

/** The order has just left the seats for the scores. @param {HaulView} game */
export function opensTripByScore({ leader_first, trip, trips, casts, still_to_sail, playing }) {
  const nobodyHasSailed = casts === 0 && still_to_sail.length === playing.length;
  return leader_first && trip === trips && nobodyHasSailed && playing.length > 1;
}

/** @param {HaulView} game */
function lastTrip({ last_out, players }) {
  return last_out === null ? undefined : players[last_out].logbook.at(-1);
}

/** @param {HaulEntry} entry */
function linesAfter({ ending, net }) {
  const { after } = marram;
  if (ending === "skipped") return net ? after.skippedAtSea : after.skipped;
  if (ending === "home" && net === 0) return after.noHaul;
  if (ending === "wore_out") return after.woreOut;
  if (net >= GREAT_HAUL) return ending === "home" ? after.greatHaul : after.greatSnag;
  if (ending === "home") return net > SMALL_HAUL ? after.haul : after.smallHaul;
  return net ? after.snag : after.emptySnag;
}

/** @type {<Line>(lines: Line[], game: HaulView) => Line} */
function inTurn(lines, { trip, turn, casts }) {
  return lines[(trip + (turn ?? 0) + casts) % lines.length];
}
