/** @import { GameResult } from "../../../wire.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { el, keyedList, setText } from "../../../dom.js";
import { loadCard } from "../../../games.js";
import { teamName } from "../../../scene/teams.js";
import { text } from "../../../text/shell-history.js";
import { sidesOf } from "./sides.js";

/**
 * @param {Session} session
 * @returns {Required<Part>}
 */
export function createPastResults(session) {
  const list = el("ol", { class: "plain record" });
  const element = el("details", {}, el("summary", {}, text.pastGames), list);
  const show = keyedList(
    list,
    (/** @type {GameResult} */ result) => result.number,
    (result) => createResult(session, result),
  );
  return { element, update: ({ room }) => show([...room.results].reverse()) };
}

/**
 * @param {Session} session
 * @param {GameResult} result
 */
function createResult({ nameOf }, result) {
  const { game, finished_at, standings } = result;
  const title = el("b");
  const name = (/** @type {string} */ known) => setText(title, text.played(known, finished_at));
  loadCard(game).then(
    (card) => name(card.name),
    () => name(game),
  );
  const line = el("p", { class: "soft past-places" });
  const sides = sidesOf(result);

  // Players go by their present names, so that one which the host has changed is not shown again.
  function update() {
    const places = sides.map((side) => {
      const [first] = side;
      const names = side.map(({ seat }) => nameOf(seat));
      const wonATie = standings.some((it) => it.score === first.score && it.place > first.place);
      if (first.team === null) return text.placed({ ...first, name: names[0] }, wonATie);
      return text.crewed(text.placed({ ...first, name: teamName(first.team) }, wonATie), names);
    });
    setText(line, places.join(standings.some(({ team }) => team !== null) ? "\n" : " · "));
  }

  return { element: el("li", {}, title, line), update };
}
