// What the host of any word game may set, beyond the lobby's own few settings.

import { text } from "../text/words-settings.js";

/** @type {import("../games.js").MoreSettings} */
export const moreSettings = {
  play: {
    pace: {
      label: text.pace,
      option: (pace) => text.paces[pace].name,
      hint: (pace) => text.paces[pace].effect,
    },
    forgive_slips: { label: text.forgiveSlips, hint: () => text.forgiveSlipsHint },
  },
  order: {
    suggestions: { label: text.suggestions, hint: () => text.suggestionsHint },
    hide_wrong_answers: { label: text.hideWrongAnswers, hint: () => text.hideWrongAnswersHint },
  },
};
