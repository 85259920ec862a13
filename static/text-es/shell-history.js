/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-history.js" */

import { counted, inRow, nth, number, when } from "./counting.js";
import { text as shell } from "./shell.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,

  getMorePuzzles: "Conseguir más enigmas",
  playAgain: "Otra partida",
  waitingForNextGame: (host) => `Esperando a que ${host} elija qué sigue.`,
  thisEvening: "Esta velada",
  eveningPoints: (byPlace) =>
    byPlace
      .map((points, index) =>
        index ? `${points} al ${nth(index + 1)}` : `${counted(points, "punto")} por ganar`,
      )
      .join(", "),
  eveningCatch: "Ninguno por no jugar ni por la peor puntuación posible.",
  eveningCatchInBrief: "solo puestos ganados",
  points: (count) => counted(count, "punto"),
  moreTied: (players, points) => `y ${players} más con ${counted(points, "punto")}`,
  downloadResults: "Descargar resultados",
  resultsFile: (code) => `wheelhouse-${code}-resultados.csv`,
  crewed: (placing, names) => `${placing}: ${inRow(names)}`,
  pointsEach: (count) => `${counted(count, "punto")} por cabeza`,
  pastGames: "Partidas anteriores",
  played: (game, at) => `${game}, ${when(at)}`,
  placed: ({ place, name, score, gift }, wonATie) =>
    `${place}. ${name} (${number(score)}${gift ? ", de regalo" : wonATie ? ", por desempate" : ""})`,
};
