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
      // On a board where all are new, saying so tells nothing.
      const hasOlder = best.some(({ latest }) => !latest);
      list.replaceChildren(...best.map((score) => drawScore(score, hasOlder && score.latest)));
      list.hidden = best.length === 0;
      none.hidden = best.length > 0;
    },
  };
}

/** The top of the board, for where there is little room. */
export const createScoresToBeat = () => createBestScores(3);

/** @type {(best: HaulBestScore, isNew: boolean) => HTMLElement} */
function drawScore({ name, score }, isNew) {
  return el(
    "li",
    {},
    el("bdi", {}, name),
    isNew && el("small", {}, text.newScore),
    el("b", {}, String(score)),
  );
}
