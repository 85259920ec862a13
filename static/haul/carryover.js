import { el, setText } from "../dom.js";
import { createBestScores } from "../luck/best-scores.js";
import { text } from "../text/haul.js";
import { createWreck } from "./wreck.js";

/** @type {import("../luck/best-scores.js").Board} */
export const board = {
  heading: text.bestScores,
  scoresIn: (room) => room.keepsakes.haul.best,
  format: String,
};

/** What the room keeps between games: its best scores, and whatever lies in the wreck. */
export function createCarryover() {
  const best = createBestScores(board);
  const wreck = createWreck();
  const caption = el("p");
  const seabed = el("div", { class: "haul-seabed" }, wreck.element, caption);

  return {
    element: el("div", { class: "luck-carryover" }, best.element, seabed),

    /** @param {import("../wire.js").RoomView} room */
    update(room) {
      best.update(room);
      wreck.fill(room.keepsakes.haul.wreck);
      setText(caption, text.wreckWaits(room.keepsakes.haul.wreck));
    },
  };
}
