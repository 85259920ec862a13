import { createScoresToBeat } from "../luck/best-scores.js";
import { createLuckScreen } from "../luck/screen.js";
import { text } from "../text/haul.js";
import { createBeats } from "./beats.js";
import { board, createCarryover } from "./carryover.js";
import { createDeck } from "./deck.js";
import { createResults } from "./results.js";

/** @import { GameModule, Screen, Stage } from "../games.js" */
/** @import { HaulView } from "../wire.js" */

/** @type {GameModule<HaulView>} */
export default {
  mount,
  howToPlay: text.howToPlay,
  refusals: text.refusals,
  settings: {},
  createCarryover: (tv) => (tv ? createScoresToBeat(board) : createCarryover()),
};

/** @type {(stage: Stage) => Screen<HaulView>} */
function mount(stage) {
  const deck = createDeck(stage);
  const beats = createBeats(stage, deck);
  return createLuckScreen(stage, { deck, beats, createResults: () => createResults(stage) });
}
