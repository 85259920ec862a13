/** @import { SeatId, SeatView } from "../../../wire.js" */
/** @import { Session } from "../../net/session.js" */

import { button, el, keyedList, setText } from "../../../dom.js";
import { avatar } from "../../../scene/boat.js";
import { text } from "../../../text/shell-sheets.js";
import { openSheet } from "../../widgets/sheets.js";
import { seatKey } from "../claiming.js";
import { playersOf } from "../starting.js";

/**
 * @param {Session} session
 * @param {number} most
 */
export function openLineUp(session, most) {
  const { room } = session.current();
  const playedLast = new Set(room.results.at(-1)?.standings.map(({ seat }) => seat));
  // People who are here come first, and among them those who sat out the last game.
  /** @param {SeatView} seat */
  const queue = ({ id, bot, online }) => (bot ? 2 : online ? Number(playedLast.has(id)) : 3);
  const inLine = playersOf(room).sort((one, other) => queue(one) - queue(other));
  /** @type {Set<SeatId>} */
  const chosen = new Set(inLine.slice(0, most).map(({ id }) => id));
  const players = () => session.current().room.seats.filter(({ id }) => chosen.has(id));

  const list = el("ul", { class: "plain seat-rows" });
  const count = el("p", { role: "status" });
  const start = () => session.act({ kind: "start", players: players().map(({ id }) => id) });
  const go = button("primary", start, text.startWithThese);
  const recount = () => setText(count, text.chosen(players().length, most));
  const show = keyedList(list, seatKey, (seat) => {
    const box = el("input", { type: "checkbox", checked: chosen.has(seat.id) });
    box.onchange = () => {
      if (box.checked) chosen.add(seat.id);
      else chosen.delete(seat.id);
      recount();
    };
    const name = el("bdi", { class: "row-name" }, seat.name);
    return { element: el("li", {}, el("label", {}, box, avatar(seat), name)) };
  });
  openSheet(session, text.whoPlays, () => ({
    element: el("div", {}, list, el("div", { class: "sheet-foot" }, count, go)),
    update({ room }) {
      show(playersOf(room));
      recount();
    },
  }));
}
