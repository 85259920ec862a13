/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/luck.js" */

/** @type {Translated<typeof english>} */
export const text = {
  removedPlayer: "Alguien",
  noScores: "Aún nada. La primera marca será récord.",
  moreTied: (scores, score) => `y ${scores} más con ${score}`,
  newScore: "nuevo",
};
