/** @import { SettingWords } from "../../games.js" */
/** @import { SettingChoice, Settings } from "../../wire.js" */
/** @import { Part, Session } from "../net/session.js" */

import { el, labelled, setText } from "../../dom.js";
import { createChoice, createList } from "../widgets/choice.js";

/**
 * One of a game's settings: a choice for the host, and its value for everyone else.
 * @param {Session} session
 * @param {SettingChoice} choice
 * @param {SettingWords} words
 * @returns {Required<Part>}
 */
export function createSetting(session, { name, values }, words) {
  const { label, option = String, applies, hint, isList } = words;
  /** @type {[unknown, string][]} */
  const options = values.map((value) => [value, option(value)]);
  /** @param {unknown} value */
  const choose = (value) => session.act({ kind: "configure", settings: { [name]: value } });
  const { element, row, show } = createChoice(label, isList ? [] : options, choose);
  const list = isList ? createList(choose) : undefined;
  if (list) row.append(labelled(label, list.element));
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
      show(value, row.hidden ? "" : hint?.(value, room));
      list?.show(options, value);
    },
  };
}
