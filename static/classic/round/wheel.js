import { text } from "../../text/classic.js";

/** @import { ClassicSpoke, ClassicView } from "../../wire.js" */
/** @import { WheelLooks } from "../../words/contract.js" */

const MARKED = /** @type {const} */ ([
  { kind: "bankrupt", icon: "teapot", tone: "coral" },
  { kind: "lose_turn", icon: "anchor", tone: "plum" },
  { kind: "free_play", icon: "buoy", tone: "glass" },
]);
/** How to read the two figures on a boat. */
const SCORES_KEY = /** @type {const} */ ({ icon: "safe", words: text.scoresKey });
/** An amount this large flies a golden pennant. */
const HANDSOME = 900;

/** @type {WheelLooks<ClassicView>} */
export const wheel = {
  shows: ({ phase }) => phase === "round" || phase === "speed",

  /** @param {ClassicSpoke} spoke */
  pennant(spoke) {
    if (spoke.kind === "money") {
      return { label: String(spoke.value), tone: spoke.value < HANDSOME ? "paper" : "lantern" };
    }
    return { ...MARKED.find(({ kind }) => kind === spoke.kind), label: text.spokes[spoke.kind] };
  },

  legend(game) {
    if (game.phase !== "speed") {
      return [...MARKED.map(({ kind, icon }) => ({ icon, words: text.legend[kind] })), SCORES_KEY];
    }
    const value = game.spoke?.kind === "money" ? game.spoke.value : undefined;
    return [
      { icon: "coin", words: text.speedLegend.consonants(value) },
      { icon: "buoy", words: text.speedLegend.vowels },
      SCORES_KEY,
    ];
  },
};
