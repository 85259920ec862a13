import { el } from "../dom.js";
import { text } from "../text/starboard.js";

/** As many as a TV has room for. A phone shows the last. */
const ENTRIES_KEPT = 4;

/**
 * The latest gains and losses, each with its cause. They go in the room's log too.
 * @param {import("../games.js").Stage} stage
 */
export function createLedger(stage) {
  const hint = !stage.tv && el("li", { class: "starboard-hint" }, text.tapToLearn);
  const element = el("ol", { class: "starboard-ledger", "aria-label": text.ledger }, hint);

  return {
    element,

    /** @type {(seat: number, cause: string, gained: import("../wire.js").StarboardGain) => void} */
    enter(seat, cause, gained) {
      const [name, change] = [stage.nameOf(seat), text.gain(gained)];
      const mood = Math.sign(gained.score + gained.port + gained.starboard);
      stage.log(text.logged(name, cause, change));
      if (hint) hint.remove();
      element.prepend(
        el(
          "li",
          {},
          el("p", {}, el("bdi", {}, name), ` ${cause}`),
          change && el("b", { class: mood < 0 ? "loss" : "gain" }, change),
        ),
      );
      element.children[ENTRIES_KEPT]?.remove();
    },
  };
}
