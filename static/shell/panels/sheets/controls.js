// The controls of which the host's panels are made.

/** @import { SettingWords } from "../../../games.js" */
/** @import { RoomView, SettingChoice, Settings } from "../../../wire.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { el, setText } from "../../../dom.js";
import { createChoice, createList, followTruth } from "../../widgets/choice.js";

/** @typedef {{ element: HTMLElement, show: (value: any, hint?: string) => void }} Control */
/** @typedef {(value: any) => Promise<unknown>} Choose */

/**
 * @param {string | null} heading
 * @param {Part[]} parts
 * @returns {Required<Part>}
 */
export function createSection(heading, ...parts) {
  const title = heading && el("h3", {}, heading);
  const look = heading ? "stack panel-section" : "stack";
  return {
    element: el("section", { class: look }, title, ...parts.map(({ element }) => element)),
    update(latest) {
      for (const part of parts) part.update?.(latest);
    },
  };
}

/**
 * One of the room's own settings, which is on or off.
 * @param {Session} session
 * @param {keyof Settings} name
 * @param {{ label: string, hint: string }} words
 * @param {(room: RoomView) => boolean} [applies]
 */
export function createRoomSwitch(session, name, { label, hint }, applies) {
  const choice = { name, default: false, values: [false, true] };
  return createSettingControl(session, choice, { label, hint: () => hint, applies });
}

/**
 * @param {Session} session
 * @param {SettingChoice} choice
 * @param {SettingWords} words
 * @returns {Required<Part>}
 */
export function createSettingControl(session, choice, words) {
  const name = /** @type {keyof Settings} */ (choice.name);
  const { element, show } = createControl(choice, words, (value) =>
    session.act({ kind: "configure", settings: { [name]: value } }),
  );
  return {
    element,
    update({ room }) {
      element.hidden = words.applies?.(room) === false;
      show(room.settings[name], words.hint?.(room.settings[name], room));
    },
  };
}

/**
 * A switch for a boolean, a row for words, and a list for a number.
 * @type {(choice: SettingChoice, words: SettingWords, choose: Choose) => Control}
 */
function createControl(choice, words, choose) {
  if (choice.fields) return createFields(choice.fields, words, choose);
  if (typeof choice.default === "boolean") return createSwitch(words.label, choose);
  /** @type {[unknown, string][]} */
  const options = choice.values.map((value) => [value, (words.option ?? String)(value)]);
  if (typeof choice.default === "string") return createChoice(words.label, options, choose);
  const list = createList(choose);
  return {
    element: el("label", { class: "list-row" }, words.label, list.element),
    show: (value) => list.show(options, value),
  };
}

/**
 * A setting that is null, or else an object with a control for each field.
 * @type {(fields: SettingChoice[], words: SettingWords, choose: Choose) => Control}
 */
function createFields(fields, words, choose) {
  const usual = Object.fromEntries(fields.map((field) => [field.name, field.default]));
  /** @type {Record<string, unknown> | null} */
  let current = null;
  const own = createSwitch(words.label, (on) => choose(on ? usual : null));
  const controls = fields.map((field) =>
    createControl(field, words.fields?.[field.name] ?? { label: field.name }, (value) => {
      // A second field may be set before the server has answered for the first.
      current = { ...current, [field.name]: value };
      return choose(current);
    }),
  );
  const group = el("div", { class: "stack setting-fields" }, ...controls.map((it) => it.element));
  return {
    element: el("div", { class: "stack" }, own.element, group),
    show(value, hint) {
      current = value;
      own.show(value !== null, hint);
      group.hidden = value === null;
      for (const [at, { name }] of fields.entries()) controls[at].show((value ?? usual)[name]);
    },
  };
}

/** @type {(label: string, choose: Choose) => Control} */
function createSwitch(label, choose) {
  const box = el("input", { type: "checkbox", onchange: () => truth.after(choose(box.checked)) });
  const truth = followTruth((/** @type {boolean} */ on) => {
    box.checked = on;
  });
  const hint = el("small", { class: "soft" });
  const words = el("span", { class: "row-name" }, label, hint);
  return {
    element: el("label", { class: "switch-row", "data-means": label }, box, words),
    show(on, meaning = "") {
      truth.set(on);
      setText(hint, meaning);
    },
  };
}
