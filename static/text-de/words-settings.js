/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-settings.js" */

/** @type {Translated<typeof english>} */
export const text = {
  pace: "Tempo",
  paces: {
    normal: { name: "Normal", effect: "Bei jedem Zug und jeder Antwort läuft die Uhr." },
    gentle: {
      name: "In Ruhe",
      effect: "Dreimal so viel Zeit für alles, auch für Glocke und Finale.",
    },
    host: { name: "Ohne Uhr", effect: "Jede Lösung bleibt hängen, bis du „Weiter“ drückst." },
  },
  forgiveSlips: "Tippfehler verzeihen",
  forgiveSlipsHint: "Ein Buchstabe darf falsch, vertauscht, zu viel oder zu wenig sein.",
  suggestions: "Vorschläge erlauben",
  suggestionsHint: "Alle dürfen eigene Kategorien zur Wahl stellen.",
  hideWrongAnswers: "Falsche Antworten verdecken",
  hideWrongAnswersHint: "Alle sehen, wer danebenlag, aber nicht, womit.",
};
