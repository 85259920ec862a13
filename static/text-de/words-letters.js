/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-letters.js" */

/** @type {Translated<typeof english>} */
export const text = {
  keys: "Buchstaben für deine Antwort",
  onScreen: "Mit diesen Buchstaben tippen",
  space: "Leerzeichen",
  erase: "Letzten Buchstaben löschen",
};
