/** @import { Preset, RoomView, Settings } from "../../wire.js" */
/** @import { LoadedGame } from "../games/loader.js" */
/** @import { Part, Session } from "../net/session.js" */

import { button, el } from "../../dom.js";
import { text } from "../../text/shell.js";
import { withSheets } from "../panels/later.js";
import { createChoice } from "../widgets/choice.js";

/**
 * The host's few plain ways to set up a show, and the way to all the rest.
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @returns {Required<Part>}
 */
export function createPresets(session, loaded) {
  const { presets } = session.facts();
  const choice = createChoice(
    text.presetsLabel,
    presets.map((preset) => [preset, text.presets[preset.name].name]),
    apply,
  );
  const more = button("quiet", () => withSheets((it) => it.openMore(session, loaded)), text.more);
  const element = el("div", { class: "stack" }, choice.element, more);

  /** @param {Preset} preset */
  async function apply({ game, settings }) {
    const accepted = await session.act({ kind: "configure", settings });
    if (accepted && game && game !== loaded.kind) await session.act({ kind: "switch_game", game });
  }

  return {
    element,
    update({ room, you }) {
      element.hidden = !you.powers.includes("configure");
      const chosen = presets.find((preset) => isInForce(preset, room));
      choice.show(chosen, chosen ? text.presets[chosen.name].effect : text.ownMix);
    },
  };
}

/** @type {(preset: Preset, room: RoomView) => boolean} */
function isInForce({ game, settings }, room) {
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(settings));
  const isSet = names.every((name) => isSame(settings[name], room.settings[name]));
  return isSet && (game ?? room.game) === room.game;
}

/** Whatever the order of an object's fields. @type {(one: any, other: any) => boolean} */
function isSame(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys(one).every((field) => one[field] === other[field]);
}
