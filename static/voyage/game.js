import { createSeaScreen } from "../sea/screen.js";
import { text as shared } from "../text/sea.js";
import { text } from "../text/voyage.js";
import { charting } from "./chart/charting.js";
import { createPlay } from "./play.js";
import { results } from "./results.js";
import { MOVES } from "./show/narration.js";

/** @import { VoyageView } from "../wire.js" */

/** @type {import("../sea/contract.js").Race<VoyageView>} */
const race = {
  name: "voyage",
  token: "doubloon",
  scoreOf: (game, seat) => game.players[seat].coins,
  wheelOf: ({ amounts }) => Array.from({ length: amounts.wheel }, (_, spoke) => spoke + 1),
  // Two sit opposite. Of three, two share the near edge. Of four, two share each long edge.
  seating: {
    tall: { 2: [0, 2], 3: [0, 0, 2], 4: [1, 1, 3, 3] },
    wide: { 2: [0, 2], 3: [0, 0, 2], 4: [0, 0, 2, 2] },
  },
  charting,
  results,
  moves: MOVES,
  createPlay,
};

/** @type {import("../games.js").GameModule<VoyageView>} */
export default {
  mount: (stage) => createSeaScreen(stage, race),
  howToPlay: text.howToPlay,
  refusals: { ...shared.refusals, ...text.refusals },
  settings: text.settings,
};
