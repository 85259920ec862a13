import { icon } from "../scene/icons.js";
import { text } from "../text/classic.js";
import { onePerSide } from "../words/sides.js";

/** @import { ClassicOutcome, ClassicPart, ClassicView } from "../wire.js" */
/** @import { Account, Scoring, Stake } from "../words/contract.js" */

/** @type {Scoring<ClassicView>} */
export const scoring = {
  token: "coin",
  perToken: 150,
  correction: 500,
  format: text.dollars,
  safe: { icon: "safe", label: text.bank },
  atRisk: {
    icon: "coin",
    label: text.roundMoney,
    shows: ({ phase }) => phase === "round" || phase === "speed",
  },
  of: ({ scores }, seat) => ({ safe: scores[seat].bank, atRisk: scores[seat].round }),

  stake(game) {
    switch (game.phase) {
      case "toss_up":
      case "tiebreak":
        return stakeOf("prize", game.prize);
      case "round":
        if (game.step === "free_play") return stakeOf("lantern", game.free_play_value);
        return game.step === "call" ? perLantern(game) : stakeOf("solve", game.prize);
      case "speed":
        return perLantern(game);
      case "bonus":
        return stakeOf("envelope", text.sealed);
      default:
        return null;
    }
  },

  outcome(game) {
    if (game.phase === "voting" || game.phase === "over" || !game.reveal) return null;
    const { phase, reveal } = game;
    return {
      solvers: reveal.solver === null ? [] : [reveal.solver],
      // The envelope gives its own account.
      accounts: phase === "bonus" ? [] : accountsOf(game, phase, reveal),
    };
  },

  bestMoment(game, seat) {
    if (game.phase !== "over") return "";
    const { moments, consoled } = game.results;
    if (consoled.includes(seat)) return text.consoled;
    return moments[seat] ? text.bestMoment(moments[seat]) : "";
  },
};

const STAKE_ICONS = /** @type {const} */ ({
  prize: "bell",
  solve: "star",
  lantern: "coin",
  envelope: "envelope",
});

/** @type {(kind: keyof typeof STAKE_ICONS, figure: number | string) => Stake} */
function stakeOf(kind, figure) {
  return { label: text.stakes[kind], figure, picture: () => icon(STAKE_ICONS[kind]) };
}

/** @param {Extract<ClassicView, { phase: "round" | "speed" }>} game */
function perLantern({ spoke }) {
  return spoke?.kind === "money" ? stakeOf("lantern", spoke.value) : null;
}

/**
 * The solver, and then those who lost round money, the worst hit first.
 * @type {(game: ClassicView, part: ClassicPart, outcome: ClassicOutcome) => Account[]}
 */
function accountsOf(game, part, { solver, banked, raised, lost }) {
  const losses = onePerSide(game, Object.keys(lost).map(Number))
    .map((seat) => ({ seat, amount: -lost[seat], reasons: [text.payout.lost] }))
    .sort((one, other) => one.amount - other.amount);
  if (solver === null) return losses;
  return [{ seat: solver, amount: banked, reasons: [text.payout.banked(part, raised)] }, ...losses];
}
