import { place } from "../address.js";

/**
 * Keeps `--visible-height` and `--visible-top` to the part of the page that a keyboard leaves free.
 * Safari ignores `interactive-widget`, and slides the page under its keyboard instead.
 */
export function followVisibleArea() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const { style } = document.documentElement;
  const measure = () => {
    // Zooming in also shrinks the viewport, and must leave the layout as it is.
    if (viewport.scale > 1.01) return;
    style.setProperty("--visible-height", `${viewport.height}px`);
    style.setProperty("--visible-top", `${viewport.offsetTop}px`);
  };
  viewport.addEventListener("resize", measure);
  viewport.addEventListener("scroll", measure);
  measure();
}

/** Plain HTTP has no wake lock, and a low battery may refuse one. Play goes on either way. */
export function keepScreenAwake() {
  // A TV may draw any video over the whole page.
  if (!navigator.wakeLock && !place.tv) {
    import("./awake-clip.js").then(({ playAwakeClip }) => playAwakeClip()).catch(() => {});
  }
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  // Safari grants it only after a tap.
  document.addEventListener("click", ask, { once: true });
  ask();
}
