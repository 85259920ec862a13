/** @import { LoadedGame } from "../../games/loader.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { button } from "../../../dom.js";
import { text } from "../../../text/shell-more.js";
import { createRoomSwitch, createSection } from "./controls.js";
import { createGameSettings } from "./game-settings.js";
import { openHostSheet } from "./host-sheet.js";
import { openPlayers } from "./players.js";

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 */
export function openOrder(session, loaded) {
  const panel = createSection(null, ...createOrderControls(session, loaded));
  openHostSheet(session, text.keepOrder, panel);
}

/**
 * What keeps a room in order. All of it may change during a game.
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @returns {Part[]}
 */
export function createOrderControls(session, loaded) {
  return [
    { element: button("quiet", () => openPlayers(session), text.renameOrRemove) },
    createRoomSwitch(session, "filter_names", text.filterNames),
    createRoomSwitch(session, "closed", text.closeDoor),
    createRoomSwitch(session, "hide_code", text.hideCode),
    createGameSettings(session, loaded, "order"),
  ];
}
