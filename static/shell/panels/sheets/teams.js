/** @import { RoomView, SeatId, SeatView } from "../../../wire.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { button, el, keyedList, labelled, setText } from "../../../dom.js";
import { avatar } from "../../../scene/boat.js";
import { teamName } from "../../../scene/teams.js";
import { text } from "../../../text/shell-more.js";
import { createList } from "../../widgets/choice.js";
import { openSheet } from "../../widgets/sheets.js";
import { seatKey } from "../claiming.js";
import { playersOf } from "../starting.js";
import { createRoomSwitch } from "./controls.js";

const TEAM_COUNTS = [0, 2, 3, 4, 5, 6, 7, 8];

/** @param {RoomView} room */
const hasTeams = (room) => room.teams.length > 0;

/**
 * @param {Session} session
 * @returns {Part[]}
 */
export function createTeamControls(session) {
  /** @param {number} count */
  const deal = (count) =>
    session.act(count > 0 ? { kind: "deal_teams", count } : { kind: "set_teams", teams: [] });
  const counts = createList(deal);
  const row = el(
    "div",
    { class: "button-row" },
    button("quiet", () => deal(session.current().room.teams.length), text.dealAgain),
    button("quiet", () => openTeamSheet(session), text.movePlayers),
  );
  const sizes = el("p", { class: "soft setting-hint", role: "status" });

  /** @type {Part["update"]} */
  const update = ({ room }) => {
    const offered = [...new Set([...TEAM_COUNTS, room.teams.length])];
    counts.show(
      offered.map((count) => [count, text.teamCount(count)]),
      room.teams.length,
    );
    row.hidden = !hasTeams(room);
    const sizeOf = (/** @type {SeatId[]} */ team) =>
      team.filter((id) => id !== room.presenter).length;
    setText(sizes, text.teamSizes(room.teams.map((team, at) => [teamName(at), sizeOf(team)])));
  };

  return [
    { element: el("label", { class: "list-row" }, text.dealInto, counts.element), update },
    { element: sizes },
    { element: row },
    createRoomSwitch(session, "choose_teams", text.chooseTeams, hasTeams),
  ];
}

/**
 * Moves players from team to team: anyone for the host, and otherwise this device's own.
 * @param {Session} session
 */
export function openTeamSheet(session) {
  const element = el("ul", { class: "plain seat-rows" });
  const show = keyedList(element, seatKey, (seat) => createRow(session, seat));
  openSheet(session, text.sections.teams, () => ({
    element,
    update({ room, you }) {
      const isHost = you.powers.includes("set_teams");
      show(playersOf(room).filter(({ id }) => isHost || you.seats.includes(id)));
    },
  }));
}

/**
 * @param {Session} session
 * @param {SeatView} seat
 */
function createRow(session, seat) {
  const list = createList(move);
  const name = el("bdi", { class: "row-name" }, seat.name);

  /** @param {number} team */
  function move(team) {
    const { room, you } = session.current();
    if (!you.powers.includes("set_teams")) return session.act({ kind: "join_team", team }, seat.id);
    const teams = room.teams.map((members) => members.filter((id) => id !== seat.id));
    teams[team]?.push(seat.id);
    return session.act({ kind: "set_teams", teams });
  }

  return {
    element: el("li", {}, avatar(seat), name, labelled(text.teamOf(seat.name), list.element)),
    update() {
      const { teams } = session.current().room;
      list.show(
        teams.map((_, team) => [team, teamName(team)]),
        teams.findIndex((members) => members.includes(seat.id)),
      );
    },
  };
}
