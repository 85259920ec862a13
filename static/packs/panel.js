// The lobby's puzzles: tools for the host, and for everyone else a line on who supplied them.

/** @import { Part, Session } from "../shell/net/session.js" */
/** @import { RoomView } from "../wire.js" */

import { el, setText } from "../dom.js";
import { loadStyle } from "../fetch-later.js";
import { text } from "../text/packs.js";

const styled = loadStyle("packs/style.css").catch(console.error);

/**
 * @param {Session} session
 * @returns {Required<Part>}
 */
export function createPacksPanel(session) {
  const supplied = el("p", { class: "packs-supplied", role: "status" });
  const element = el("div", { class: "packs", hidden: true }, supplied);
  /** @type {Promise<Required<Part>> | undefined} */
  let tools;

  // Guests never need these, so their phones never fetch them.
  async function loadTools() {
    const [{ createTools }] = await Promise.all([import("./tools.js"), styled]);
    const loaded = createTools(session);
    element.append(loaded.element);
    return loaded;
  }

  return {
    element,
    update(latest) {
      const { room, you } = latest;
      const isHost = room.host !== null && you.seats.includes(room.host);
      element.hidden = !isHost && room.packs.length === 0;
      supplied.hidden = isHost;
      setText(supplied, suppliedLine(room));
      if (isHost) tools ??= loadTools();
      tools?.then((loaded) => {
        loaded.element.hidden = !isHost;
        loaded.update(latest);
      });
    },
  };
}

/** @param {RoomView} room */
function suppliedLine({ packs: all, sealed_packs, settings, supplied_puzzles }) {
  const packs = all.filter(({ id }) => !sealed_packs.includes(id));
  if (packs.length === 0) return all.length > 0 ? text.sealed : "";
  if (settings.only_packs) return text.suppliedOnly;
  return text.suppliedMixed(supplied_puzzles);
}
