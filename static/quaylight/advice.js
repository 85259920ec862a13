import { text } from "../text/quaylight.js";
import { names } from "../text/words.js";
import { isOut } from "../words/show/advice.js";
import { hasKeeperWon, hasOwnOrder } from "./plan.js";

/** @import { NameOf } from "../words/contract.js" */
/** @import { Shown } from "./game.js" */

const lines = text.advice;

/**
 * Marram's line, where it is not the one of every word game.
 * @param {Shown} shown
 * @param {NameOf} nameOf
 */
export function advice(shown, nameOf) {
  const { game, room, seat, sides, may, spinning } = shown;
  if (game.results?.ending === "keeper_left") return lines.keeperLeft;
  if (game.results || spinning) return undefined;
  const name = game.turn === null ? "" : nameOf(game.turn);

  switch (game.step) {
    case "lighting":
      if (isOut(shown)) return undefined;
      if (game.race?.contenders)
        return lines.tiebreak(names(game.race.contenders, sides.inSentence));
      return may("ring") ? lines.ring : undefined;
    case "ringing":
    case "answering":
      return undefined;
    case "open":
      return seat !== undefined && game.scores[seat]?.acted ? lines.answered : lines.open;
    case "picking": {
      const online = room.seats.filter(({ online }) => online).map(({ id }) => id);
      const awaited = online.filter((id) => game.scores[id] && !game.scores[id].acted);
      if (!may("solve")) return lines.picking(names(awaited, sides.inSentence));
      const missed = game.regatta?.last_beat?.wrong.some((wrong) => wrong === seat);
      return missed ? lines.pickAfterMiss : lines.pick;
    }
    case "keeping": {
      const [keeper, won] = [game.lighthouse?.keeper ?? 0, hasKeeperWon(shown)];
      if (may("solve")) return may("call") ? lines.keep(won) : lines.keepDry;
      return may("seal")
        ? lines.keepingSeal(sides, keeper, won, game.bottle_prize)
        : lines.keeping(sides, keeper, won);
    }
    case "last_bottles":
      return lines.lastBottles(game.lighthouse?.solved ?? false, may("seal"));
    case "reveal":
      return game.starter === null ? onReveal(shown) : undefined;
    default:
      return seat === game.turn ? onOwnTurn(shown) : onOthersTurn(shown, name);
  }
}

/** @param {Shown} shown */
function onOwnTurn({ game, may }) {
  if (game.step === "spy") return lines.spy;
  if (game.step === "last_word") return lines.lastWord;
  if (game.step === "call") {
    return game.spoke?.kind === "pearls" ? lines.call(game.spoke.value) : lines.highTide(game.pool);
  }
  return may("spin") && game.letters_left === 1 ? lines.lastLetter : undefined;
}

/**
 * @param {Shown} shown
 * @param {string} name
 */
function onOthersTurn({ game, seat, may }, name) {
  if (game.step === "spy") return lines.theirSpy(name);
  if (game.step === "call") {
    return game.spoke?.kind === "pearls"
      ? lines.theirCall(name, game.spoke.value)
      : lines.theirHighTide(name, game.pool);
  }
  if (seat !== undefined && game.scores[seat]?.sealed) return lines.theirTurnSealed(name);
  return may("seal") && game.bottle_prize > 0 ? lines.theirTurnSeal(name) : undefined;
}

/** @param {Shown} shown */
function onReveal(shown) {
  const { phase, reveal } = shown.game;
  const solved = Boolean(reveal?.solvers.length);
  if (phase === "lighthouse") return lines.afterLighthouse(solved);
  if (hasOwnOrder(shown) && phase !== "tiebreak") return lines.afterPuzzle(solved, shown);
  if (phase === "round") return lines.afterRound(solved, shown);
  if (phase === "regatta") return lines.afterRegatta;
  return solved ? lines.solved : lines.unsolved;
}
