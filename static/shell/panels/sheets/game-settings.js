/** @import { MoreSettings } from "../../../games.js" */
/** @import { LoadedGame } from "../../games/loader.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { el } from "../../../dom.js";
import { onDemand } from "../../../fetch-later.js";
import { fillOnDemand } from "../../widgets/on-demand.js";
import { createSection, createSettingControl } from "./controls.js";

/** @type {Map<string, () => Promise<{ default: MoreSettings }>>} */
const loaders = new Map();

/**
 * One group of the settings that a game keeps out of the lobby.
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @param {keyof MoreSettings} group
 * @returns {Part}
 */
export function createGameSettings(session, { listing, module }, group) {
  const address = module.moreSettings?.href;
  const element = el("div", { hidden: !address });
  if (!address) return { element };
  const load = loaders.get(address) ?? onDemand(address, address);
  loaders.set(address, load);

  /** @param {{ default: MoreSettings }} more */
  function fill(more) {
    const controls = Object.entries(more.default[group]).flatMap(([name, words]) => {
      const choice = listing.settings.find((listed) => listed.name === name);
      return choice ? createSettingControl(session, choice, words) : [];
    });
    const section = createSection(null, ...controls);
    element.append(section.element);
    return section.update;
  }

  return { element, update: fillOnDemand(session, element, { wanted: () => true, load, fill }) };
}
