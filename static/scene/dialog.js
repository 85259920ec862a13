import { el } from "../dom.js";

/** @import { Attributes, Child } from "../dom.js" */

/** @type {Set<() => void>} */
const closers = new Set();

/**
 * A modal dialog that is in the page only while it is open. The browser's `close` event comes a
 * frame late, so nothing waits for it.
 * @param {Attributes} attributes
 * @param {Child[]} content
 */
export function createDialog(attributes, ...content) {
  const element = el("dialog", attributes, ...content);
  let opened = new AbortController();

  function close() {
    closers.delete(close);
    element.close();
    element.remove();
    opened.abort();
  }

  // A file chooser's `cancel` bubbles up to here too.
  element.oncancel = ({ target }) => target === element && close();
  // A browser may also close it with no `cancel` first.
  element.onclose = () => element.open || close();

  return {
    element,
    close,

    /**
     * Returns a signal that aborts as it closes.
     * @param {Element} parent
     */
    open(parent) {
      opened = new AbortController();
      closers.add(close);
      parent.append(element);
      element.showModal();
      return opened.signal;
    },
  };
}

export function closeDialogs() {
  // The top one goes first, so that the focus retraces its steps.
  for (const close of [...closers].reverse()) close();
}
