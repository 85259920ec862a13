// Runs first in each page. It reports the page's faults, and finds what a test would tap.

(() => {
  // WebKit fails whatever is still loading as a page is left.
  let leaving = false;
  addEventListener("beforeunload", () => {
    leaving = true;
  });
  const report = (fault) => leaving || navigator.sendBeacon("/fault", fault);
  const describe = (error) => `${error}\n${error?.stack ?? ""}`;
  // No fault: it says that an observer will hear of a change of size one frame later.
  const isNotice = (message) => message?.startsWith("ResizeObserver loop");
  addEventListener("error", ({ error, message }) => {
    if (!isNotice(message)) report(describe(error ?? message));
  });
  addEventListener("unhandledrejection", ({ reason }) => report(describe(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    report(`The security policy's ${violatedDirective} refused ${blockedURI}`);
  });

  let target;
  /** The kinds of event that have reached the target. */
  const felt = new Set();
  const feel = ({ type, currentTarget }) => currentTarget === target && felt.add(type);
  // The page may move between aiming and tapping. A tap that would miss is then not let through.
  for (const kind of ["pointerdown", "mousedown", "click"]) {
    const stopMiss = (event) => {
      if (!target || felt.has("click") || target.contains(event.target)) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    };
    addEventListener(kind, stopMiss, { capture: true });
  }

  const nameOf = (control) => (control.getAttribute("aria-label") ?? control.textContent).trim();
  const isOffered = (control) =>
    control.getClientRects().length > 0 && !control.matches(":disabled, [aria-disabled=true]");

  window.probe = {
    /** The middle of the control whose name fits, or null while there is none or it is covered. */
    aim(pattern) {
      const controls = [...document.querySelectorAll("button, label")].filter(isOffered);
      target = controls.find((control) => new RegExp(pattern).test(nameOf(control)));
      if (!target) return null;
      felt.clear();
      for (const kind of ["pointerdown", "click"]) target.addEventListener(kind, feel, true);
      target.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = target.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
      return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
    },
    /** A control that acts as it is pressed may be gone before the click. */
    hasMissed: () =>
      Boolean(target) && !felt.has("click") && (!felt.has("pointerdown") || isOffered(target)),
  };
})();
