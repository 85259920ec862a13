import { counted, number, plural } from "./counting.js";

export const text = {
  /** @param {number} count */
  suppliedMixed: (count) =>
    `The host supplied ${counted(count, "puzzle")}, and may know the ${plural(count, "answer")}.`,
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
  ways: "Write puzzles here, or add them from a file or a pasted list.",
  write: "Write your own",
  add: "Add your own puzzles",
};
