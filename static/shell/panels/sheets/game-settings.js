/** @import { MoreSettings } from "../../../games.js" */
/** @import { LoadedGame } from "../../games/loader.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { el } from "../../../dom.js";
import { createSection, createSettingControl } from "./controls.js";

/**
 * One group of the settings that a game keeps out of the lobby.
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @param {keyof MoreSettings} group
 * @returns {Part}
 */
export function createGameSettings(session, { listing, module }, group) {
  const settings = Object.entries(module.moreSettings?.[group] ?? {});
  const controls = settings.flatMap(([name, words]) => {
    const choice = listing.settings.find((listed) => listed.name === name);
    return choice ? createSettingControl(session, choice, words) : [];
  });
  const section = createSection(null, ...controls);
  const element = el("div", { hidden: !module.moreSettings }, section.element);
  return { element, update: section.update };
}
