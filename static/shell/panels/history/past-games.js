/** @import { GameResult } from "../../../wire.js" */
/** @import { Part } from "../../net/session.js" */

import { el, keyedList, setText } from "../../../dom.js";
import { loadCard } from "../../../games.js";
import { text } from "../../../text/shell-history.js";

/** @returns {Required<Part>} */
export function createPastResults() {
  const list = el("ol", { class: "plain record" });
  const element = el("details", {}, el("summary", {}, text.pastGames), list);
  const show = keyedList(list, (/** @type {GameResult} */ result) => result.number, createResult);
  return { element, update: ({ room }) => show([...room.results].reverse()) };
}

/** @param {GameResult} result */
function createResult({ game, finished_at, standings }) {
  const title = el("b");
  const name = (/** @type {string} */ known) => setText(title, text.played(known, finished_at));
  loadCard(game).then(
    (card) => name(card.name),
    () => name(game),
  );
  const places = standings.map((one) =>
    text.placed(
      one,
      standings.some(({ place, score }) => score === one.score && place > one.place),
    ),
  );
  return { element: el("li", {}, title, el("p", { class: "soft" }, places.join(" · "))) };
}
