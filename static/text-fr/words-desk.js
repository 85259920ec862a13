/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-desk.js" */

import { text as common } from "./words.js";

/** @type {Translated<typeof english>} */
export const text = {
  title: common.desk,
  more: "Plus",
  next: "Suite",
  peek: "Voir la réponse",
  withScore: (name, score) => `${name} (${score})`,
  skip: {
    turn: "Sauter le tour",
    wait: "Ne plus attendre",
    puzzle: "Sauter l’énigme",
    question: "Sauter cette énigme ?",
    warning: "Personne ne la gagne, et tout le monde voit la réponse.",
    keep: "Continuer",
    agree: "Sauter",
  },
  aloud: {
    title: "À l’oral",
    anyone: "N’importe qui",
    right: "Juste",
    wrong: "Faux",
    who: (right) => `Qui a eu ${right ? "raison" : "tort"} ?`,
  },
  correction: {
    title: "Corriger un score",
    whose: "Score de qui",
    choose: "Choisir",
    amount: "Montant",
    give: "Donner",
    take: "Retirer",
  },
  finalist: { label: "Qui joue la finale", leader: "Qui est en tête" },
  suggestions: {
    title: "Suggestions",
    none: "Personne n’a suggéré de catégorie.",
    remove: "Supprimer",
    removeOne: (category) => `Supprimer ${category}`,
  },
};
