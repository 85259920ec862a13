/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-settings.js" */

/** @type {Translated<typeof english>} */
export const text = {
  pace: "Rythme",
  paces: {
    normal: { name: "Normal", effect: "Chaque coup et chaque réponse sont chronométrés." },
    gentle: {
      name: "Tranquille",
      effect: "Trois fois plus de temps pour tout, cloche et finale comprises.",
    },
    host: {
      name: "Sans chrono",
      effect: "Chaque phrase résolue reste affichée jusqu’à ce que tu appuies sur Suite.",
    },
  },
  forgiveSlips: "Pardonner une faute",
  forgiveSlipsHint:
    "Une lettre fausse, oubliée, en trop ou inversée, et la réponse compte quand même.",
  suggestions: "Accepter les suggestions",
  suggestionsHint: "Les joueurs peuvent ajouter leur propre catégorie au vote.",
  hideWrongAnswers: "Masquer les mauvaises réponses",
  hideWrongAnswersHint: "On voit qui se trompe, mais pas ce qui a été tapé.",
};
