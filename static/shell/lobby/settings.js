/** @import { SettingWords } from "../../games.js" */
/** @import { SettingChoice, Settings } from "../../wire.js" */
/** @import { Part, Session } from "../net/session.js" */

import { el, setText } from "../../dom.js";
import { createChoice } from "../widgets/choice.js";

/**
 * One of a game's settings: a choice for the host, and its value for everyone else.
 * @param {Session} session
 * @param {SettingChoice} choice
 * @param {SettingWords} words
 * @returns {Required<Part>}
 */
export function createSetting(session, { name, values }, { label, option = String, applies }) {
  const { element, row, show } = createChoice(
    label,
    values.map((value) => [value, option(value)]),
    (value) => session.act({ kind: "configure", settings: { [name]: value } }),
  );
  const fixed = el("b");
  row.after(fixed);

  return {
    element,
    update({ room, you }) {
      const value = room.settings[/** @type {keyof Settings} */ (name)];
      element.hidden = applies?.(room) === false;
      fixed.hidden = you.powers.includes("configure");
      row.hidden = !fixed.hidden;
      setText(fixed, option(value));
      show(/** @type {typeof values[0]} */ (value));
    },
  };
}
