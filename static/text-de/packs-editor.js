/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs-editor.js" */

import { number } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  title: "Paket bearbeiten",
  titleOfNew: "Selbst schreiben",
  opening: "Paket wird geholt…",
  tryAgain: "Noch mal versuchen",
  name: "Name des Pakets",
  nameOfNew: "Unsere Rätsel",

  puzzles: "Rätsel",
  find: "Rätsel suchen",
  earlier: "Zurück",
  later: "Weiter",
  range: (before, shown, all) =>
    all === 0
      ? "Nichts gefunden"
      : `${number(before + 1)}–${number(before + shown)} von ${number(all)}`,

  noAnswer: "Noch keine Lösung",
  about: ({ category, clue }) => [category, clue].filter((part) => part?.trim()).join(" · "),
  finale: "Finale",
  used: "Schon gespielt",
  moveUp: (index) => `Rätsel ${index + 1} nach oben`,
  moveDown: (index) => `Rätsel ${index + 1} nach unten`,
  problem: (clause) => (clause ? `${clause[0].toUpperCase()}${clause.slice(1)}.` : ""),

  labels: { answer: "Lösung", category: "Kategorie", clue: "Hinweis, wenn du magst" },
  examples: {
    answer: "Was zu erraten ist",
    category: "Etwa Familie oder Urlaub",
    clue: "Steht unter der Kategorie",
  },
  hangs: (ropes) => `So hängt es: ${ropes.join(" / ")}`,
  typeToHang: "Tipp eine Lösung, dann siehst du, wie sie hängt.",
  hanging: "Wird aufgehängt…",
  cannotHang: "So lässt es sich noch nicht aufhängen.",
  noRopesOffline: "Die Leinen brauchen den Server, und der antwortet nicht. Schreib ruhig weiter.",
  place: "Position",
  move: "Setzen",
  remove: "Entfernen",
  removed: (answer) => `„${answer}“ entfernt.`,
  undo: "Rückgängig",

  add: "Neues Rätsel",
  save: "Speichern",
  saving: "Speichert…",
  saved: (count) => `${number(count)} Rätsel gespeichert.`,
  flawed: (count) =>
    `Noch nicht gespeichert: Korrigiere oder entferne ${number(count)} Rätsel, rot markiert.`,
  sameAs: (name) =>
    `Nicht hinzugefügt: „${name}“ hat schon genau diese Lösungen. Bearbeite lieber das Paket.`,
  unanswered: "Der Server antwortet nicht. Deine Rätsel bleiben hier, versuch es gleich noch mal.",
  notKept: "Beim Neuladen vergisst dieser Browser deine Änderungen. Speichere bald.",
  changedElsewhere: "Das Paket wurde inzwischen gespeichert, vielleicht in einem anderen Tab.",
  keepTheirs: "So lassen",
  keepMine: "Überschreiben",
  discard: "Änderungen verwerfen",
  confirmDiscard: {
    title: "Änderungen verwerfen?",
    warning: "Alles seit dem letzten Speichern geht verloren.",
    verb: "Verwerfen",
  },
};
