/**
 * Follows an element's size, in pixels. It stands in for container queries, which Safari 15 lacks.
 * @param {Element} element
 * @param {AbortSignal} signal
 * @param {(height: number) => void} listener
 */
export function onResize(element, signal, listener) {
  const observer = new ResizeObserver(() => listener(element.clientHeight));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
