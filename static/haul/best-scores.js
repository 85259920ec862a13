import { el } from "../dom.js";
import { text } from "../text/haul.js";

/** @import { BestScore, RoomView } from "../wire.js" */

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
      const all = room.keepsakes.haul.best;
      if (JSON.stringify(all) === shown) return;
      shown = JSON.stringify(all);
      const best = all.slice(0, most);
      // On a board where all are new, saying so tells nothing.
      const hasOlder = best.some(({ latest }) => !latest);
      const rows = best.map((entry) => {
        const place = best.findIndex(({ score }) => score === entry.score) + 1;
        return drawScore(entry, place, hasOlder && entry.latest);
      });
      const tied = all.slice(most).filter(({ score }) => score === best.at(-1)?.score);
      if (tied.length > 0) rows.push(el("li", {}, text.moreTied(tied.length, tied[0].score)));
      list.replaceChildren(...rows);
      list.hidden = best.length === 0;
      none.hidden = best.length > 0;
    },
  };
}

/** The top of the board, for where there is little room. */
export const createScoresToBeat = () => createBestScores(3);

/** @type {(best: BestScore, place: number, isNew: boolean) => HTMLElement} */
function drawScore({ name, score }, place, isNew) {
  return el(
    "li",
    { "data-place": place },
    el("bdi", {}, name),
    isNew && el("small", {}, text.newScore),
    el("b", {}, String(score)),
  );
}
