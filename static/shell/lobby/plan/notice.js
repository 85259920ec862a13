/** @import { LoadedGame } from "../../games/loader.js" */
/** @import { RoomUpdate, Session } from "../../net/session.js" */

import { button, el, setText } from "../../../dom.js";
import { hasRunningOrder } from "../../../games.js";
import { icon } from "../../../scene/icons.js";
import { teamName } from "../../../scene/teams.js";
import { text } from "../../../text/shell-plan.js";
import { place } from "../../address.js";
import { withSheets } from "../../panels/later.js";

/**
 * Tells everyone their team, who presents, what they see and who plays the finale.
 * @param {Session} session
 * @param {HTMLElement} holder
 * @param {LoadedGame} loaded
 * @returns {(latest: RoomUpdate) => void}
 */
export function fillNotice(session, holder, loaded) {
  const line = el("p", { role: "status" });
  // A game teaches itself during its vote, and a running order has none.
  const openRules = () => withSheets((it) => it.openHowToPlay(session, loaded));
  const learn = button("primary", openRules, icon("help"), text.learn);
  holder.append(line, learn);

  return ({ room, you }) => {
    const { presenter, finalist } = room;
    const presents = presenter !== null && you.seats.includes(presenter);
    /** @param {number} seat */
    function teamOf(seat) {
      const team = room.teams.findIndex((members) => members.includes(seat));
      return team < 0 ? null : teamName(team);
    }
    const ownTeams = you.seats.map((seat) => {
      const team = teamOf(seat);
      return team && text.isInTeam(you.seats.length > 1 ? session.nameOf(seat) : null, team);
    });
    const inOrder = hasRunningOrder(room);
    const news = [
      ...ownTeams,
      presenter &&
        text.presents(presents ? null : session.nameOf(presenter), room.sees_answers !== null),
      finalist && text.playsFinale(session.nameOf(finalist), teamOf(finalist)),
      inOrder && (place.tv ? text.noVoteOnTv : text.noVote),
    ];
    setText(line, news.filter(Boolean).join(" "));
    learn.hidden = !inOrder || place.tv || you.powers.includes("start");
  };
}
