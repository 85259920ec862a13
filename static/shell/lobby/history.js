// What the lobby shows of the games already played.

/** @import { LoadedGame } from "../games/loader.js" */
/** @import { Part, Session } from "../net/session.js" */

import { el } from "../../dom.js";
import { loadHistory } from "../panels/later.js";
import { fillOnDemand } from "../widgets/on-demand.js";

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @returns {Part}
 */
export function createHistoryCard(session, loaded) {
  return createHistory(session, el("section", { class: "card stack" }), (history) => [
    history.createStandings(session, 10),
    createCarryover(loaded, false),
    history.createPastResults(session),
    history.createDownload(session),
  ]);
}

/** @param {Session} session */
export function createTvStandings(session) {
  return createHistory(session, el("div"), (history) => [history.createStandings(session, 3)]);
}

/**
 * @param {Session} session
 * @param {HTMLElement} element
 * @param {(history: Awaited<ReturnType<typeof loadHistory>>) => (Part | undefined)[]} createParts
 * @returns {Part}
 */
function createHistory(session, element, createParts) {
  const update = fillOnDemand(session, element, {
    wanted: () => !element.hidden,
    load: loadHistory,
    fill(history) {
      const parts = createParts(history).flatMap((part) => part ?? []);
      element.append(...parts.map((part) => part.element));
      return (latest) => {
        for (const part of parts) part.update?.(latest);
      };
    },
  });
  return {
    element,
    update(latest) {
      element.hidden = latest.room.results.length === 0;
      update(latest);
    },
  };
}

/**
 * @param {LoadedGame} loaded
 * @param {boolean} tv
 * @returns {Required<Part> | undefined}
 */
export function createCarryover(loaded, tv) {
  const carryover = loaded.module.createCarryover?.(tv);
  if (!carryover) return;
  const element = el("div", { class: "lobby-carryover" }, carryover.element);
  return {
    element,
    update({ room }) {
      element.hidden = room.results.length === 0;
      carryover.update(room);
    },
  };
}
