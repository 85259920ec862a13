/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/luck.js" */

/** @type {Translated<typeof english>} */
export const text = {
  removedPlayer: "Jemand",
  noScores: "Noch leer. Jedes Ergebnis wäre Rekord.",
  moreTied: (scores, score) => `und noch ${scores} mit ${score}`,
  newScore: "neu",
};
