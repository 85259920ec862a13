// The lobby's places for a host's plan. Most rooms have none, and never fetch what fills them.

/** @import { LoadedGame } from "../games/loader.js" */
/** @import { Part, RoomUpdate, Session } from "../net/session.js" */

import { el } from "../../dom.js";
import { onDemand } from "../../fetch-later.js";
import { hasRunningOrder } from "../../games.js";
import { fillOnDemand } from "../widgets/on-demand.js";

/** @type {() => Promise<typeof import("./plan/all.js")>} */
const loadPlan = onDemand("shell/lobby/plan/all.js", "shell/lobby/plan/style.css");

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 */
export function createNotice(session, loaded) {
  /** @param {RoomUpdate} latest */
  const hasNews = ({ room, you }) =>
    Boolean(room.presenter ?? room.finalist) ||
    hasRunningOrder(room) ||
    room.teams.flat().some((seat) => you.seats.includes(seat));
  return createPlace(session, loaded, "plan-notice", hasNews, "fillNotice");
}

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 */
export function createTeams(session, loaded) {
  return createPlace(
    session,
    loaded,
    "lobby-teams",
    ({ room }) => room.teams.length > 0,
    "fillTeams",
  );
}

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @param {string} look
 * @param {(latest: RoomUpdate) => boolean} isNeeded
 * @param {"fillNotice" | "fillTeams"} filler
 * @returns {Required<Part>}
 */
function createPlace(session, loaded, look, isNeeded, filler) {
  const element = el("div", { class: look, hidden: true });
  const update = fillOnDemand(session, element, {
    wanted: () => !element.hidden,
    load: loadPlan,
    fill: (plan) => plan[filler](session, element, loaded),
  });
  return {
    element,
    update(latest) {
      element.hidden = !loaded.listing.show || !isNeeded(latest);
      update(latest);
    },
  };
}
