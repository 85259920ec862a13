/** @import { Choice } from "../../games.js" */
/** @import { RoomUpdate, Session } from "../net/session.js" */

import { el } from "../../dom.js";

/**
 * One of a game's settings: a choice for the host, and its value for everyone else.
 * @param {Session} session
 * @param {Choice} choice
 */
export function createSetting(session, { key, label, options }) {
  let changesInFlight = 0;
  const radios = options.map(({ value }) =>
    el("input", { type: "radio", name: key, onchange: () => choose(value) }),
  );
  const labels = options.map((option, index) =>
    el("label", {}, radios[index], el("span", {}, option.label)),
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
    const chosen = options.findIndex(({ value }) => value === room.settings[key]);
    fixed.textContent = options[chosen]?.label ?? String(room.settings[key]);
    fixed.hidden = you.powers.includes("configure");
    choices.hidden = !fixed.hidden;
    if (changesInFlight > 0) return;
    for (const [index, radio] of radios.entries()) radio.checked = index === chosen;
  }

  return { element, update };
}
