// What the room remembers of the games already played.

/** @import { EveningStanding, GameResult } from "../../wire.js" */
/** @import { Part, Session } from "../net/session.js" */

import { button, el, keyedList, setText } from "../../dom.js";
import { loadCard } from "../../games.js";
import { avatar, boat } from "../../scene/boat.js";
import { text } from "../../text/shell.js";
import { place } from "../address.js";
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
    !place.tv && `. ${text.eveningCatch}`,
  );
  // A TV has no line to spare, so the catch shares the heading's.
  const aside = place.tv && el("span", { class: "soft evening-aside" }, text.eveningCatchInBrief);
  const heading = el("h3", {}, text.thisEvening);
  const element = el("section", { class: "evening" }, heading, aside, key, list);
  let drawn = "";

  return {
    element,
    update({ room: { evening, seats }, you }) {
      element.hidden = evening.length === 0;
      const shown = JSON.stringify([evening, you.seats, seats.map(({ name }) => name)]);
      if (shown === drawn) return;
      drawn = shown;
      const isShown = (/** @type {EveningStanding} */ total, /** @type {number} */ index) =>
        index < leaders || you.seats.includes(total.seat);
      const rows = evening.filter(isShown).map(({ seat, points }) => {
        const ahead = evening.findIndex((other) => other.points === points);
        const player = seats.find(({ id }) => id === seat);
        return el(
          "li",
          {},
          el("span", { class: "soft" }, String(ahead + 1)),
          player ? avatar(player) : boat(seat),
          el("bdi", {}, session.nameOf(seat)),
          el("b", {}, text.points(points)),
        );
      });
      const cutAt = evening[leaders - 1]?.points;
      const tied = evening.filter((it, index) => it.points === cutAt && !isShown(it, index));
      if (tied.length > 0) {
        const after = evening.filter(isShown).filter(({ points }) => points >= cutAt).length;
        rows.splice(after, 0, el("li", { class: "soft" }, text.moreTied(tied.length, cutAt)));
      }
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
  const places = standings.map((one) =>
    text.placed(
      one,
      standings.some(({ place, score }) => score === one.score && place > one.place),
    ),
  );
  return { element: el("li", {}, title, el("p", { class: "soft" }, places.join(" · "))) };
}

/**
 * What every game's results end with.
 * @param {Session} session
 * @param {boolean} tv It may have only a line to spare.
 * @returns {Required<Part>}
 */
export function createAfterGame(session, tv) {
  const again = button("primary", () => startGame(session), text.playAgain);
  const change = button("", () => openGamePicker(session), text.changeGame);
  const restock = button("primary", () => session.act({ kind: "to_lobby" }), text.getMorePuzzles);
  const choices = el("div", { class: "button-row" }, again, restock, change);
  const waiting = el("p", { class: "soft" });
  const standings = createStandings(session, tv ? 3 : 5);

  return {
    element: el("div", { class: "card stack after-game" }, choices, waiting, standings.element),
    update(latest) {
      const { room, you } = latest;
      choices.hidden = !you.powers.includes("start");
      again.hidden = lacksPuzzles(room);
      restock.hidden = !again.hidden;
      waiting.hidden = !choices.hidden;
      const host = session.nameOf(room.host);
      setText(waiting, room.host === null ? text.noHost : text.waitingForNextGame(host));
      standings.update(latest);
    },
  };
}
