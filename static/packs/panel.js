// The lobby's puzzles: tools for the host, and for everyone else a line on who supplied them.

/** @import { RoomAction, RoomView, You } from "../wire.js" */

import { el, setText } from "../dom.js";
import { text } from "../text/packs.js";

/**
 * @typedef {object} Connection
 * @property {(action: RoomAction) => Promise<boolean>} act Resolves to whether it was accepted.
 * @property {(query: URLSearchParams, body: Blob) => Promise<Response>} upload
 */

const styled = new Promise((resolve) => {
  const href = new URL("style.css", import.meta.url).href;
  document.head.append(el("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
});

/** @param {Connection} connection */
export function createPacksPanel(connection) {
  const supplied = el("p", { class: "packs-supplied", role: "status" });
  const element = el("div", { class: "packs", hidden: true }, supplied);
  /** @type {Promise<ReturnType<typeof import("./tools.js").createTools>> | undefined} */
  let tools;

  // Guests never need these, so their phones never fetch them.
  async function loadTools() {
    const [{ createTools }] = await Promise.all([import("./tools.js"), styled]);
    const loaded = createTools(connection);
    element.append(loaded.element);
    return loaded;
  }

  /**
   * @param {RoomView} room
   * @param {You} you
   */
  function update(room, you) {
    const isHost = room.host !== null && you.seats.includes(room.host);
    element.hidden = !isHost && room.packs.length === 0;
    supplied.hidden = isHost;
    setText(supplied, suppliedLine(room));
    if (isHost) tools ??= loadTools();
    tools?.then((loaded) => {
      loaded.element.hidden = !isHost;
      loaded.update(room, you);
    });
  }

  return { element, update };
}

/** @param {RoomView} room */
function suppliedLine({ packs, settings }) {
  if (packs.length === 0) return "";
  if (settings.only_packs) return text.suppliedOnly;
  return text.suppliedMixed(packs.reduce((sum, pack) => sum + pack.puzzles, 0));
}
