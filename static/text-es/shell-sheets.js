/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-sheets.js" */

import { duration, listed } from "./counting.js";
import { text as shell } from "./shell.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,
  invite: "Invitar",
  players: "Jugadores",
  addPlayerHint: "Tendrá su propio barco y compartirá esta pantalla contigo.",
  theirName: "Su nombre",
  add: "Añadir",
  addPlayerHintToPresenter:
    "Para quien no tiene teléfono. Tendrá su propio barco; tú haces sus jugadas y juzgas lo que dice.",
  rename: "Renombrar",
  renameHint: "El asiento conserva sus puntos.",
  renameQuietly:
    "Solo se avisa a esa persona, y el nombre anterior se borra de todas las pantallas.",
  boat: "Barco",
  chooseBoat: "Elige tu barco",
  colours: "Colores",
  sails: "Velas",
  hulls: [
    "Coral",
    "Celeste",
    "Amarillo",
    "Verde",
    "Lila",
    "Rosa",
    "Lima",
    "Naranja",
    "Añil",
    "Canela",
  ],
  aimedAt: (verb, name) => `${verb}: ${name}`,
  boatNumber: (number) => `Barco ${number}`,
  keepOrder: "Poner orden",
  newName: "Nuevo nombre",
  save: "Guardar",
  remove: "Expulsar",
  removed: "Fuera de la sala",
  readmit: "Readmitir",
  makeHost: "Dar la corona",
  leave: "Salir",
  leaveRoom: "Salir de la sala",
  confirmRemove: (name, bot) => ({
    title: `¿Expulsar a ${name}?`,
    warning: `Pierde su lugar en la partida en curso.${bot ? "" : " Podrás dejar que vuelva."}`,
    verb: "Expulsar",
    quietly: "Expulsar sin avisar a la sala",
  }),
  confirmMakeHost: (name) => ({
    title: `¿Dar la corona a ${name}?`,
    warning: "Dirigirá la sala, y nadie más podrá devolvértela.",
    verb: "Dársela",
  }),
  confirmLeave: (name) => ({
    title: `¿Dejar el asiento de ${name}?`,
    warning:
      "El asiento y sus puntos se pierden para siempre. Para descansar, cierra la página: el enlace te trae de vuelta.",
    verb: "Salir",
  }),
  howToPlayGame: (game) => `Cómo se juega a ${game}`,
  stayWith: (game) => `Seguir con ${game}`,
  whoPlays: "¿Quién juega?",
  chosen: (count, most) => `Llevas ${count}; máximo, ${most}`,
  startWithThese: "Empezar así",
  confirmEndGame: {
    title: "¿Terminar la partida?",
    warning: "Se acaba para todos y se pierden sus puntos. Nadie pierde su asiento.",
    verb: "Terminar la partida",
  },
  skip: (names) => (names.length > 0 ? `Saltar el turno de ${listed(names)}` : "Avanzar"),
  backToLobby: "Volver a la sala",
  lock: "Poner contraseña",
  lockVerb: "Proteger",
  lockHint:
    "Quien tiene asiento se queda. Los nuevos, el público y la tele necesitarán la contraseña.",
  nowLocked: "La sala ya tiene contraseña.",
  changePassword: "Cambiar la contraseña",
  unlock: "Quitar la contraseña",
  reactionsOff: "Desactivar reacciones",
  reactionsOn: "Activar reacciones",
  whoHosts: (host, lender) =>
    `${host ? `${host} dirige` : "Diriges"} la sala${lender ? ` mientras ${lender} no está` : ""}.`,
  crownKept: (seconds) => ` Si no vuelve en ${duration(seconds)}, te quedas con la corona.`,
};
