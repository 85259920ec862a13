/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/luck.js" */

/** @type {Translated<typeof english>} */
export const text = {
  removedPlayer: "Quelqu’un",
  noScores: "Aucun. Le premier sera un record.",
  moreTied: (scores, score) => `et ${scores} de plus à ${score}`,
  newScore: "nouveau",
};
