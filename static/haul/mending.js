import { button, el } from "../dom.js";
import { createDialog } from "../scene/dialog.js";
import { text } from "../text/haul.js";
import { pennant } from "./wheel.js";

/** @import { HaulView } from "../wire.js" */

/**
 * Asks which worn spoke to mend. A phone's wheel is too small to pick from.
 * @param {(spoke: number) => void} mend
 */
export function createMending(mend) {
  const choices = el("div", { class: "haul-choices" });
  const dialog = createDialog(
    { class: "haul-mending", "aria-label": text.whichSpoke },
    el("h2", {}, text.whichSpoke),
    el("p", {}, text.aboutMending),
    choices,
    button("quiet", () => dialog.close(), text.cancel),
  );

  /** @type {(game: HaulView, index: number) => HTMLElement} */
  function drawChoice(game, index) {
    const [spoke, { worth }] = [game.fresh_wheel[index], game.mendable[index]];
    const choose = () => {
      dialog.close();
      mend(index);
    };
    return button(
      `tone-${pennant(spoke, game.wreck).tone}`,
      choose,
      el("b", { class: "haul-choice" }, `${text.spokeName(spoke)} `),
      el("small", {}, text.worthIfMended(worth)),
    );
  }

  return {
    close: dialog.close,

    /** @type {(game: HaulView, parent: Element) => void} */
    open(game, parent) {
      // Two spokes with one number are one choice.
      const worn = Object.keys(game.mendable).map(Number);
      const distinct = [...new Map(worn.map((at) => [game.fresh_wheel[at], at])).values()];
      distinct.sort((one, other) => game.mendable[other].worth - game.mendable[one].worth);
      choices.replaceChildren(...distinct.map((index) => drawChoice(game, index)));
      dialog.open(parent);
    },
  };
}
