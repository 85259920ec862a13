/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-letters.js" */

/** @type {Translated<typeof english>} */
export const text = {
  keys: "Lettres pour ta réponse",
  onScreen: "Taper avec les lettres à l’écran",
  space: "Espace",
  erase: "Effacer la dernière lettre",
};
