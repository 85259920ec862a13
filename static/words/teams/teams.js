// All that only a game with teams needs.

import { el } from "../../dom.js";
import { cut, drawing, line, shade } from "../../scene/paper.js";
import { teamBadge, teamColour, teamName } from "../../scene/teams.js";
import { text } from "../../text/words-teams.js";
import { playersAsSides } from "../sides.js";

export { teamAdvice } from "./advice.js";
export { createCrews } from "./crews.js";

/** @import { RoomView, SeatId } from "../../wire.js" */
/** @import { NameOf } from "../contract.js" */
/** @import { Sides } from "../sides.js" */
/** @import { WordView } from "../view.js" */

/** @type {(game: WordView, room: RoomView, nameOf: NameOf) => Sides} */
export function teamsAsSides({ teams }, room, nameOf) {
  const players = playersAsSides(room, nameOf);
  /**
   * @template Look
   * @param {(index: number) => Look} ofTeam
   * @param {(seat: SeatId) => Look} ofPlayer For a seat in no team, such as the presenter's.
   */
  const either = (ofTeam, ofPlayer) => (/** @type {SeatId} */ seat) => {
    const index = teams.findIndex((team) => team.includes(seat));
    return index === -1 ? ofPlayer(seat) : ofTeam(index);
  };
  return {
    areTeams: true,
    name: either(teamName, players.name),
    inSentence: either((index) => text.the(teamName(index)), players.name),
    avatar: either(teamBoat, players.avatar),
    colour: either(teamColour, players.colour),
  };
}

/**
 * A longer boat than a player's, with the team's flag for a sail.
 * @type {(index: number) => Element}
 */
function teamBoat(index) {
  const sail = teamBadge(index);
  const place = { x: 10, y: -3, width: 50, height: 50 };
  for (const [name, value] of Object.entries(place)) sail.setAttribute(name, String(value));
  const boat = drawing(
    "boat",
    "0 0 64 64",
    sail,
    line("M14 2v46", "paper", 3),
    cut("M0 41l12 6h40l12-6-11 20H11Z", "paper"),
    shade("M32 47h20l12-6-11 20H32Z", 0.16),
    cut("M6 52h52l-2 4H8Z", "paper", { fill: teamColour(index) }),
  );
  return el("span", { class: "avatar" }, boat);
}
