import { el, repeatable, setText } from "../../dom.js";
import { text } from "../../text/quaylight.js";
import { placeOf } from "../../words/phrase/lanterns.js";

/** @import { Kit } from "../../words/contract.js" */
/** @import { Spot } from "../../words/phrase/spots.js" */
/** @import { Shown } from "../game.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * Makes each dark lantern a button. On a full rope one is narrower than a fingertip, so the dock has
 * buttons that aim too.
 * @param {Kit} kit
 */
export function createSpyglass({ stage, lanterns }) {
  /** @type {Shown} */
  let shown;
  /** @type {HTMLButtonElement[]} */
  let targets = [];
  let aimed = 0;

  const callOut = el("span", { class: "visually-hidden", "aria-live": "polite" });
  const element = el(
    "div",
    { class: "words-buttons quay-spyglass" },
    repeatable(
      el("button", { "aria-label": text.spyglass.previous, onclick: () => aimAloud(-1) }, "←"),
    ),
    el("button", { class: "primary", onclick: () => targets[aimed].click() }, text.spyglass.light),
    repeatable(el("button", { "aria-label": text.spyglass.next, onclick: () => aimAloud(1) }, "→")),
    callOut,
  );

  /** @param {number} index It wraps round. */
  function aimAt(index) {
    aimed = (index + targets.length) % targets.length;
    for (const target of targets) target.toggleAttribute("data-lead", target === targets[aimed]);
    return targets[aimed];
  }

  /** @param {number} step */
  function aimAloud(step) {
    setText(callOut, aimAt(aimed + step).getAttribute("aria-label") ?? "");
  }

  /** @param {KeyboardEvent} event */
  function moveAlong(event) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    aimAt(aimed + step).focus();
  }

  /** @type {(lantern: { spot: Spot, element: Element }, index: number) => HTMLButtonElement} */
  function addTarget({ spot, element }, index) {
    const target = el("button", {
      "aria-label": placeOf(spot),
      onclick: () => stage.act({ kind: "spy", rope: spot.rope, place: spot.place }, shown.seat),
      onfocus: () => aimAt(index),
      onkeydown: moveAlong,
    });
    return element.appendChild(target);
  }

  /** @param {Shown} next */
  function update(next) {
    shown = next;
    element.hidden = !shown.may("spy");
    const dark = element.hidden ? [] : lanterns.all().filter(({ spot }) => spot.dark);
    if (dark.length === targets.length && targets.every((target) => target.isConnected)) return;
    for (const target of targets) target.remove();
    targets = dark.map(addTarget);
    aimAt(0);
  }

  return { element, update };
}
