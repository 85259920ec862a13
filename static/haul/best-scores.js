import { el } from "../dom.js";
import { text } from "../text/haul.js";

/** @import { HaulBestScore, RoomView } from "../wire.js" */

/**
 * The room's board of best scores.
 * @param {number} [most] How many of them to show.
 */
export function createBestScores(most = Infinity) {
  const list = el("ol");
  const none = el("p", {}, text.noScores);
  const element = el("section", { class: "haul-best" }, el("h3", {}, text.bestScores), list, none);
  let shown = "";

  return {
    element,

    /** @param {RoomView} room */
    update(room) {
      const best = room.keepsakes.haul.best.slice(0, most);
      if (JSON.stringify(best) === shown) return;
      shown = JSON.stringify(best);
      list.replaceChildren(...best.map(drawScore));
      list.hidden = best.length === 0;
      none.hidden = best.length > 0;
    },
  };
}

/** @param {HaulBestScore} best */
function drawScore({ name, score, latest }) {
  return el(
    "li",
    {},
    el("bdi", {}, name),
    latest && el("small", {}, text.newScore),
    el("b", {}, String(score)),
  );
}
