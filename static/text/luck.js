export const text = {
  removedPlayer: "Someone",
  noScores: "None yet. The first is a record.",
  /** @type {(scores: number, score: string) => string} */
  moreTied: (scores, score) => `and ${scores} more on ${score}`,
  newScore: "new",
};
