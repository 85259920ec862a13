/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-more.js" */

import { text as sheets } from "./shell-sheets.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...sheets,
  done: "Listo",
  sections: { presenting: "Presentar", teams: "Equipos", play: "La partida" },

  presenting: {
    label: "Presento y no juego",
    hint: "Puedes avanzar la partida, saltar un enigma, corregir puntos y juzgar respuestas en voz alta.",
  },
  showAnswers: {
    label: "Mostrarme las respuestas",
    hint: "Solo las de tus paquetes y solo en este dispositivo. Se avisa a todos.",
  },

  dealInto: "Repartir jugadores en",
  teamCount: (count) => (count === 0 ? "Sin equipos" : `${count} equipos`),
  teamSizes: (teams) =>
    teams.map((team) => team.join("\u00a0")).join(" · ") ||
    "Un equipo comparte puntos y turno, cada cual en su teléfono.",
  dealAgain: "Repartir de nuevo",
  movePlayers: "Mover jugadores",
  chooseTeams: {
    label: "Dejar que elijan",
    hint: "Cualquiera puede cambiar de equipo antes de empezar.",
  },
  teamOf: (name) => `Equipo de ${name}`,

  finalist: "Quién juega la final",
  whoeverLeads: "Quien vaya ganando",

  renameOrRemove: "Renombrar o expulsar a alguien",
  filterNames: {
    label: "Rechazar nombres groseros",
    hint: "Solo sabe inglés y puede fallar. Tú puedes poner a cualquiera el nombre que quieras.",
  },
  closeDoor: {
    label: "Cerrar la puerta",
    hint: "Nadie nuevo puede sentarse. Los jugadores pueden volver, y cualquiera puede mirar.",
  },
  hideCode: {
    label: "Ocultar el código en la tele",
    hint: "También el enlace y el QR. Pon la tele en pantalla completa para ocultar la dirección.",
  },
};
