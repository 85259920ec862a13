/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-teams.js" */

/** @type {Translated<typeof english>} */
export const text = {
  // Nominative and accusative alike, so no sentence may put a side in the dative.
  the: (team) => `die ${team}`,
  spinner: (name, rang) => `${name} ${rang ? "läutet" : "ist dran"}`,
  turnout: (done, members) => `${done} von ${members} fertig`,
  advice: {
    suggest: (name, mayAnswer) =>
      `${name} wählt für euch. Schlag einen Buchstaben vor${mayAnswer ? " oder löse" : ""}.`,
    ownSpin: (name) => `${name} dreht für euch. Guck aufmunternd.`,
    ownBell: (name) => `${name} hat für euch geläutet. Ein Versuch, egal von wem.`,
    starts: (team) => `Das Rad geht zuerst an ${team}. Gleich kommt das nächste Rätsel.`,
    anyAnswers: "Das ist euer Rätsel. Alle im Team dürfen lösen.",
    theirBell: (name, team) => `${name} hat für ${team} geläutet, sehr überzeugt.`,
    theirWheel: (name, team) => `${name} steht für ${team} am Rad.`,
  },
};
