/** @import { EveningStanding } from "../../../wire.js" */
/** @import { Part, Session } from "../../net/session.js" */

import { el } from "../../../dom.js";
import { avatar, boat } from "../../../scene/boat.js";
import { text } from "../../../text/shell-history.js";
import { place } from "../../address.js";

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
    update({ room: { evening, seats }, you }) {
      element.hidden = evening.length === 0;
      const shown = JSON.stringify([evening, you.seats, seats.map(({ name }) => name)]);
      if (shown === drawn) return;
      drawn = shown;
      const isShown = (/** @type {EveningStanding} */ total, /** @type {number} */ index) =>
        index < leaders || you.seats.includes(total.seat);
      const rows = evening.filter(isShown).map(({ seat, points }) => {
        const ahead = evening.findIndex((other) => other.points === points);
        const player = seats.find(({ id }) => id === seat);
        return el(
          "li",
          {},
          el("span", { class: "soft" }, String(ahead + 1)),
          player ? avatar(player) : boat(seat),
          el("bdi", {}, session.nameOf(seat)),
          el("b", {}, text.points(points)),
        );
      });
      const cutAt = evening[leaders - 1]?.points;
      const tied = evening.filter((it, index) => it.points === cutAt && !isShown(it, index));
      if (tied.length > 0) {
        const after = evening.filter(isShown).filter(({ points }) => points >= cutAt).length;
        rows.splice(after, 0, el("li", { class: "soft" }, text.moreTied(tied.length, cutAt)));
      }
      list.replaceChildren(...rows);
    },
  };
}
