// A tap acts on what the player saw. For a moment, a control cannot be hit if
//  - it lies where the last tap fell, unless it was already there beside the one tapped;
//  - its meaning has just changed;
//  - it has just taken another's place, and not at the player's own bidding.
// A control means what its label says. Markup can say more:
//   data-means         what it means, if its label holds other news or leaves something out
//   data-for           on an ancestor: whom the controls inside act for
//   data-tap           it is a control, though not a button
//   data-tap="again"   it is meant to be tapped several times running
//   data-tap="race"    that too, and it works from the instant that it appears

/** @import { Point, Survey } from "./controls.js" */

import { keepDraft, readDraft } from "../../drafts.js";
import { CONTROL, distance, hasUsurped, isNear, isUnchanged, survey } from "./controls.js";

/** @typedef {Point & { control?: Element | null, saw: Survey }} Tap */

/** A double tap's half second, and a little for a slow phone. */
const GUARD_MS = 600;
/** How far a finger strays between two taps. */
const STRAY_PX = 32;
/** More than a person types while a guard lasts. Whoever has typed as much has moved on. */
const WORD_LENGTH = 6;
const FIELD = "input, textarea";
const WATCHED = [
  "hidden",
  "disabled",
  "inert",
  "open",
  "aria-disabled",
  "aria-label",
  "data-means",
  "data-for",
];

let guardMs = GUARD_MS;
/** @type {Survey} */
let showing = new Map();
/** @type {(Tap & { stray: boolean }) | undefined} The finger is down, or its click is yet to come. */
let press;
/** @type {(Tap & { at: number }) | undefined} The last tap, while a second might follow it. */
let recent;
/** @type {Map<Element, { typed: number }>} Each control that has just changed, and the letters since. */
const unsettled = new Map();
/** @type {Element[]} */
let guarded = [];

/**
 * A game that runs faster than life has shorter turns, and the guard must not outlast them.
 * @param {number} speed
 */
export function paceTapGuard(speed) {
  guardMs = GUARD_MS / Math.max(1, speed);
}

export function guardTaps() {
  const changes = { subtree: true, childList: true, attributeFilter: WATCHED };
  new MutationObserver(noticeChanges).observe(document.body, changes);
  for (const move of ["scroll", "resize"]) addEventListener(move, look, true);
  addEventListener("animationend", ({ target }) => holdsControl(target) && look(), true);
  addEventListener("pointerdown", onPress, true);
  // Else a stray tap would take the focus from a field.
  addEventListener("mousedown", (event) => press?.stray && event.preventDefault(), true);
  addEventListener("click", onClick, true);
  addEventListener("pointercancel", forgetPress, true);
  addEventListener("keydown", onKey, true);
  addEventListener("beforeinput", ({ data }) => {
    for (const change of unsettled.values()) change.typed += data?.length ?? 0;
  });

  // The first tap may lead to another page, and the second land there.
  addEventListener("pagehide", () => {
    keepDraft("tap", recent ? [recent.x, recent.y, recent.at].join() : "", "/");
  });
  const [x, y, at] = readDraft("tap", "/").split(",").map(Number);
  if (Math.abs(Date.now() - at) < GUARD_MS) expectSecond({ x, y, saw: new Map() }, at);
}

function noticeChanges() {
  const before = showing;
  showing = survey();
  for (const [control, { box, meaning }] of showing) {
    const reworded = (before.get(control)?.meaning ?? meaning) !== meaning;
    const changed = reworded || (!recent && hasUsurped(control, box, before));
    if (changed && !isRace(control)) unsettle(control);
  }
  mark();
}

/** @param {Element} control */
function unsettle(control) {
  const change = { typed: 0 };
  unsettled.set(control, change);
  setTimeout(() => {
    if (unsettled.get(control) === change) unsettled.delete(control);
    mark();
  }, guardMs);
}

/** @param {EventTarget | null} part */
function holdsControl(part) {
  return part instanceof Element && Boolean(part.closest(CONTROL) ?? part.querySelector(CONTROL));
}

function look() {
  showing = survey();
  mark();
}

/** A guarded control is out of the pointer's reach, so a tool that drives the page waits for it. */
function mark() {
  const before = guarded;
  guarded = [...showing].flatMap(([control, sighting]) => {
    // A finger that came down fairly must not lose its control before it lifts.
    if (control === press?.control && !press.stray) return [];
    if (unsettled.has(control)) return [control];
    if (!recent || !isNear(recent, sighting.box, STRAY_PX)) return [];
    if (isRace(control) && isRace(recent.control)) return [];
    const spent = control === recent.control && !control.getAttribute("data-tap");
    return spent || !isUnchanged(recent.saw.get(control), sighting) ? [control] : [];
  });
  for (const control of [...before, ...guarded]) {
    control.toggleAttribute("data-guarded", guarded.includes(control));
  }
}

/** @param {PointerEvent} event */
function onPress(event) {
  const point = { x: event.clientX, y: event.clientY };
  const target = /** @type {Element} */ (event.target);
  const saw = survey();
  const aim = guarded.length > 0 ? aimedAt(point) : target.closest(CONTROL);
  const control = aim && saw.has(aim) ? aim : null;
  const second = recent && distance(recent, point) <= STRAY_PX ? recent : undefined;
  const stray = control ? guarded.includes(control) : Boolean(second) && !target.matches(FIELD);
  press = { ...point, control, saw, stray };
  if (stray) event.stopPropagation();
  // Whoever drums on a race's control goes on for a while after it has gone.
  if (second && isRace(second.control)) expectSecond(second);
}

/**
 * The control at a point, guarded or not.
 * @param {Point} point
 */
function aimedAt({ x, y }) {
  for (const control of guarded) control.removeAttribute("data-guarded");
  const aim = document.elementFromPoint(x, y)?.closest(CONTROL);
  mark();
  return aim;
}

function forgetPress() {
  press = undefined;
}

/**
 * Enter, held down, would press each control that the focus moves to.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  forgetPress();
  const inText = event.target instanceof HTMLTextAreaElement;
  if (event.repeat && event.key === "Enter" && !inText) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest(CONTROL);
  const tap = event.detail > 0 ? press : undefined;
  forgetPress();
  if (tap ? tap.stray || changedUnder(tap, control) : sendsChangedForm(control)) {
    event.preventDefault();
    event.stopPropagation();
  }
  if (!tap || tap.stray) return;
  // A phone may move a near miss onto a control. A tap beside a dialog closes it.
  const pressed = tap.control ?? (control && showing.has(control) ? control : null);
  if (pressed || target.matches("dialog")) expectSecond({ ...tap, control: pressed });
}

/**
 * A touch clicks on whatever is there as the finger lifts.
 * @type {(tap: Tap, control: Element | null) => boolean}
 */
function changedUnder({ saw }, control) {
  const now = control && showing.get(control);
  return Boolean(now && saw.get(control)?.meaning !== now.meaning);
}

/**
 * Keys and screen readers are never kept waiting, but for Enter in a form whose purpose has changed.
 * @param {Element | null} control
 */
function sendsChangedForm(control) {
  const change = control?.matches("form [data-means]") && unsettled.get(control);
  return change ? change.typed < WORD_LENGTH : false;
}

/** @param {Element | null | undefined} control */
function isRace(control) {
  return control?.getAttribute("data-tap") === "race";
}

/** @param {Tap} tap */
function expectSecond(tap, at = Date.now()) {
  const own = { ...tap, at };
  recent = own;
  mark();
  setTimeout(
    () => {
      if (recent === own) recent = undefined;
      mark();
    },
    at + guardMs - Date.now(),
  );
  // An animation can slide a control under the finger with no change to the document.
  requestAnimationFrame(function follow() {
    if (recent !== own) return;
    look();
    requestAnimationFrame(follow);
  });
}
