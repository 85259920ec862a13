/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-history.js" */

import { counted, inRow, nth, number, when } from "./counting.js";
import { text as shell } from "./shell.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,

  getMorePuzzles: "Ajouter des énigmes",
  playAgain: "Rejouer",
  waitingForNextGame: (host) => `${host} choisit la suite.`,
  thisEvening: "La soirée",
  eveningPoints: (byPlace) =>
    byPlace
      .map((points, index) => `${index ? points : counted(points, "point")} au ${nth(index + 1)}`)
      .join(", "),
  eveningCatch: "Aucun sans jouer, ni avec le plus bas score possible.",
  eveningCatchInBrief: "rangs mérités seulement",
  points: (count) => counted(count, "point"),
  moreTied: (players, points) => `et ${players} de plus à ${counted(points, "point")}`,
  downloadResults: "Télécharger les résultats",
  resultsFile: (code) => `wheelhouse-${code}-resultats.csv`,
  crewed: (placing, names) => `${placing} : ${inRow(names)}`,
  pointsEach: (count) => `${counted(count, "point")} par tête`,
  pastGames: "Parties passées",
  played: (game, at) => `${game}, ${when(at)}`,
  placed: ({ place, name, score, gift }, wonATie) =>
    `${place}. ${name} (${number(score)}${gift ? ", en cadeau" : wonATie ? ", au départage" : ""})`,
};
