import { button, el, setText } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/words-desk.js";

/** @import { Stage } from "../../games.js" */
/** @import { Part } from "../contract.js" */
/** @import { Shown } from "../view.js" */
/** @import { Sheets } from "./sheets.js" */

/**
 * Ends a reveal.
 * @param {Stage} stage
 */
export function createNext(stage) {
  const next = () => stage.act({ kind: "next" });
  const element = button("primary words-next", next, text.next, icon("play"));

  /** @param {Shown} shown */
  function update({ game, you, held }) {
    element.hidden = game.step !== "reveal";
    element.disabled = held || !you.directions.includes("next");
  }

  return { element, update };
}

/**
 * Ends a wait, or the whole puzzle.
 * @param {Stage} stage
 * @param {Sheets} sheets
 */
export function createSkips(stage, sheets) {
  const wait = button("quiet", () => stage.act({ kind: "skip" }));
  const confirm = () => sheets.open(text.skip.question, (close) => createWarning(stage, close));
  const puzzle = button("quiet", confirm, text.skip.puzzle);
  const element = el("div", { class: "words-desk-row" }, wait, puzzle);

  /** @param {Shown} shown */
  function update({ game, you, held }) {
    element.hidden = game.step === null || game.step === "reveal";
    wait.dataset.means = `skip ${game.turn}`;
    setText(wait, game.turn === null ? text.skip.wait : text.skip.turn);
    // Until somebody rings, a race waits for nobody.
    wait.hidden = game.race !== null && game.turn === null;
    wait.disabled = held || !you.powers.includes("skip");
    puzzle.disabled = held || !you.directions.includes("skip_puzzle");
  }

  return { element, update };
}

/** @type {(stage: Stage, close: () => void) => Part} */
function createWarning(stage, close) {
  function skip() {
    close();
    stage.act({ kind: "skip_puzzle" });
  }
  const answers = [button("quiet", close, text.skip.keep), button("danger", skip, text.skip.agree)];
  return {
    element: el(
      "div",
      { class: "words-desk whole" },
      el("p", {}, text.skip.warning),
      el("div", { class: "words-desk-row" }, ...answers),
    ),
    // The question must not outlive its puzzle.
    update: ({ you }) => void (you.directions.includes("skip_puzzle") || close()),
  };
}
