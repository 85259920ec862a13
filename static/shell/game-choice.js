// Choosing a game, learning it and starting it.

/** @import { GameView, SeatId, SeatView } from "../wire.js" */
/** @import { Session } from "./session.js" */
/** @import { LoadedGame } from "./game-loader.js" */

import { button, el, keyedList, setText } from "../dom.js";
import { avatar } from "../scene/boat.js";
import { closeDialogs } from "../scene/dialog.js";
import { text } from "../text/shell.js";
import { describeGame, listGames } from "./game-loader.js";
import { closeAndAct, confirmThen, openSheet } from "./sheets.js";

/** @param {GameView | null} game */
export const isUnderWay = (game) => game !== null && game.phase !== "over";

/**
 * Goes ahead at once, or asks first if a game would be lost.
 * @param {Session} session
 * @param {() => unknown} goAhead
 */
export function unlessItEndsAGame(session, goAhead) {
  if (isUnderWay(session.current().game)) confirmThen(session, text.confirmEndGame, goAhead);
  else goAhead();
}

/** @param {Session} session */
export async function openGamePicker(session) {
  const list = el("ul", { class: "plain stack game-picker" });
  openSheet(session, text.changeGame, () => ({ element: list }));
  const games = await listGames();
  if (games.length === 0) list.append(el("li", {}, text.unreachable));
  for (const { kind, card } of games) {
    const current = kind === session.current().room.game;
    const choose = () => closeAndAct(session, { kind: "switch_game", game: kind });
    const pick = current
      ? button("quiet", closeDialogs, text.stayWith(card.name))
      : button("primary", () => unlessItEndsAGame(session, choose), text.play(card.name));
    list.append(el("li", { class: "stack" }, describeGame(card, "h3"), pick));
  }
}

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 */
export function openHowToPlay(session, { card, module }) {
  const parts = module.howToPlay.flatMap(({ heading, lines }) => [
    el("h3", {}, heading),
    el("ul", {}, ...lines.map((line) => el("li", {}, line))),
  ]);
  const element = el("div", { class: "how-to-play", tabindex: 0 }, ...parts);
  openSheet(session, text.howToPlayGame(card.name), () => ({ element }));
}

/**
 * Starts the game, first asking who plays if there are more seats than places.
 * @param {Session} session
 */
export function startGame(session) {
  const { seats, places } = session.current().room;
  if (places.most !== null && seats.length > places.most) openLineUp(session, places.most);
  else session.act({ kind: "start" });
}

/**
 * @param {Session} session
 * @param {number} most
 */
function openLineUp(session, most) {
  const { seats, results } = session.current().room;
  const playedLast = new Set(results.at(-1)?.standings.map(({ seat }) => seat));
  // People who are here come first, and among them those who sat out the last game.
  /** @param {SeatView} seat */
  const queue = ({ id, bot, online }) => (bot ? 2 : online ? Number(playedLast.has(id)) : 3);
  const inLine = [...seats].sort((one, other) => queue(one) - queue(other));
  /** @type {Set<SeatId>} */
  const chosen = new Set(inLine.slice(0, most).map(({ id }) => id));
  const players = () => session.current().room.seats.filter(({ id }) => chosen.has(id));

  const list = el("ul", { class: "plain seat-rows" });
  const count = el("p", { role: "status" });
  const start = () => session.act({ kind: "start", players: players().map(({ id }) => id) });
  const go = button("primary", start, text.startWithThese);
  const recount = () => setText(count, text.chosen(players().length, most));
  const show = keyedList(
    list,
    (/** @type {SeatView} */ seat) => seat.id,
    (seat) => {
      const box = el("input", { type: "checkbox", checked: chosen.has(seat.id) });
      box.onchange = () => {
        if (box.checked) chosen.add(seat.id);
        else chosen.delete(seat.id);
        recount();
      };
      const name = el("bdi", { class: "row-name" }, seat.name);
      return { element: el("li", {}, el("label", {}, box, avatar(seat), name)) };
    },
  );
  openSheet(session, text.whoPlays, () => ({
    element: el("div", {}, list, el("div", { class: "sheet-foot" }, count, go)),
    update({ room }) {
      show(room.seats);
      recount();
    },
  }));
}
