import { text } from "../../text/words-teams.js";
import { isSideAmong } from "../sides.js";

/** @import { NameOf } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const lines = text.advice;

/**
 * Marram's line where teams change it: for the spinner's team-mates, and for who has the wheel.
 * @type {(shown: Shown, nameOf: NameOf) => string | undefined}
 */
export function teamAdvice({ game, seat, sides, may }, nameOf) {
  const { turn, step } = game;
  // Which member will spin is not known until the turn begins.
  if (game.starter !== null && game.pace !== "host")
    return lines.starts(sides.inSentence(game.starter));
  if (step === "reveal" || seat === turn) return undefined;
  if (seat !== undefined && may("suggest_letter")) {
    const spinner = game.spinners.find((each) => isSideAmong(game, seat, [each]));
    if (spinner !== undefined) return lines.suggest(nameOf(spinner), may("solve"));
  }
  if (turn === null) return undefined;
  const name = nameOf(turn);
  if (seat !== undefined && isSideAmong(game, seat, [turn])) {
    if (step === "spinning") return lines.ownSpin(name);
    if (step === "answering") return lines.ownBell(name);
    return may("solve") ? lines.anyAnswers : undefined;
  }
  if (step === "answering") return lines.theirBell(name, sides.inSentence(turn));
  const spins = step === "spinning" || (step === "choose" && !may("seal"));
  return spins ? lines.theirWheel(name, sides.inSentence(turn)) : undefined;
}
