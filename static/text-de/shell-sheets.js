/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-sheets.js" */

import { duration, listed } from "./counting.js";
import { text as shell } from "./shell.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,
  invite: "Einladen",
  players: "Plätze",
  addPlayerHint: "Die Person bekommt ein eigenes Boot, den Bildschirm teilt ihr euch.",
  theirName: "Name",
  add: "Hinzufügen",
  addPlayerHintToPresenter:
    "Für alle ohne Handy. Sie bekommen ein eigenes Boot, du ziehst für sie und wertest ihre Zurufe.",
  rename: "Umbenennen",
  renameHint: "Die Punkte bleiben.",
  renameQuietly: "Nur die Person erfährt es, und der alte Name verschwindet überall.",
  boat: "Boot",
  chooseBoat: "Wähl dein Boot",
  colours: "Farben",
  sails: "Segel",
  hulls: [
    "Koralle",
    "Himmelblau",
    "Gelb",
    "Grün",
    "Flieder",
    "Rosa",
    "Limette",
    "Orange",
    "Indigo",
    "Sand",
  ],
  aimedAt: (verb, name) => `${verb}: ${name}`,
  boatNumber: (number) => `Boot ${number}`,
  keepOrder: "Für Ordnung sorgen",
  newName: "Neuer Name",
  save: "Speichern",
  remove: "Entfernen",
  removed: "Entfernt",
  readmit: "Zurückholen",
  makeHost: "Krönen",
  leave: "Gehen",
  leaveRoom: "Raum verlassen",
  confirmRemove: (name, bot) => ({
    title: `${name} entfernen?`,
    warning: `${name} scheidet aus einem laufenden Spiel aus.${bot ? "" : " Zurückholen geht jederzeit."}`,
    verb: "Entfernen",
    quietly: "Still und leise entfernen",
  }),
  confirmMakeHost: (name) => ({
    title: `${name} zum Host machen?`,
    warning: `Nur ${name} kann dir die Krone zurückgeben.`,
    verb: "Übergeben",
  }),
  confirmLeave: (name) => ({
    title: `Platz von ${name} aufgeben?`,
    warning:
      "Platz und Punkte sind dann weg. Für eine Pause schließ einfach die Seite: Der Link bringt dich zurück.",
    verb: "Gehen",
  }),
  howToPlayGame: (game) => `Regeln: ${game}`,
  stayWith: (game) => `Bei „${game}“ bleiben`,
  whoPlays: "Wer spielt?",
  chosen: (count, most) => `${count} gewählt, höchstens ${most}`,
  startWithThese: "So starten",
  confirmEndGame: {
    title: "Spiel beenden?",
    warning: "Es endet für alle, und seine Punkte verfallen. Alle bleiben an Bord.",
    verb: "Spiel beenden",
  },
  skip: (names) => (names.length > 0 ? `${listed(names)} überspringen` : "Vorspulen"),
  backToLobby: "Zurück zur Lobby",
  lock: "Raum abschließen",
  lockVerb: "Abschließen",
  lockHint:
    "Wer einen Platz hat, bleibt drin. Neue, Zuschauer und Fernseher brauchen das Passwort.",
  nowLocked: "Der Raum ist abgeschlossen.",
  changePassword: "Passwort ändern",
  unlock: "Raum aufschließen",
  reactionsOff: "Reaktionen ausschalten",
  reactionsOn: "Reaktionen einschalten",
  whoHosts: (host, lender) =>
    `${host ? `${host} ist` : "Du bist"} Host${lender ? `, solange ${lender} weg ist` : ""}.`,
  crownKept: (seconds) => ` Dauert das ${duration(seconds)}, behältst du die Krone.`,
};
