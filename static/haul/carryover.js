import { el, setText } from "../dom.js";
import { text } from "../text/haul.js";
import { createBestScores } from "./best-scores.js";
import { createWreck } from "./wreck.js";

/** What the room keeps between games: its best scores, and whatever lies in the wreck. */
export function createCarryover() {
  const best = createBestScores();
  const wreck = createWreck();
  const caption = el("p");
  const seabed = el("div", { class: "haul-seabed" }, wreck.element, caption);

  return {
    element: el("div", { class: "haul-carryover" }, best.element, seabed),

    /** @param {import("../wire.js").RoomView} room */
    update(room) {
      best.update(room);
      wreck.fill(room.keepsakes.haul.wreck);
      setText(caption, text.wreckWaits(room.keepsakes.haul.wreck));
    },
  };
}
