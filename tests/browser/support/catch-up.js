// A page may hear of a move after a guest has, and it draws the move a frame later still.

import { until } from "./wait.js";

/** Runs in the page. Keeps the room's latest revision in `heardRev`. */
export function noteRevisions() {
  window.heardRev = -1;
  function hear({ data }) {
    window.heardRev = JSON.parse(data).rev ?? window.heardRev;
  }
  // A test that routes the socket replaces its class first, and the page's scripts run later.
  function listen() {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      this.addEventListener("message", hear);
      send.call(this, message);
    };
  }
  document.addEventListener("readystatechange", listen, { once: true });
}

/**
 * Waits until each page has heard all that `guest` has, and has drawn it or begun to act it out.
 * It serves where the screen before a move looks like the screen after.
 */
export function caughtUp(pages, { rev }) {
  const wait = (page) => until(() => page.evaluate(hasDrawn, rev), `the page to draw patch ${rev}`);
  return Promise.all([pages].flat().map(wait));
}

/** Runs in the page. */
async function hasDrawn(rev) {
  if (window.heardRev < rev) return false;
  await new Promise(requestAnimationFrame);
  return true;
}
