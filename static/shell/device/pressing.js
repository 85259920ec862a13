// A phone holds `:active` back until it is sure that the finger will not scroll, which feels slow.

/** Marks a button `data-pressed` for as long as a finger is on it. */
export function showPresses() {
  /** @type {Element | null | undefined} */
  let pressed;
  const release = () => pressed?.removeAttribute("data-pressed");
  addEventListener("pointerdown", ({ target }) => {
    release();
    pressed = /** @type {Element} */ (target).closest("button, .button");
    pressed?.setAttribute("data-pressed", "");
  });
  for (const end of ["pointerup", "pointercancel", "contextmenu", "blur"])
    addEventListener(end, release);
}
