/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-teams.js" */

/** @type {Translated<typeof english>} */
export const text = {
  the: (team) => `los ${team}`,
  spinner: (name, rang) => `${name} ${rang ? "tocó" : "juega"}`,
  turnout: (done, members) => `${done} de ${members}`,
  advice: {
    suggest: (name, mayAnswer) =>
      `${name} elige por tu equipo. Toca una letra para sugerirla${mayAnswer ? ", o responde" : ""}.`,
    ownSpin: (name) => `${name} gira por tu equipo. Pon cara de apoyo.`,
    ownBell: (name) => `${name} tocó por tu equipo. Responde cualquiera, una sola vez.`,
    starts: (team) => `El timón empieza con ${team}. Ya viene la próxima frase.`,
    anyAnswers: "La frase es de tu equipo: puede responder cualquiera.",
    theirBell: (name, team) => `${name} tocó por ${team}, con mucho aplomo.`,
    theirWheel: (name, team) => `${name} lleva el timón por ${team}.`,
  },
};
