/** @import { RoomUpdate } from "../net/session.js" */

import { button, el, setText } from "../../dom.js";
import { text } from "../../text/shell.js";
import { isUnderWay } from "../games/ending.js";

/**
 * Tells a watcher, or someone seated but not in this game, why they have nothing to press.
 * @param {() => void} takeSeat
 */
export function createWatcherStrip(takeSeat) {
  const line = el("span", { role: "status" });
  const sit = button("primary", takeSeat, text.takeASeat);
  const element = el("div", { class: "watching", hidden: true }, line, sit);

  return {
    element,
    /** @param {RoomUpdate} latest */
    update({ room, game, you }) {
      const seated = you.seats.length > 0;
      const players = you.seats.filter((id) => id !== room.presenter);
      const leftOut = players.length > 0 && !players.some((id) => game?.playing.includes(id));
      element.hidden = seated && !(leftOut && isUnderWay(game));
      sit.hidden = seated;
      setText(line, element.hidden ? "" : seated ? text.waitingToBeDealtIn : text.youAreWatching);
    },
  };
}
