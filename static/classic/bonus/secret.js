/** @import { ClassicView } from "../../wire.js" */

/** The envelope lies open for the last of the reveal. What comes before that is suspense. */
const OPEN_FOR_MS = 6000;

/** @type {import("../../words/contract.js").Secret<ClassicView>} */
export const secret = {
  toldBy: "envelope_opened",

  dueAt: ({ phase, step, deadline }) =>
    phase === "bonus" && step === "reveal" && deadline !== null
      ? deadline - OPEN_FOR_MS
      : undefined,

  /** The phrase is out, and who solved it. The prize is not yet in the bank. */
  hide(game) {
    if (game.phase !== "bonus" || !game.reveal) return game;
    const { finalist, reveal } = game;
    const scores = { ...game.scores };
    const score = scores[finalist];
    if (score) scores[finalist] = { ...score, bank: score.bank - reveal.banked };
    return {
      ...game,
      scores,
      envelope: undefined,
      reveal: { ...reveal, banked: 0, raised: false },
    };
  },
};
