import { names, text } from "../../text/words.js";
import { hasChoice } from "../opening/ballot.js";
import { rank } from "../scores/scoreboard.js";

/** @import { NameOf, WordGame } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const lines = text.advice;

/**
 * Marram's one line: what to do, or whom the room is waiting for.
 * @param {Shown} shown
 * @param {NameOf} nameOf
 * @param {Pick<WordGame, "words" | "scoring">} wordGame
 */
export function advice(shown, nameOf, { words, scoring }) {
  const { game, room } = shown;
  if (room.paused && !game.results) return lines.paused;
  if (game.ballot) return onVoting(shown, nameOf);
  if (shown.ranking) {
    const leaders = rank(game, scoring).flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
    return lines.ranking(names(leaders, nameOf), leaders.length > 1);
  }
  return words.advice(shown, nameOf) ?? onAnyGame(shown, nameOf);
}

/** @type {(shown: Shown, nameOf: NameOf) => string} */
function onVoting({ game, room, you, seat, teaching }, nameOf) {
  const { ballot } = game;
  const host = room.host === null ? "" : nameOf(room.host);
  const isHost = room.host !== null && you.seats.includes(room.host);
  if (!hasChoice(game)) {
    return isHost && teaching ? lines.teachingHost : lines.noVote(isHost ? null : host);
  }
  if (teaching) return lines.teaching;
  if (!ballot || seat === undefined) return lines.voting(host);
  const cast = ballot.categories.filter(({ votes }) => votes.includes(seat)).length;
  return lines.vote(ballot.votes_each - cast, isHost ? null : host);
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
