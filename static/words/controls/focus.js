// Keeps play possible from a keyboard, as controls come and go.

/**
 * Unless focus rests on a control that still works, moves it to the last `data-lead` that shows.
 * @param {HTMLElement} screen
 */
export function keepFocus(screen) {
  const focused = document.activeElement ?? document.body;
  const elsewhere =
    focused !== document.body && !focused.contains(screen) && !screen.contains(focused);
  if (
    elsewhere ||
    (focused.matches('button, input, a, summary, [tabindex="0"]') && isUsable(focused))
  )
    return;
  const lead = [...screen.querySelectorAll("[data-lead]")].filter(isUsable).at(-1);
  if (lead instanceof HTMLElement && lead !== focused) lead.focus({ preventScroll: true });
}

/** @param {Element} element */
function isUsable(element) {
  return !element.matches(":disabled") && !element.closest("[hidden]");
}

/**
 * Listens for keys that are meant for the game: not for a text field, a dialog or the browser.
 * @param {AbortSignal} signal
 * @param {(event: KeyboardEvent, onButton: boolean) => void} listener
 * @param {() => boolean} evenInField Whether to listen in a field too, while it is empty.
 */
export function onGameKey(signal, listener, evenInField = () => false) {
  /** @param {KeyboardEvent} event */
  const filter = (event) => {
    const { target, repeat } = event;
    if (repeat || isShortcut(event) || !(target instanceof Element)) return;
    const inGame = target.closest(".words") || target.querySelector(".words");
    const typing = target instanceof HTMLInputElement && (target.value !== "" || !evenInField());
    if (inGame && !typing) listener(event, target.matches("button"));
  };
  document.addEventListener("keydown", filter, { signal });
}

/** Polish letters, among others, are typed with Alt, or Ctrl and Alt. @param {KeyboardEvent} event */
export function isShortcut({ key, ctrlKey, metaKey, altKey }) {
  return metaKey || (altKey ? !/^[À-ž]$/.test(key) : ctrlKey);
}
