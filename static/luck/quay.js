import { el } from "../dom.js";
import { createRoster } from "../scene/roster.js";
import { createScoresToBeat } from "./best-scores.js";

/** The scoreboard and the best scores share a column, with room for about this many players. */
const ROWS_IN_THE_COLUMN = 4;

/**
 * The players' scores: a strip on a phone, and on a wide screen a column over the scores to beat.
 * @param {import("../scene/icons.js").IconName} token
 * @param {import("./best-scores.js").Board} board
 */
export function createQuay(token, board) {
  const roster = createRoster({ token, format: board.format });
  const best = createScoresToBeat(board);

  return {
    element: el("div", { class: "luck-quay" }, roster.element, best.element),
    anchor: roster.anchor,

    /** @type {typeof roster.update} */
    update(latest) {
      roster.update(latest);
      best.update(latest.room);
      best.element.hidden = latest.rows.length > ROWS_IN_THE_COLUMN;
    },
  };
}
