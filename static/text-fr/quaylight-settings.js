/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight-settings.js" */

/** @type {Translated<typeof english>} */
export const text = {
  parts: "Choisir les épreuves",
  partsHint: "Règle le nombre de chacune, au lieu d’un nombre de manches.",
  lookouts: "Vigies",
  rounds: "Manches à la roue",
  regattas: "Régates",
  lighthouse: "Finir par le phare",
  openLookouts: "Vigies ouvertes à tous",
  openLookoutsHint: "Pas de cloche, et chaque bonne réponse rapporte. Idéal pour une foule.",
};
