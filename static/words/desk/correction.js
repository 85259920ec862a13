import { button, el } from "../../dom.js";
import { text } from "../../text/words-desk.js";
import { onePerSide } from "../sides.js";
import { createSideSelect } from "./side-select.js";

/** @import { Stage } from "../../games.js" */
/** @import { Scoring } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * Adds to a side's safe points, or takes from them.
 * @param {Stage} stage
 * @param {Scoring<any>} scoring
 * @param {() => void} onDone
 */
export function createCorrection(stage, scoring, onDone) {
  const whose = createSideSelect(text.correction.whose);
  whose.select.required = true;
  const amount = el("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    required: true,
    value: scoring.correction,
  });
  const element = el(
    "form",
    // Enter could mean either button.
    { class: "words-desk-part", onsubmit: (event) => event.preventDefault() },
    el("h3", {}, text.correction.title),
    el(
      "div",
      { class: "words-correction" },
      whose.element,
      el("label", {}, el("span", {}, text.correction.amount), amount),
    ),
    el(
      "div",
      { class: "words-desk-row" },
      button("", () => correct(-1), text.correction.take),
      button("", () => correct(1), text.correction.give),
    ),
  );

  /** @param {1 | -1} sign */
  async function correct(sign) {
    const target = whose.chosen();
    if (!element.reportValidity() || target === null) return;
    if (await stage.act({ kind: "adjust_score", target, by: sign * amount.valueAsNumber }))
      onDone();
  }

  /** @param {Shown} shown */
  function update({ game, you, sides }) {
    element.hidden = !you.directions.includes("adjust_score");
    const scores = onePerSide(game, game.playing).map((seat) => ({
      seat,
      label: text.withScore(sides.name(seat), scoring.format(scoring.of(game, seat).safe)),
    }));
    whose.show([{ seat: null, label: text.correction.choose }, ...scores]);
  }

  return { element, update };
}
