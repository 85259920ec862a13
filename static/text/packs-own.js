/** @import { PacksRefusals } from "../server-words.js" */

import { counted, number } from "./counting.js";

/** @param {number} count */
const puzzles = (count) => counted(count, "puzzle");

export const text = {
  // English has these from the server.
  refusals: /** @type {PacksRefusals} */ ({}),

  packs: "Your packs",
  puzzles,
  unsaved: "Changes not saved",
  unsavedNew: "The puzzles that you were writing are not saved.",
  carryOn: "Carry on writing",
  edit: "Edit",
  /** @param {string} name */
  editNamed: (name) => `Edit ${name}`,
  download: "Download",
  /** @param {string} name */
  downloadNamed: (name) => `Download ${name}`,
  remove: "Remove",
  /** @param {string} name */
  removeNamed: (name) => `Remove ${name}`,
  /** @param {string} name */
  confirmRemove: (name) => ({
    title: `Remove “${name}”?`,
    warning: "To play its puzzles again, you would need to add them again.",
    verb: "Remove the pack",
  }),

  mix: "Which puzzles to play",
  mixIn: "Mix mine in",
  onlyMine: "Only mine",
  inOrder: "Play in this order",
  inOrderMeans: "Only your puzzles, with no vote. The last is the finale.",

  copy: "Open a new room with these packs and settings",
  copyTitle: "A new room like this one",
  copyMeans:
    "It gets these settings and your packs, with every puzzle unplayed. Players, results and " +
    "the password stay here, and this room stays open.",
  /** @param {number} count */
  copyLeaves: (count) => `${counted(count, "pack")} that someone else added will stay here.`,
  createKey: "This server's key",
  copyVerb: "Open the new room",
  cancel: "Cancel",
  unanswered: "The server didn't answer. Check the connection, and try again.",

  addTitle: "Add your own puzzles",
  howTo:
    "Give each a row, with a category, an answer and perhaps a clue. Only this room will play them.",
  choose: "Choose a file",
  drop: "or drop one here: Excel, CSV, JSON or text",
  paste: "Or paste cells, or one answer a line",
  pastedName: "Our own",
  check: "Preview",
  template: "Start from an English template:",
  /** The name of the file that is downloaded. */
  templateName: "puzzles",
  templateWorkbook: "Excel",
  templateText: "CSV",
  reading: "Reading…",
  adding: "Adding…",
  nothingPasted: "Choose a file, or paste some puzzles first.",
  notRead: "The server didn't answer. Check the connection, or try a smaller file.",
  perhapsAdded: "The server didn't answer, so the pack may or may not be in. Trying again is safe.",
  tooLargeForProxy: "The file is larger than this server's proxy allows.",

  /** @param {{ puzzle_count: number, category_count: number }} preview */
  found: ({ puzzle_count, category_count }) =>
    puzzle_count === 0
      ? "No row can be played"
      : `${puzzles(puzzle_count)} in ${counted(category_count, "category", "categories")}`,
  /** @param {string} name */
  sameAs: (name) => `This room has these puzzles already, in “${name}”`,
  /** What a column can hold. Each must fit a narrow picker. */
  roles: { answer: "Answer", category: "Category", clue: "Clue", topics: "Topics" },
  leaveOut: "Leave out",
  /** @param {string} letter */
  column: (letter) => `Column ${letter}`,
  file: "The first rows of your list",
  firstRowIsHeader: "The first row is a header",
  /** @param {number} row */
  rowIsHeader: (row) => `Row ${row} is a header`,
  headerRow: "The header's row",
  whichColumn: "Which column holds the answers?",
  pickAnswers: "Choose “Answer” over that column.",
  isThisRight: "Is this read correctly?",
  confirmReading: "Yes, that's right",
  tryAgain: "Try again",
  language: "Language of the puzzles",
  /** @param {string} language Its name, from `Intl.DisplayNames`. */
  switchTo: (language) => `Switch to ${language}`,
  /** @param {string} language Its name, from `Intl.DisplayNames`. */
  lettersOf: (language) => `These letters are in the ${language} alphabet.`,
  /** @param {string} clue */
  clue: (clue) => `Clue: ${clue}`,
  /** @param {number} count */
  more: (count) => `and ${number(count)} more`,
  /** @param {number} count */
  problems: (count) => `${counted(count, "row")} will be left out`,
  /** @param {number} row */
  row: (row) => `Row ${row}`,
  /** @type {(finding: string, where: { text?: unknown, sheet?: unknown }) => string} */
  placed: (finding, { text: answer, sheet }) =>
    [sheet && `Sheet “${sheet}”`, answer && `“${answer}”`, finding].filter(Boolean).join(": "),
  notes: "How it was read",
  name: "Name of the pack",
  /** @param {number} count */
  confirm: (count) => `Add ${puzzles(count)}`,
  back: "Back",
};
