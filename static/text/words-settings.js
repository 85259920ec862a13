// The settings that a word game keeps in the host's panels.

export const text = {
  pace: "Pace",
  /** @type {Record<string, { name: string, effect: string }>} */
  paces: {
    normal: { name: "Usual", effect: "Every move and answer is timed." },
    gentle: {
      name: "Gentle",
      effect: "Three times as long for everything, the bell and finale too.",
    },
    host: { name: "No timers", effect: "Each solved phrase stays up until you press Next." },
  },
  forgiveSlips: "Forgive a slip of spelling",
  forgiveSlipsHint: "One wrong, missing, extra or swapped letter still counts as right.",
  suggestions: "Take suggestions",
  suggestionsHint: "Players can type a category of their own into the vote.",
  hideWrongAnswers: "Hide wrong answers",
  hideWrongAnswersHint: "Everyone sees who missed, but not what they typed.",
};
