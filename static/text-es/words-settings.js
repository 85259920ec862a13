/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-settings.js" */

/** @type {Translated<typeof english>} */
export const text = {
  pace: "Ritmo",
  paces: {
    normal: { name: "Normal", effect: "Cada jugada y cada respuesta tienen su tiempo." },
    gentle: {
      name: "Con calma",
      effect: "El triple de tiempo para todo, campana y final incluidas.",
    },
    host: { name: "Sin reloj", effect: "Cada frase resuelta se queda hasta que toques Seguir." },
  },
  forgiveSlips: "Perdonar una errata",
  forgiveSlipsHint:
    "Una letra equivocada, de más, de menos o cambiada de sitio cuenta como acierto.",
  suggestions: "Aceptar sugerencias",
  suggestionsHint: "Los jugadores pueden añadir sus categorías a la votación.",
  hideWrongAnswers: "Ocultar los fallos",
  hideWrongAnswersHint: "Todos ven quién falló, pero no qué escribió.",
};
