/** @import { SettingWords } from "../../games.js" */
/** @import { SettingChoice, Settings } from "../../wire.js" */
/** @import { RoomUpdate, Session } from "../net/session.js" */

import { el } from "../../dom.js";

/**
 * One of a game's settings: a choice for the host, and its value for everyone else.
 * @param {Session} session
 * @param {SettingChoice} choice
 * @param {SettingWords} words
 */
export function createSetting(session, { name, values }, { label, option }) {
  const key = /** @type {keyof Settings} */ (name);
  let changesInFlight = 0;
  const radios = values.map((value) =>
    el("input", { type: "radio", name, onchange: () => choose(value) }),
  );
  const labels = values.map((value, index) =>
    el("label", {}, radios[index], el("span", {}, option(value))),
  );
  const fixed = el("b");
  const choices = el("div", { class: "segments" }, ...labels);
  const element = el("fieldset", { class: "setting" }, el("legend", {}, label), choices, fixed);

  /** @param {number | boolean} value */
  async function choose(value) {
    changesInFlight++;
    await session.act({ kind: "configure", settings: { [key]: value } });
    changesInFlight--;
    update(session.current());
  }

  /** @param {RoomUpdate} latest */
  function update({ room, you }) {
    const chosen = values.indexOf(room.settings[key]);
    fixed.textContent = option(room.settings[key]);
    fixed.hidden = you.powers.includes("configure");
    choices.hidden = !fixed.hidden;
    if (changesInFlight > 0) return;
    for (const [index, radio] of radios.entries()) radio.checked = index === chosen;
  }

  return { element, update };
}
