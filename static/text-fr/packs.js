/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs.js" */

import { counted, plural } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  suppliedMixed: (count) =>
    `L’hôte a fourni ${counted(count, "énigme")}, et en connaît peut-être ${plural(count, "la réponse", "les réponses")}.`,
  suppliedOnly: "L’hôte a fourni toutes les énigmes, et en connaît peut-être les réponses.",
  sealed: "Les packs d’un ancien hôte sont rangés jusqu’à son retour.",

  heading: "Énigmes",
  pool: ({ left, used }) => `${counted(left, "inédite")}, ${counted(used, "jouée")}`,
  wipe: "Tout remettre en jeu",
  confirmWipe: (used) => ({
    title: `Remettre en jeu ${counted(used, "énigme")} ?`,
    warning:
      "Ce salon oubliera pour de bon ce qu’il a joué : d’anciennes réponses pourront revenir.",
    verb: "Remettre en jeu",
  }),
  ways: "Écris des énigmes ici, ou ajoute un fichier ou une liste collée.",
  write: "Écrire les tiennes",
  add: "Ajouter tes énigmes",
};
