/** @import { RoomUpdate, Session } from "../../net/session.js" */

import { button, el, keyedList, labelled, setText } from "../../../dom.js";
import { teamBadge, teamColour, teamName } from "../../../scene/teams.js";
import { text } from "../../../text/shell-plan.js";
import { withSheets } from "../../panels/later.js";
import { playersOf } from "../../panels/starting.js";
import { createBoats } from "../player-grid.js";

/** A TV cannot scroll, so a long team runs on into further columns. */
const ON_TV = { mostTeamsInARow: 5, linesInOneRow: 8, linesInTwoRows: 4 };

/**
 * Each team with its boats, and then anyone who is in none.
 * @param {Session} session
 * @param {HTMLElement} holder
 * @returns {(latest: RoomUpdate) => void}
 */
export function fillTeams(session, holder) {
  const list = el("div", { class: "team-list" });
  const unplaced = createBoats("team-members");
  const show = keyedList(
    list,
    (/** @type {number} */ team) => team,
    (team) => createTeam(session, team),
  );
  holder.append(list, unplaced.list);

  return (latest) => {
    const { teams } = latest.room;
    show([...teams.keys()]);
    list.classList.toggle("two-rows", teams.length > ON_TV.mostTeamsInARow);
    const placed = teams.flat();
    const others = playersOf(latest.room).filter(({ id }) => !placed.includes(id));
    unplaced.show(others, latest);
    unplaced.list.hidden = others.length === 0;
  };
}

/**
 * @param {Session} session
 * @param {number} team
 */
function createTeam(session, team) {
  const boats = createBoats("team-members");
  const size = el("small");
  const join = labelled(text.joinTeam(teamName(team)), button("quiet", joinIt, text.join));
  const element = el(
    "section",
    { class: "team", "aria-label": teamName(team), "--team": teamColour(team) },
    el("div", { class: "team-head" }, teamBadge(team), el("h3", {}, teamName(team)), size, join),
    boats.list,
  );

  function ownPlayers() {
    const { room, you } = session.current();
    return playersOf(room).filter(({ id }) => you.seats.includes(id));
  }

  function joinIt() {
    const own = ownPlayers();
    if (own.length === 1) session.act({ kind: "join_team", team }, own[0].id);
    else withSheets((it) => it.openTeamSheet(session));
  }

  function update() {
    const latest = session.current();
    const { teams, settings } = latest.room;
    const members = playersOf(latest.room).filter(({ id }) => teams[team].includes(id));
    boats.show(members, latest);
    const own = ownPlayers().filter((seat) => members.includes(seat));
    setText(size, own.length > 0 ? text.yourTeam(members.length) : members.length);
    element.classList.toggle("mine", own.length > 0);
    join.hidden = !settings.choose_teams || own.length === ownPlayers().length;

    const lines = teams.length > ON_TV.mostTeamsInARow ? ON_TV.linesInTwoRows : ON_TV.linesInOneRow;
    element.style.setProperty("--columns", String(Math.ceil(members.length / lines) || 1));
  }

  return { element, update };
}
