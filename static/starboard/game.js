import { createScoresToBeat } from "../luck/best-scores.js";
import { createLuckScreen } from "../luck/screen.js";
import { text } from "../text/starboard.js";
import { createBeats } from "./beats.js";
import { board, createCarryover } from "./carryover.js";
import { createDeck } from "./deck.js";
import { createResults } from "./results.js";

/** @type {import("../games.js").GameModule<import("../wire.js").StarboardView>} */
export default {
  mount(stage) {
    const deck = createDeck(stage);
    const beats = createBeats(stage, deck);
    return createLuckScreen(stage, { deck, beats, createResults: () => createResults(stage) });
  },
  howToPlay: text.howToPlay,
  refusals: text.refusals,
  settings: {},
  createCarryover: (tv) => (tv ? createScoresToBeat(board) : createCarryover()),
};
