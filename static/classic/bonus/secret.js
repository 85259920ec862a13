import { sideOf } from "../../words/sides.js";

/** @import { Stage } from "../../games.js" */
/** @import { ClassicView, Time } from "../../wire.js" */
/** @import { Secret } from "../../words/contract.js" */

/** The envelope lies open for the last of the reveal. What comes before that is suspense. */
const OPEN_FOR_MS = 6000;
/** A reveal that is held has no end to count back from, so each page counts from its first sight. */
const HELD_SUSPENSE_MS = 4000;

/** @type {(stage: Stage) => Secret<ClassicView>} */
export function createSecret(stage) {
  /** @type {Time | undefined} */
  let firstSeen;
  return {
    toldBy: "envelope_opened",

    dueAt({ phase, step, deadline }) {
      if (phase !== "bonus" || step !== "reveal") return undefined;
      firstSeen ??= stage.now();
      return deadline === null ? firstSeen + HELD_SUSPENSE_MS : deadline - OPEN_FOR_MS;
    },

    /** The phrase is out, and who solved it. The prize is not yet in the bank. */
    hide(game) {
      if (game.phase !== "bonus" || !game.reveal) return game;
      const { finalist, reveal } = game;
      const scores = { ...game.scores };
      for (const seat of sideOf(game, finalist)) {
        const score = scores[seat];
        if (score) scores[seat] = { ...score, bank: score.bank - reveal.banked };
      }
      return {
        ...game,
        scores,
        envelope: undefined,
        reveal: { ...reveal, banked: 0, raised: false },
      };
    },
  };
}
