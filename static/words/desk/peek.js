import { button, repeatable, setText } from "../../dom.js";
import { text } from "../../text/words-desk.js";

/** @import { Shown } from "../view.js" */

/** The answer, for a presenter. Each new one is covered until it is tapped. */
export function createPeek() {
  /** @type {string | null} */
  let answer = null;
  let language = "";
  let uncovered = false;
  const element = repeatable(button("quiet words-peek", () => draw(!uncovered)));

  /** @param {boolean} wanted */
  function draw(wanted) {
    uncovered = wanted;
    element.setAttribute("aria-expanded", String(uncovered));
    element.lang = uncovered ? language : document.documentElement.lang;
    setText(element, (uncovered && answer) || text.peek);
  }

  /** @param {Shown} shown */
  function update({ game, you }) {
    const isSame = answer === you.answer;
    answer = you.answer;
    language = game.alphabet.language;
    element.hidden = answer === null || game.step === "reveal";
    draw(uncovered && isSame);
  }

  return { element, update };
}
