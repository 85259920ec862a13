/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-more.js" */

import { text as sheets } from "./shell-sheets.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...sheets,
  done: "Fertig",
  sections: { presenting: "Moderation", teams: "Teams", play: "Das Spiel" },
  presenting: {
    label: "Ich moderiere nur",
    hint: "Du kannst weiterschalten, Rätsel überspringen, Punkte korrigieren und Zurufe werten.",
  },
  showAnswers: {
    label: "Zeig mir die Lösungen",
    hint: "Nur aus deinen Paketen und nur auf diesem Gerät. Alle erfahren davon.",
  },
  dealInto: "Aufteilen in",
  teamCount: (count) => (count === 0 ? "Keine Teams" : `${count} Teams`),
  teamSizes: (teams) =>
    teams.map((team) => team.join("\u00a0")).join(" · ") ||
    "Ein Team teilt Punkte und Zug, alle am eigenen Handy.",
  dealAgain: "Neu mischen",
  movePlayers: "Umbesetzen",
  chooseTeams: { label: "Freie Teamwahl", hint: "In der Lobby dürfen alle das Team wechseln." },
  teamOf: (name) => `Team von ${name}`,
  finalist: "Wer spielt das Finale?",
  whoeverLeads: "Wer führt",
  renameOrRemove: "Umbenennen oder entfernen",
  filterNames: {
    label: "Derbe Namen ablehnen",
    hint: "Der Filter kann nur Englisch und irrt sich mal. Du selbst darfst jeden Namen vergeben.",
  },
  closeDoor: {
    label: "Tür schließen",
    hint: "Niemand Neues bekommt einen Platz. Zurückkommen und Zuschauen geht weiterhin.",
  },
  hideCode: {
    label: "Code am TV verbergen",
    hint: "Link und QR-Code auch. Im Vollbild zeigt der TV-Browser keine Adresse.",
  },
};
