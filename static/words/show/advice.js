import { names, text } from "../../text/words.js";
import { hasChoice } from "../opening/ballot.js";
import { newcomers } from "../opening/opening.js";
import { rank } from "../scores/scoreboard.js";

/** @import { SeatId } from "../../wire.js" */
/** @import { NameOf, WordGame } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const lines = text.advice;

/**
 * Marram's one line: what to do, or whom the room is waiting for.
 * @param {Shown} shown
 * @param {NameOf} nameOf
 * @param {Pick<WordGame, "words" | "scoring">} wordGame
 * @param {(shown: Shown, nameOf: NameOf) => string | undefined} [teamAdvice]
 * @returns {string}
 */
export function advice(shown, nameOf, { words, scoring }, teamAdvice) {
  const { game, room, seat } = shown;
  if (room.paused && !game.results) {
    return game.ballot || game.step === "reveal" ? lines.paused : lines.covered;
  }
  const line = teamAdvice?.(shown, nameOf) ?? lineFor(shown, nameOf, { words, scoring });
  return seat !== undefined && needsNaming(shown, seat) ? lines.to(nameOf(seat), line) : line;
}

/**
 * Whether the line asks something of one of several who share this device.
 * @type {(shown: Shown, seat: SeatId) => boolean}
 */
function needsNaming({ game, you, teaching }, seat) {
  if (you.seats.length < 2 || teaching) return false;
  if (game.race || game.step === "spinning") return game.awaited.includes(seat);
  return Boolean(you.actions[seat]?.length);
}

/**
 * Whether nobody on this device may ring again, having missed.
 * @param {Shown} shown
 */
export function isOut({ game: { race, playing }, you }) {
  const racers = you.seats.filter((seat) => (race?.contenders ?? playing).includes(seat));
  return racers.length > 0 && racers.every((seat) => race?.out.includes(seat));
}

/** @type {typeof advice} */
function lineFor(shown, nameOf, { words, scoring }) {
  const { game, sides } = shown;
  if (game.ballot) return onVoting(shown, nameOf);
  if (game.step === "reveal" && game.pace === "host" && !shown.held) {
    return lines.held(otherHost(shown, nameOf));
  }
  if (shown.ranking) {
    const leaders = rank(game, scoring).flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
    return lines.ranking(leaders, sides);
  }
  return words.advice(shown, nameOf) ?? onAnyGame(shown, nameOf);
}

/** The host's name, or null on their own device. @type {(shown: Shown, nameOf: NameOf) => string | null} */
function otherHost({ room, you }, nameOf) {
  if (room.host === null) return lines.anyHost;
  return you.seats.includes(room.host) ? null : nameOf(room.host);
}

/** Those in first place, for the middle of a sentence. @param {Shown} shown */
export function winnersOf({ game, sides }) {
  const first = game.results?.standings.filter(({ place }) => place === 1) ?? [];
  return names(
    first.map(({ seat }) => seat),
    sides.inSentence,
  );
}

/** @type {(shown: Shown, nameOf: NameOf) => string} */
function onVoting(shown, nameOf) {
  const { game, room, you, seat, teaching } = shown;
  const { ballot } = game;
  const other = otherHost(shown, nameOf);
  if (!hasChoice(game)) {
    if (other !== null) return lines.noVote(other);
    if (teaching) return lines.teachingHost;
    const readers = newcomers(game, room, you);
    return readers.length > 0 ? lines.readers(names(readers, nameOf)) : lines.noVote(null);
  }
  if (teaching) return lines.teaching;
  if (seat === undefined && other !== null) return lines.voting(other);
  if (!ballot || seat === undefined || !game.playing.includes(seat))
    return lines.watchingVote(other);
  const cast = ballot.categories.filter(({ votes }) => votes.includes(seat)).length;
  return lines.vote(Math.min(ballot.votes_each, ballot.categories.length) - cast, other);
}

/** @type {(shown: Shown, nameOf: NameOf) => string} */
function onAnyGame(shown, nameOf) {
  const { game, seat, you, may } = shown;
  if (game.results) {
    const ending = lines.endings[game.results.ending] ?? lines.endings.played_out;
    return ending(winnersOf(shown));
  }
  const name = game.turn === null ? "" : nameOf(game.turn);
  const onTurn = seat === game.turn;
  switch (game.step) {
    case "lighting":
      if (isOut(shown)) return lines.out;
      return you.seats.some((own) => you.actions[own]?.includes("ring"))
        ? lines.ring
        : lines.lighting;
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
