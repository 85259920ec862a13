import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { QuaylightResults, SeatId } from "../wire.js" */
/** @import { Shown } from "./game.js" */

const lines = text.advice;

/**
 * Marram's one line: what to do, or whom the room is waiting for.
 * @param {Shown} shown
 * @param {Stage} stage
 */
export function advice(shown, { nameOf }) {
  const { game, room, seat, may } = shown;
  if (game.results) return farewell(game.results, nameOf);
  if (room.paused) return lines.paused;
  const name = game.turn === null ? "" : nameOf(game.turn);
  const own = seat === undefined ? undefined : game.scores[seat];

  switch (game.step) {
    case null:
      return onVoting(shown, nameOf);
    case "lighting":
      if (own?.out) return lines.out;
      if (game.lookout?.contenders)
        return lines.tiebreak(text.names(game.lookout.contenders, nameOf));
      return may("ring") ? lines.ring : lines.lighting;
    case "ringing":
      return lines.ringing;
    case "answering":
      return may("solve") ? lines.yourBell : lines.theirBell(name);
    case "picking": {
      const awaited = room.seats.filter(
        ({ id, online }) => online && game.scores[id] && !game.scores[id].acted,
      );
      return may("solve")
        ? lines.pick
        : lines.picking(
            text.names(
              awaited.map(({ id }) => id),
              nameOf,
            ),
          );
    }
    case "keeping":
      if (may("solve")) return may("call") ? lines.keep : lines.keepDry;
      return may("seal") ? lines.keepingSeal(name, game.bottle_prize) : lines.keeping(name);
    case "last_bottles":
      return lines.lastBottles(game.lighthouse?.solved ?? false, may("seal"));
    case "reveal":
      return onReveal(game, nameOf);
    default:
      return seat === game.turn ? onOwnTurn(shown) : onOthersTurn(shown, name);
  }
}

/**
 * @param {Shown} shown
 * @param {(seat: SeatId) => string} nameOf
 */
function onVoting({ game: { ballot }, room, seat, may }, nameOf) {
  const host = room.host === null ? "" : nameOf(room.host);
  if (!ballot || seat === undefined) return lines.voting(host);
  const cast = ballot.categories.filter(({ votes }) => votes.includes(seat)).length;
  return lines.vote(ballot.votes_each - cast, may("close_voting") ? null : host);
}

/** @param {Shown} shown */
function onOwnTurn({ game, spinning, may }) {
  if (spinning) return lines.yourSpin;
  if (game.step === "spy") return lines.spy;
  if (game.step === "last_word") return lines.lastWord;
  if (game.step === "call") {
    return game.spoke?.kind === "pearls" ? lines.call(game.spoke.value) : lines.highTide(game.pool);
  }
  if (may("spin") && game.letters_left === 1) return lines.lastLetter;
  if (may("spin")) return may("buy_vowel") ? lines.choose : lines.spinOrAnswer;
  return may("buy_vowel") ? lines.onlyVowels : lines.onlyAnswer;
}

/**
 * @param {Shown} shown
 * @param {string} name
 */
function onOthersTurn({ game, spinning, seat, may }, name) {
  if (spinning) return lines.theirSpin(name);
  if (game.step === "spy") return lines.theirSpy(name);
  if (game.step === "call") {
    return game.spoke?.kind === "pearls"
      ? lines.theirCall(name, game.spoke.value)
      : lines.theirHighTide(name);
  }
  if (seat !== undefined && game.scores[seat]?.sealed) return lines.theirTurnSealed(name);
  return may("seal") ? lines.theirTurnSeal(name) : lines.theirTurn(name);
}

/**
 * @param {Shown["game"]} game
 * @param {(seat: SeatId) => string} nameOf
 */
function onReveal({ phase, round, rounds, starter, reveal }, nameOf) {
  const solved = Boolean(reveal?.solvers.length);
  if (starter !== null) return lines.starter(nameOf(starter));
  if (phase === "round") return lines.afterRound(solved, round === rounds);
  if (phase === "regatta") return lines.afterRegatta;
  if (phase === "lighthouse") return lines.afterLighthouse(solved);
  return solved ? lines.solved : lines.unsolved;
}

/**
 * @param {QuaylightResults} results
 * @param {(seat: SeatId) => string} nameOf
 */
function farewell({ standings, ending }, nameOf) {
  const winners = standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  return lines.endings[ending](text.names(winners, nameOf));
}
