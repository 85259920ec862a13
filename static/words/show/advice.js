import { names, text } from "../../text/words.js";

/** @import { NameOf, Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const lines = text.advice;

/**
 * Marram's one line: what to do, or whom the room is waiting for.
 * @param {Shown} shown
 * @param {NameOf} nameOf
 * @param {Words<any>} words
 */
export function advice(shown, nameOf, words) {
  const { game, room } = shown;
  if (room.paused && !game.results) return lines.paused;
  if (game.ballot) return onVoting(shown, nameOf);
  return words.advice(shown, nameOf) ?? onAnyGame(shown, nameOf);
}

/** @type {(shown: Shown, nameOf: NameOf) => string} */
function onVoting({ game: { ballot }, room, seat, may }, nameOf) {
  const host = room.host === null ? "" : nameOf(room.host);
  if (!ballot || seat === undefined) return lines.voting(host);
  const cast = ballot.categories.filter(({ votes }) => votes.includes(seat)).length;
  return lines.vote(ballot.votes_each - cast, may("close_voting") ? null : host);
}

/** @type {(shown: Shown, nameOf: NameOf) => string} */
function onAnyGame({ game, seat, may }, nameOf) {
  if (game.results) {
    const winners = game.results.standings.filter(({ place }) => place === 1).map((it) => it.seat);
    const ending = lines.endings[game.results.ending] ?? lines.endings.played_out;
    return ending(names(winners, nameOf));
  }
  const name = game.turn === null ? "" : nameOf(game.turn);
  const onTurn = seat !== undefined && game.awaited.includes(seat);
  switch (game.step) {
    case "lighting":
      if (seat !== undefined && game.race?.out.includes(seat)) return lines.out;
      return may("ring") ? lines.ring : lines.lighting;
    case "ringing":
      return lines.ringing;
    case "answering":
      return may("solve") ? lines.yourBell : lines.theirBell(name);
    case "spinning":
      return onTurn || game.turn === null ? lines.yourSpin : lines.theirSpin(name);
    case "reveal":
      return game.starter === null ? lines.revealed : lines.starter(nameOf(game.starter));
    default:
      if (!onTurn) return lines.theirTurn(name);
      if (may("spin")) return may("buy_vowel") ? lines.choose : lines.spinOrAnswer;
      return may("buy_vowel") ? lines.onlyVowels : lines.onlyAnswer;
  }
}
