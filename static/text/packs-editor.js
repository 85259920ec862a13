/** @import { PackEntry } from "../wire.js" */

import { counted, number } from "./counting.js";

export const text = {
  title: "Edit the pack",
  titleOfNew: "Write your own",
  opening: "Fetching the pack…",
  tryAgain: "Try again",
  name: "Name of the pack",
  nameOfNew: "Our own",

  puzzles: "Puzzles",
  find: "Find a puzzle",
  earlier: "Earlier",
  later: "Later",
  /** @type {(before: number, shown: number, all: number) => string} */
  range: (before, shown, all) =>
    all === 0 ? "None found" : `${number(before + 1)}–${number(before + shown)} of ${number(all)}`,

  noAnswer: "No answer yet",
  /** @param {PackEntry} row */
  about: ({ category, clue }) => [category, clue].filter((part) => part?.trim()).join(" · "),
  finale: "Finale",
  used: "Played already",
  /** @param {number} index */
  moveUp: (index) => `Move puzzle ${index + 1} up`,
  /** @param {number} index */
  moveDown: (index) => `Move puzzle ${index + 1} down`,
  /** The server gives a clause. @param {string | undefined} clause */
  problem: (clause) => (clause ? `${clause[0].toUpperCase()}${clause.slice(1)}.` : ""),

  labels: { answer: "Answer", category: "Category", clue: "Clue, if you like" },
  examples: {
    answer: "What they have to guess",
    category: "Such as Family or Holidays",
    clue: "Shown under the category",
  },
  /** @param {string[]} ropes */
  hangs: (ropes) => `It hangs as: ${ropes.join(" / ")}`,
  typeToHang: "Type an answer to see how it will hang.",
  hanging: "Hanging it…",
  cannotHang: "This can't hang yet.",
  noRopesOffline: "The ropes need the server, which isn't answering. You can keep typing.",
  place: "Place",
  move: "Move",
  remove: "Remove",
  /** @param {string} answer */
  removed: (answer) => `Removed “${answer}”.`,
  undo: "Undo",

  add: "Add a puzzle",
  save: "Save",
  saving: "Saving…",
  /** @param {number} count */
  saved: (count) => `Saved ${counted(count, "puzzle")}.`,
  /** @param {number} count */
  flawed: (count) => `Not saved yet: correct or remove ${counted(count, "puzzle")}, marked in red.`,
  /** @param {string} name */
  sameAs: (name) => `Not added: “${name}” has just these answers already. Edit that pack instead.`,
  unanswered: "The server didn't answer. Your puzzles are kept here, so try again in a moment.",
  notKept: "This browser can't keep your changes through a reload, so save soon.",
  changedElsewhere: "This pack was saved since you opened it, perhaps in another tab.",
  keepTheirs: "Keep that one",
  keepMine: "Save mine over it",
  discard: "Discard my changes",
  confirmDiscard: {
    title: "Discard your changes?",
    warning: "All that you have done here since the last save will be lost.",
    verb: "Discard them",
  },
};
