// Keys that were meant for a field must reach it, and must never press the game's controls.

import { isShortcut, onGameKey } from "./focus.js";

/** A gap this long between two keys ends a run of typing. */
const PAUSE_MS = 700;

/**
 * @param {HTMLInputElement} field
 * @param {AbortSignal} signal
 * @param {object} form
 * @param {() => boolean} form.reclaim Takes the focus back, if letters belong in the field just now.
 * @param {() => boolean} form.holdsFocus There is nothing else to do but type.
 * @param {(key: string) => void} form.onOverrun The field has gone, and the player is still typing.
 */
export function protectTyping(field, signal, { reclaim, holdsFocus, onOverrun }) {
  let typedAt = Number.NEGATIVE_INFINITY;
  const endRun = () => {
    typedAt = Number.NEGATIVE_INFINITY;
  };

  /** @param {KeyboardEvent} event */
  function followRun(event) {
    const { key, target, timeStamp } = event;
    const overran = timeStamp - typedAt < PAUSE_MS && !(target instanceof HTMLInputElement);
    if (isShortcut(event) || (target !== field && !overran)) return;
    if (["Enter", "Escape", "Tab"].includes(key)) endRun();
    else if (isLetter(key)) typedAt = timeStamp;
    if (!overran || (key.length > 1 && key !== "Enter")) return;
    event.stopPropagation();
    if (key !== "Enter" && reclaim()) return;
    event.preventDefault();
    if (key !== "Enter") onOverrun(key);
  }

  /** @param {MouseEvent} event */
  function keepFocusInField(event) {
    const target = /** @type {Element} */ (event.target);
    const sends = target.closest("button")?.type === "submit" && field.form?.contains(target);
    const idle = holdsFocus() && target.closest(".words") && !target.closest("button, input");
    if (sends || idle) event.preventDefault();
  }

  document.addEventListener("keydown", followRun, { signal, capture: true });
  document.addEventListener("pointerdown", endRun, { signal });
  document.addEventListener("mousedown", keepFocusInField, { signal });
  onGameKey(
    signal,
    (event) => isLetter(event.key) && reclaim() && event.stopImmediatePropagation(),
  );
}

/** @param {string} key */
function isLetter(key) {
  return /^\p{L}$/u.test(key);
}
