/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-desk.js" */

import { text as common } from "./words.js";

/** @type {Translated<typeof english>} */
export const text = {
  title: common.desk,
  more: "Mehr",
  next: "Weiter",
  peek: "Lösung zeigen",
  withScore: (name, score) => `${name} (${score})`,
  skip: {
    turn: "Zug beenden",
    wait: "Nicht warten",
    puzzle: "Rätsel auslassen",
    question: "Rätsel auslassen?",
    warning: "Es endet ungelöst, und alle sehen die Lösung.",
    keep: "Weiterspielen",
    agree: "Auslassen",
  },
  aloud: {
    title: "Zuruf",
    anyone: "Irgendwer",
    right: "Richtig",
    wrong: "Falsch",
    who: (right) => `Wer lag ${right ? "richtig" : "falsch"}?`,
  },
  correction: {
    title: "Punkte korrigieren",
    whose: "Bei wem",
    choose: "Auswählen",
    amount: "Wie viel",
    give: "Geben",
    take: "Abziehen",
  },
  finalist: { label: "Wer spielt das Finale?", leader: "Wer führt" },
  suggestions: {
    title: "Vorschläge",
    none: "Niemand hat eine Kategorie vorgeschlagen.",
    remove: "Löschen",
    removeOne: (category) => `${category} löschen`,
  },
};
