/** @import { RoomUpdate, Session } from "../../net/session.js" */

import { button, el, setText } from "../../../dom.js";
import { text } from "../../../text/shell-history.js";
import { withSheets } from "../later.js";
import { lacksPuzzles, startGame } from "../starting.js";
import { createDownload } from "./download.js";
import { createStandings } from "./evening.js";

/**
 * What every game's results end with.
 * @param {Session} session
 * @param {HTMLElement} card
 * @param {boolean} tv It may have only a line to spare.
 * @returns {(latest: RoomUpdate) => void}
 */
export function fillAfterGame(session, card, tv) {
  const again = button("primary", () => startGame(session), text.playAgain);
  const change = button("", () => withSheets((it) => it.openGamePicker(session)), text.changeGame);
  const restock = button("primary", () => session.act({ kind: "to_lobby" }), text.getMorePuzzles);
  const download = createDownload(session);
  const choices = el("div", { class: "button-row" }, again, restock, change, download.element);
  const waiting = el("p", { class: "soft" });
  const standings = createStandings(session, tv ? 3 : 5);
  card.append(choices, waiting, standings.element);

  return (latest) => {
    const { room, you } = latest;
    choices.hidden = !you.powers.includes("start");
    again.hidden = lacksPuzzles(room);
    restock.hidden = !again.hidden;
    waiting.hidden = !choices.hidden;
    const host = session.nameOf(room.host);
    setText(waiting, room.host === null ? text.noHost : text.waitingForNextGame(host));
    download.update(latest);
    standings.update(latest);
  };
}
