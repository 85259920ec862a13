/** @import { LoadedGame } from "../../games/loader.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { el } from "../../../dom.js";
import { text } from "../../../text/shell-more.js";
import { createList } from "../../widgets/choice.js";
import { playersOf } from "../starting.js";
import { createRoomSwitch, createSection } from "./controls.js";
import { createGameSettings } from "./game-settings.js";
import { openHostSheet } from "./host-sheet.js";
import { createOrderControls } from "./order.js";
import { createTeamControls } from "./teams.js";

/**
 * All that the host of a show may set, beyond the presets.
 * @param {Session} session
 * @param {LoadedGame} loaded
 */
export function openMore(session, loaded) {
  const presenting = [
    createRoomSwitch(session, "presenting", text.presenting),
    createRoomSwitch(session, "show_answers", text.showAnswers, (room) => room.settings.presenting),
  ];
  const play = [createGameSettings(session, loaded, "play"), createFinalist(session, loaded)];
  const panel = createSection(
    null,
    createSection(text.sections.presenting, ...presenting),
    createSection(text.sections.teams, ...createTeamControls(session)),
    createSection(text.sections.play, ...play),
    createSection(text.keepOrder, ...createOrderControls(session, loaded)),
  );
  openHostSheet(session, text.more, panel);
}

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @returns {Part}
 */
function createFinalist(session, { module }) {
  const list = createList((target) => session.act({ kind: "pick_finalist", target }));
  const element = el("label", { class: "list-row" }, text.finalist, list.element);
  return {
    element,
    update({ room }) {
      // A choice that was made earlier stays in reach, so that it can be undone.
      element.hidden = module.hasFinale?.(room) === false && room.finalist === null;
      /** @type {[number, string][]} */
      const players = playersOf(room).map(({ id, name }) => [id, name]);
      list.show([[null, text.whoeverLeads], ...players], room.finalist);
    },
  };
}
