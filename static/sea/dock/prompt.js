// The pieces of a question. Everyone sees it, and for the player on turn it is buttons.

import { el } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/sea.js";
import { asIcon, TOKENS } from "../tokens.js";

/** @import { Attributes, Child } from "../../dom.js" */
/** @import { IconName } from "../../scene/icons.js" */
/** @import { GameAction } from "../../wire.js" */
/** @import { Course } from "../contract.js" */

/**
 * @typedef {object} Asking
 * @property {((action: GameAction) => void) | null} answer Null for those who only watch.
 * @property {(tone: Course["tone"] | null) => void} highlight
 */

/** @typedef {{ parts: HTMLElement[], courses: Course[] }} Prompt */

/**
 * @typedef {object} Ware
 * @property {Element} mark
 * @property {string} name
 * @property {string} does
 * @property {{ label: string, token: IconName, price: number }} [cost] The label says both name and price.
 * @property {boolean} [disabled]
 */

/** @type {(asking: Asking, action: GameAction, attributes: Attributes, ...children: Child[]) => HTMLElement} */
export function choice({ answer }, action, attributes, ...children) {
  if (!answer) return el("div", attributes, ...children);
  return el(
    "button",
    { type: "button", onclick: () => answer(action), ...attributes },
    ...children,
  );
}

/** @param {Asking} asking */
export const spinButton = (asking) =>
  choice(asking, { kind: "spin" }, { class: "primary sea-spin" }, text.prompt.spin);

/** @type {(asking: Asking, action: GameAction, course: Course, head: Child[], outlook: Child[], foot: string) => HTMLElement} */
export function courseCard(asking, action, { tone }, head, outlook, foot) {
  const unlight = () => asking.highlight(null);
  return choice(
    asking,
    action,
    {
      class: `sea-course ${tone}${asking.answer ? " paper" : ""}`,
      onpointermove: () => asking.highlight(tone),
      onpointerleave: unlight,
      onkeyup: () => asking.highlight(tone),
      onblur: unlight,
    },
    el("span", { class: "sea-course-head" }, ...head),
    ...outlook,
    el("small", { class: "sea-course-foot" }, foot),
  );
}

/** @type {(options: { card: HTMLElement, course: Course }[]) => Prompt} */
export function gather(options) {
  return { parts: options.map(({ card }) => card), courses: options.map(({ course }) => course) };
}

/** Something to buy, use or give up. @type {(asking: Asking, action: GameAction, ware: Ware) => HTMLElement} */
export function ware(asking, action, { mark, name, does, cost, disabled }) {
  const unspoken = { "aria-hidden": "true" };
  return choice(
    asking,
    action,
    { class: "sea-ware", disabled },
    mark,
    cost && el("span", { class: "visually-hidden" }, `${cost.label} `),
    cost ? el("b", unspoken, name) : el("b", {}, `${name} `),
    cost && el("span", { class: "sea-cost", ...unspoken }, icon(cost.token), String(cost.price)),
    el("small", {}, does),
  );
}

/** A chandlery's wares, and the way out. @type {(asking: Asking, wares: HTMLElement[]) => HTMLElement[]} */
export function shop(asking, wares) {
  const leave = choice(
    asking,
    { kind: "decline" },
    { class: "quiet sea-wide" },
    text.prompt.decline,
  );
  return asking.answer ? [...wares, leave] : wares;
}

/** @type {(asking: Asking, task: { id: string | null, text: string }, answers: HTMLElement[]) => Prompt} */
export function poseTask(asking, task, answers) {
  /** @type {Record<string, string>} */
  const translated = text.tasks;
  const words = translated[task.id ?? ""] ?? task.text;
  const card = el("p", { class: "sea-task paper" }, asIcon(TOKENS.gathering()), words);
  return { parts: asking.answer ? [card, ...answers] : [card], courses: [] };
}
