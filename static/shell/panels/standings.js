// What the room remembers of the games already played.

/** @import { GameResult } from "../../wire.js" */
/** @import { Part, Session } from "../net/session.js" */

import { button, el, keyedList, setText } from "../../dom.js";
import { loadCard } from "../../games.js";
import { avatar, boat } from "../../scene/boat.js";
import { text } from "../../text/shell.js";
import { openGamePicker } from "../games/picker.js";
import { lacksPuzzles, startGame } from "../games/starting.js";

/**
 * The evening's leaders, and this device's own players wherever they stand.
 * @param {Session} session
 * @param {number} leaders
 * @returns {Required<Part>}
 */
export function createStandings(session, leaders) {
  const list = el("ol", { class: "plain evening-list" });
  const key = el(
    "p",
    { class: "soft evening-key" },
    text.eveningPoints(session.facts().evening_points),
  );
  const element = el("section", { class: "evening" }, el("h3", {}, text.thisEvening), key, list);
  let drawn = "";

  return {
    element,
    update({ room: { evening, seats }, you }) {
      element.hidden = evening.length === 0;
      const wanted = JSON.stringify([evening, evening.map(({ seat }) => session.nameOf(seat))]);
      if (wanted === drawn) return;
      drawn = wanted;
      const rows = evening.flatMap(({ seat, points, wins }, index) => {
        if (index >= leaders && !you.seats.includes(seat)) return [];
        const place = evening.findIndex((other) => other.points === points && other.wins === wins);
        const player = seats.find(({ id }) => id === seat);
        return el(
          "li",
          {},
          el("span", { class: "soft" }, String(place + 1)),
          player ? avatar(player) : boat(seat),
          el("bdi", {}, session.nameOf(seat)),
          el("b", {}, text.points(points)),
        );
      });
      list.replaceChildren(...rows);
    },
  };
}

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
  const places = standings.map(({ place, name, score }) => text.placed(place, name, score));
  return { element: el("li", {}, title, el("p", { class: "soft" }, places.join(" · "))) };
}

/**
 * What every game's results end with.
 * @param {Session} session
 * @returns {Required<Part>}
 */
export function createAfterGame(session) {
  const again = button("primary", () => startGame(session), text.playAgain);
  const change = button("", () => openGamePicker(session), text.changeGame);
  const restock = button("primary", () => session.act({ kind: "to_lobby" }), text.getMorePuzzles);
  const choices = el("div", { class: "button-row" }, again, restock, change);
  const waiting = el("p", { class: "soft" });
  const standings = createStandings(session, 5);

  return {
    element: el("div", { class: "card stack after-game" }, choices, waiting, standings.element),
    update(latest) {
      const { room, you } = latest;
      choices.hidden = !you.powers.includes("start");
      again.hidden = lacksPuzzles(room);
      restock.hidden = !again.hidden;
      waiting.hidden = !choices.hidden;
      setText(waiting, text.waitingForNextGame(session.nameOf(room.host)));
      standings.update(latest);
    },
  };
}
