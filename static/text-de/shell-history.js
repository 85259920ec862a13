/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-history.js" */

import { counted, inRow, number, when } from "./counting.js";
import { text as shell } from "./shell.js";

/** @param {number} count */
const points = (count) => counted(count, "Punkt", "Punkte");

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,
  getMorePuzzles: "Mehr Rätsel holen",
  playAgain: "Noch mal",
  waitingForNextGame: (host) => `${host} sucht aus, wie es weitergeht.`,
  thisEvening: "Heute Abend",
  eveningPoints: (byPlace) =>
    byPlace
      .map((count, index) =>
        index ? `${count} für Platz ${index + 1}` : `${points(count)} für den Sieg`,
      )
      .join(", "),
  eveningCatch: "Keine fürs Zuschauen oder das kleinstmögliche Ergebnis.",
  eveningCatchInBrief: "nur erspielte Plätze",
  points,
  moreTied: (players, count) => `und noch ${players} mit ${counted(count, "Punkt", "Punkten")}`,
  downloadResults: "Ergebnisse speichern",
  resultsFile: (code) => `wheelhouse-${code}-ergebnisse.csv`,
  crewed: (placing, names) => `${placing}: ${inRow(names)}`,
  pointsEach: (count) => `je ${points(count)}`,
  pastGames: "Frühere Spiele",
  played: (game, at) => `${game}, ${when(at)}`,
  placed: ({ place, name, score, gift }, wonATie) =>
    `${place}. ${name} (${number(score)}${gift ? ", geschenkt" : wonATie ? ", bei Gleichstand vorn" : ""})`,
};
