import { button, el, labelled, repeatable } from "../dom.js";
import { countUp } from "../scene/motion.js";
import { text } from "../text/starboard.js";
import { outcomeOfPrize, rafflePrizes } from "./outcomes.js";
import { drawBank } from "./pictures.js";

/** @import { StarboardPrize, StarboardView } from "../wire.js" */

/** The pufferfish swells no further than it does for this much. */
const FULL_BANK = 600;

/**
 * What the prize wheel can win: the raffle's five prizes on a shelf, and the bank.
 * @param {(outcome: import("./outcomes.js").Outcome) => void} explain Called with one that is tapped.
 * @param {boolean} tv Nobody taps a TV.
 */
export function createStall(explain, tv) {
  const element = el("div", { class: "starboard-stall", role: "group" });
  const puffer = drawBank();
  const sum = el("b");

  /** @param {StarboardView} game */
  function stock(game) {
    /** @type {(prize: StarboardPrize, look: string, ...content: Element[]) => HTMLElement} */
    const lot = (prize, look, ...content) =>
      tv
        ? el("div", { class: look }, ...content)
        : repeatable(button(look, () => explain(outcomeOfPrize(prize, game)), ...content));
    const bank = el("span", {}, el("small", {}, `${text.bank} `), sum);
    element.append(lot({ kind: "bank" }, "starboard-bank", puffer, bank));
    for (const prize of rafflePrizes(game)) {
      const { icon, name, label } = outcomeOfPrize(prize, game);
      const title = el("span", { class: "visually-hidden" }, `${name} `);
      element.append(lot(prize, "starboard-lot", icon(), title, el("b", {}, label)));
    }
  }

  /** @param {number} bank */
  function fillBank(bank) {
    countUp(sum, bank, text.score);
    element.style.setProperty("--full", String(Math.min(1, bank / FULL_BANK)));
  }

  return {
    element: labelled(text.prizes, element),
    puffer,
    fillBank,

    /** @param {StarboardView} game */
    update(game) {
      if (!element.hasChildNodes()) stock(game);
      fillBank(game.bank);
    },
  };
}
