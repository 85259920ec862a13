import { el } from "../dom.js";
import { createPlayback } from "../playback.js";
import { text } from "../text/haul.js";
import { createBeats } from "./beats.js";
import { createScoresToBeat } from "./best-scores.js";
import { createCarryover } from "./carryover.js";
import { createDeck } from "./deck.js";
import { createResults } from "./results.js";

/** @import { GameModule, Update, Screen, Stage } from "../games.js" */
/** @import { HaulView } from "../wire.js" */

/** @type {GameModule<HaulView>} */
export default {
  mount,
  howToPlay: text.howToPlay,
  settings: {},
  createCarryover: (tv) => (tv ? createScoresToBeat() : createCarryover()),
};

/** @type {(stage: Stage) => Screen<HaulView>} */
function mount(stage) {
  const deck = createDeck(stage);
  const element = el("div", { class: "haul" });
  const playback = createPlayback(stage, { ...createBeats(stage, deck), draw });
  /** @type {ReturnType<typeof createResults> | undefined} */
  let results;

  /** @param {Update<HaulView>} latest */
  function draw(latest) {
    const over = latest.game.phase === "over";
    if (over) results ??= createResults(stage);
    const screen = over && results ? results : deck;
    const justEnded = over && element.contains(deck.element);
    if (!element.contains(screen.element)) element.replaceChildren(screen.element);
    screen.update(latest);
    if (justEnded) results?.celebrate();
  }

  return {
    element,
    update: playback.add,
    destroy() {
      playback.stop();
      deck.wheel.destroy();
    },
  };
}
