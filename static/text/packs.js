import { counted, number } from "./counting.js";

/** @param {number} count */
const puzzles = (count) => counted(count, "puzzle");

export const text = {
  /** @param {number} count */
  suppliedMixed: (count) =>
    `The host supplied ${puzzles(count)}, and may know the answer${count === 1 ? "" : "s"}.`,
  suppliedOnly: "The host supplied all the puzzles, and may know the answers.",
  sealed: "An earlier host's packs are put away until they're back.",

  heading: "Puzzles",
  /** @param {{ left: number, used: number }} pool */
  pool: ({ left, used }) => `${number(left)} left, ${number(used)} used`,
  wipe: "Wipe the used list",
  /** @param {number} used */
  confirmWipe: (used) => ({
    title: `Bring back ${counted(used, "used puzzle")}?`,
    warning: "This room will forget for good what it has played, so old answers may come up again.",
    verb: "Wipe it",
  }),
  cancel: "Cancel",

  packs: "Your packs",
  puzzles,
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

  add: "Add your own puzzles",
  howTo: "Give each a row, with a category and an answer. Only this room will play them.",
  choose: "Choose a file",
  drop: "or drop one here: Excel, CSV or text",
  paste: "Or paste cells, or one answer a line",
  pastedName: "Our own",
  check: "Preview",
  template: "Start from a template:",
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
  category: "Category",
  answer: "Answer",
  /** @param {number} count */
  more: (count) => `and ${number(count)} more`,
  /** @param {number} count */
  problems: (count) => `${counted(count, "row")} will be left out`,
  /** @param {number} row */
  row: (row) => `Row ${row}`,
  notes: "How it was read",
  name: "Name of the pack",
  /** @param {number} count */
  confirm: (count) => `Add ${puzzles(count)}`,
  back: "Back",
};
