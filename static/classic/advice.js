import { text } from "../text/classic.js";
import { text as common, names } from "../text/words.js";
import { isOut, winnersOf } from "../words/show/advice.js";
import { secondsAllowed } from "./controls.js";

/** @import { ClassicBonus, ClassicResults, ClassicRound, ClassicSpeed, ClassicTossUp } from "../wire.js" */
/** @import { NameOf } from "../words/contract.js" */
/** @import { Shown } from "./game.js" */

/**
 * Whom Marram is speaking to.
 * @typedef {object} Listener
 * @property {Shown} shown
 * @property {NameOf} nameOf
 * @property {boolean} onTurn
 * @property {string} name Of the player on turn.
 */

const lines = text.advice;

/**
 * Marram's line for each phase, or nothing where the kit's will do.
 * @param {Shown} shown
 * @param {NameOf} nameOf
 */
export function advice(shown, nameOf) {
  const { game, seat } = shown;
  const onTurn = seat === game.turn;
  const listener = { shown, nameOf, onTurn, name: game.turn === null ? "" : nameOf(game.turn) };
  switch (game.phase) {
    case "toss_up":
    case "tiebreak":
      return game.step === "reveal" ? afterRace(game, listener) : inRace(game, listener);
    case "round":
      return inRound(game, listener);
    case "speed":
      return inSpeedRound(game, listener);
    case "bonus":
      return inBonusRound(game, listener);
    case "over":
      return atTheEnd(game.results, listener);
    default:
      return undefined;
  }
}

/** @type {(game: ClassicTossUp, listener: Listener) => string | undefined} */
function inRace({ step, race, prize }, { shown }) {
  const { game, sides } = shown;
  if (step !== "lighting" || !race || isOut(shown)) return undefined;
  if (race.out.length > 0) {
    return lines.someOut(names(race.out, sides.name), sides.areTeams || race.out.length > 1);
  }
  if (race.contenders) return lines.tiebreak(names(race.contenders, sides.inSentence));
  return lines.tossUp(prize, shown.may("ring"), !game.in_order);
}

/** @type {(game: ClassicTossUp, listener: Listener) => string | undefined} */
function afterRace({ reveal, starter }, { shown, nameOf }) {
  const solver = reveal?.solver ?? null;
  if (solver !== null && !shown.game.playing.includes(solver)) return undefined;
  if (starter !== null) return solver === null ? lines.poorestStarts(nameOf(starter)) : undefined;
  if (shown.game.phase !== "tiebreak") return undefined;
  return solver === null ? lines.stillTied : lines.tieBroken(shown.sides, solver);
}

/** @type {(game: ClassicRound, listener: Listener) => string | undefined} */
function inRound({ step, spoke, reveal, no_vowels }, { shown, onTurn, name }) {
  const { may } = shown;
  if (reveal) return lines.afterRound(reveal.solver !== null, shown);
  if (step === "free_play") return onTurn ? lines.freePlay : lines.theirFreePlay(name);
  if (step === "call" && spoke?.kind === "money") {
    return onTurn ? lines.call(spoke.value) : lines.theirCall(name, spoke.value);
  }
  if (step !== "choose" || !onTurn) return undefined;
  if (may("buy_vowel")) return may("spin") ? lines.choose : lines.onlyVowels;
  if (!may("spin")) return lines.onlySolve;
  return no_vowels ? lines.noVowels : lines.tooPoor;
}

/** @type {(game: ClassicSpeed, listener: Listener) => string} */
function inSpeedRound({ step, reveal }, { shown, onTurn, name }) {
  if (shown.spinning) return lines.speedSpin;
  if (reveal) return lines.afterSpeed(reveal.solver !== null, shown);
  if (step === "letter")
    return onTurn ? lines.speed(shown.game.pace !== "host") : lines.theirSpeed(name);
  const seconds = secondsAllowed(shown.game);
  return onTurn ? lines.solving(seconds) : lines.theirSolving(name, seconds);
}

/** @type {(game: ClassicBonus, listener: Listener) => string} */
function inBonusRound(game, { shown, onTurn }) {
  const { sides } = shown;
  if (game.reveal) {
    const won = game.reveal.solver !== null;
    return game.envelope === undefined ? lines.opening(won) : lines.opened(won);
  }
  if (game.step === "picking") {
    return onTurn
      ? lines.pick(game.consonants_left, game.vowels_left)
      : lines.theirPick(sides, game.finalist);
  }
  return onTurn ? lines.bonus : lines.theirBonus(sides, game.finalist, secondsAllowed(shown.game));
}

/** @type {(results: ClassicResults, listener: Listener) => string} */
function atTheEnd({ standings, ending, consoled }, { shown }) {
  const verdict =
    ending === "finalist_left"
      ? lines.finalistLeft
      : common.advice.endings[ending](winnersOf(shown));
  const gift = standings.find(({ seat }) => consoled.includes(seat));
  return gift ? `${verdict} ${lines.consolation(gift.score)}` : verdict;
}
