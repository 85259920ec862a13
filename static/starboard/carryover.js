import { el, setText } from "../dom.js";
import { createBestScores } from "../luck/best-scores.js";
import { text } from "../text/starboard.js";
import { drawBank } from "./pictures.js";

/** @type {import("../luck/best-scores.js").Board} */
export const board = {
  heading: text.bestScores,
  scoresIn: (room) => room.keepsakes.starboard.best,
  format: text.score,
};

/** What the room keeps between games: its best scores, and the bank. */
export function createCarryover() {
  const best = createBestScores(board);
  const caption = el("p");
  const bank = el("div", { class: "starboard-kept" }, drawBank(), caption);

  return {
    element: el("div", { class: "luck-carryover" }, best.element, bank),

    /** @param {import("../wire.js").RoomView} room */
    update(room) {
      best.update(room);
      setText(caption, text.bankWaits(room.keepsakes.starboard.bank));
    },
  };
}
