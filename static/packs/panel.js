// The lobby's puzzles: tools for the host, and for everyone else a line on who supplied them.

/** @import { Part, Session } from "../shell/net/session.js" */
/** @import { RoomView } from "../wire.js" */

import { el, setText } from "../dom.js";
import { text } from "../text/packs.js";
import { createTools } from "./tools.js";

/**
 * @param {Session} session
 * @returns {Required<Part>}
 */
export function createPacksPanel(session) {
  const supplied = el("p", { class: "packs-supplied", role: "status" });
  const element = el("div", { class: "packs", hidden: true }, supplied);
  /** @type {Required<Part> | undefined} */
  let tools;

  return {
    element,
    update(latest) {
      const { room, you } = latest;
      const isHost = room.host !== null && you.seats.includes(room.host);
      element.hidden = !isHost && room.packs.length === 0;
      supplied.hidden = isHost;
      setText(supplied, suppliedLine(room));
      if (isHost && !tools) {
        tools = createTools(session);
        element.append(tools.element);
      }
      if (!tools) return;
      tools.element.hidden = !isHost;
      tools.update(latest);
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
