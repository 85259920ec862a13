import { el } from "../../dom.js";
import { text } from "../../text/words-desk.js";
import { isSideAmong, onePerSide } from "../sides.js";
import { createSideSelect } from "./side-select.js";

/** @import { Stage } from "../../games.js" */
/** @import { Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * Who plays the finale, while that is still to come.
 * @param {Stage} stage
 * @param {Words<any>} words
 */
export function createFinalist(stage, words) {
  /** The room's pick, as the list's value. @type {string | undefined} */
  let picked;
  const { element: field, select, show, chosen } = createSideSelect(text.finalist.label);
  const element = el("div", { class: "words-desk-part" }, field);

  select.onchange = async () => {
    if (!(await stage.act({ kind: "pick_finalist", target: chosen() })))
      select.value = picked ?? "";
  };

  /** @param {Shown} shown */
  function update(shown) {
    const { game, room, sides } = shown;
    element.hidden = !words.hasFinaleAhead(shown);
    const seats = onePerSide(game, game.playing);
    show([
      { seat: null, label: text.finalist.leader },
      ...seats.map((seat) => ({ seat, label: sides.name(seat) })),
    ]);
    const value = String(seats.find((seat) => isSideAmong(game, seat, [room.finalist])) ?? "");
    if (value !== picked) select.value = value;
    picked = value;
  }

  return { element, update };
}
