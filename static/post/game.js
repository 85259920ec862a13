import { createSeaScreen } from "../sea/screen.js";
import { text } from "../text/post.js";
import { text as shared } from "../text/sea.js";
import { charting } from "./chart.js";
import { ANSWERS, createPlay } from "./play.js";
import { results } from "./results.js";

/** @import { PostView } from "../wire.js" */

/** @type {import("../sea/contract.js").Race<PostView>} */
const race = {
  name: "post",
  token: "stamp",
  scoreOf: (game, seat) => game.players[seat].stamps,
  wheelOf: (game) => game.wheel,
  // Only the long edges are shared.
  seating: {
    tall: { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3], 5: [0, 1, 1, 3, 3], 6: [0, 1, 1, 2, 3, 3] },
    wide: { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3], 5: [0, 0, 1, 2, 3], 6: [0, 0, 1, 2, 2, 3] },
  },
  charting,
  results,
  moves: ANSWERS,
  createPlay,
};

/** @type {import("../games.js").GameModule<PostView>} */
export default {
  mount: (stage) => createSeaScreen(stage, race),
  howToPlay: text.howToPlay,
  refusals: { ...shared.refusals, ...text.refusals },
  settings: text.settings,
};
