/** @import { RoomView, SeatId } from "../../../wire.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { el } from "../../../dom.js";
import { avatarOf } from "../../../scene/boat.js";
import { teamBadge, teamName } from "../../../scene/teams.js";
import { text } from "../../../text/shell-history.js";
import { place } from "../../address.js";
import { sidesOf } from "./sides.js";

/** @typedef {{ seats: SeatId[], team: number | null, points: number }} Entry */

/**
 * The evening's leaders, and this device's own players wherever they stand.
 * @param {Session} session
 * @param {number} leaders
 * @returns {Required<Part>}
 */
export function createStandings(session, leaders) {
  const list = el("ol", { class: "plain evening-list" });
  const key = el(
    "p",
    { class: "soft evening-key" },
    text.eveningPoints(session.facts().evening_points),
    !place.tv && `. ${text.eveningCatch}`,
  );
  // A TV has no line to spare, so the catch shares the heading's.
  const aside = place.tv && el("span", { class: "soft evening-aside" }, text.eveningCatchInBrief);
  const heading = el("h3", {}, text.thisEvening);
  const element = el("section", { class: "evening" }, heading, aside, key, list);
  let drawn = "";

  return {
    element,
    update({ room, you }) {
      element.hidden = room.evening.length === 0;
      const entries = entriesOf(room);
      const shown = JSON.stringify([entries, you.seats, room.seats.map(({ name }) => name)]);
      if (shown === drawn) return;
      drawn = shown;
      const isShown = (/** @type {Entry} */ { seats }, /** @type {number} */ index) =>
        index < leaders || seats.some((seat) => you.seats.includes(seat));
      const rows = entries.filter(isShown).map(({ seats: [seat], team, points }) => {
        const ahead = entries.findIndex((other) => other.points === points);
        return el(
          "li",
          {},
          el("span", { class: "soft" }, String(ahead + 1)),
          team === null ? avatarOf(seat, room) : teamBadge(team),
          el("bdi", {}, team === null ? session.nameOf(seat) : teamName(team)),
          el("b", {}, team === null ? text.points(points) : text.pointsEach(points)),
        );
      });
      const cutAt = entries[leaders - 1]?.points;
      const tied = entries.filter((it, index) => it.points === cutAt && !isShown(it, index));
      if (tied.length > 0) {
        const after = entries.filter(isShown).filter(({ points }) => points >= cutAt).length;
        const players = tied.flatMap(({ seats }) => seats).length;
        rows.splice(after, 0, el("li", { class: "soft" }, text.moreTied(players, cutAt)));
      }
      list.replaceChildren(...rows);
    },
  };
}

/**
 * Points belong to players, but a team of the last game whose members are all level has one line.
 * @param {RoomView} room
 * @returns {Entry[]}
 */
function entriesOf({ evening, results }) {
  const sides = sidesOf(results.at(-1));
  return evening.flatMap(({ seat, points }) => {
    const side = sides.find((members) => members.some((it) => it.seat === seat)) ?? [];
    const mates = evening.filter((total) => side.some((it) => it.seat === total.seat));
    const isLevel = mates.length > 0 && mates.every((mate) => mate.points === points);
    const team = isLevel ? side[0].team : null;
    if (team === null) return { seats: [seat], team, points };
    return mates[0].seat === seat ? { seats: mates.map((mate) => mate.seat), team, points } : [];
  });
}
