import { el, setText } from "../../dom.js";
import { countUp } from "../../scene/motion.js";

/** @import { Scoring } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * The one number that everyone watches.
 * @param {Scoring<any>} scoring
 */
export function createStake(scoring) {
  let drawn = "";
  let number = el("b");
  const picture = el("span");
  const label = el("small");
  const element = el("p", { class: "words-amount words-stake" }, picture, number, " ", label);

  /** @param {Shown} shown */
  function update({ game }) {
    const stake = game.step === null ? null : scoring.stake(game);
    // It keeps its place through the reveal, since tokens fly from there.
    element.classList.toggle("spent", !stake || game.step === "reveal");
    if (!stake || drawn === stake.label + stake.figure) return;
    drawn = stake.label + stake.figure;
    if (label.textContent !== stake.label) {
      // A figure does not roll on from one that meant something else.
      const fresh = el("b");
      number.replaceWith(fresh);
      number = fresh;
    }
    picture.replaceChildren(stake.picture());
    setText(label, stake.label);
    if (typeof stake.figure === "number") countUp(number, stake.figure, scoring.format);
    else setText(number, stake.figure);
  }

  return { element, update };
}
