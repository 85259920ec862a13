import { text as common } from "./words.js";

export const text = {
  title: common.desk,
  more: "More",
  next: "Next",
  peek: "Show the answer",
  /** @type {(name: string, score: string) => string} */
  withScore: (name, score) => `${name} (${score})`,
  skip: {
    turn: "Skip turn",
    wait: "Stop waiting",
    puzzle: "Skip puzzle",
    question: "Skip this puzzle?",
    warning: "It ends unsolved, and everyone sees the answer.",
    keep: "Play on",
    agree: "Skip it",
  },
  aloud: {
    title: "Said aloud",
    anyone: "Anyone",
    right: "Right",
    wrong: "Wrong",
    /** @param {boolean} right */
    who: (right) => `Who was ${right ? "right" : "wrong"}?`,
  },
  correction: {
    title: "Correct a score",
    whose: "Whose score",
    choose: "Choose",
    amount: "Amount",
    give: "Give",
    take: "Take away",
  },
  finalist: { label: "Who plays the finale", leader: "Whoever leads" },
  suggestions: {
    title: "Suggestions",
    none: "Nobody has suggested a category.",
    remove: "Delete",
    /** @param {string} category */
    removeOne: (category) => `Delete ${category}`,
  },
};
