import { el } from "../dom.js";
import { text } from "../text/luck.js";

/** @import { BestScore, RoomView } from "../wire.js" */

/**
 * @typedef {object} Board How a game presents its best scores.
 * @property {string} heading
 * @property {(room: RoomView) => BestScore[]} scoresIn
 * @property {(score: number) => string} format
 */

/**
 * The room's board of best scores.
 * @param {Board} board
 * @param {number} [most] How many of them to show.
 */
export function createBestScores({ heading, scoresIn, format }, most = Infinity) {
  const list = el("ol");
  const none = el("p", {}, text.noScores);
  const element = el("section", { class: "luck-best" }, el("h3", {}, heading), list, none);
  let shown = "";

  return {
    element,

    /** @param {RoomView} room */
    update(room) {
      const all = scoresIn(room).map((entry) => ({ ...entry, name: presentName(entry, room) }));
      if (JSON.stringify(all) === shown) return;
      shown = JSON.stringify(all);
      const best = all.slice(0, most);
      // On a board where all are new, saying so tells nothing.
      const hasOlder = best.some(({ latest }) => !latest);
      const rows = best.map((entry) => {
        const place = best.findIndex(({ score }) => score === entry.score) + 1;
        return drawScore(entry.name, format(entry.score), place, hasOlder && entry.latest);
      });
      const tied = all.slice(most).filter(({ score }) => score === best.at(-1)?.score);
      if (tied.length > 0)
        rows.push(el("li", {}, text.moreTied(tied.length, format(tied[0].score))));
      list.replaceChildren(...rows);
      list.hidden = best.length === 0;
      none.hidden = best.length > 0;
    },
  };
}

/**
 * The name under which a score was set may be one that the host has since dealt with.
 * @type {(entry: BestScore, room: RoomView) => string}
 */
function presentName({ seat, name }, { seats, removed }) {
  if (removed.some(({ id }) => id === seat)) return text.removedPlayer;
  return seats.find(({ id }) => id === seat)?.name ?? name;
}

/** Whether the game just played has topped a board that held older scores. @param {BestScore[]} best */
export const hasNewRecord = (best) => best[0]?.latest && best.some(({ latest }) => !latest);

/** The top of the board, for where there is little room. @param {Board} board */
export const createScoresToBeat = (board) => createBestScores(board, 3);

/** @type {(name: string, score: string, place: number, isNew: boolean) => HTMLElement} */
function drawScore(name, score, place, isNew) {
  return el(
    "li",
    { "data-place": place },
    el("bdi", {}, name),
    isNew && el("small", {}, text.newScore),
    el("b", {}, score),
  );
}
