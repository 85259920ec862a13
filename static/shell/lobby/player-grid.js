/** @import { SeatView } from "../../wire.js" */
/** @import { LoadedGame } from "../games/loader.js" */
/** @import { RoomUpdate, Session } from "../net/session.js" */

import { el, keyedList, setText } from "../../dom.js";
import { avatar } from "../../scene/boat.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/shell.js";
import { seatKey } from "../panels/claiming.js";
import { statusOf } from "../panels/status.js";
import { createTeams } from "./planned.js";

/**
 * The lobby's boats, which shrink as the crowd grows, or else its teams.
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @param {number} [mostShown] For a screen that cannot scroll.
 */
export function createPlayerGrid(session, loaded, mostShown = Infinity) {
  const heading = el("h2");
  const { list, show } = createBoats("player-grid");
  const teams = createTeams(session, loaded);

  return {
    heading,
    lists: [list, teams.element],
    /** @param {RoomUpdate} latest */
    update(latest) {
      const { seats } = latest.room;
      setText(heading, text.aboard(seats.length));
      list.dataset.crowd = seats.length > 15 ? "many" : seats.length > 8 ? "some" : "few";
      teams.update(latest);
      list.hidden = !teams.element.hidden;
      // The newest stay in sight, so that each sees their own boat arrive.
      show(list.hidden ? [] : seats.slice(-mostShown), latest);
    },
  };
}

/**
 * A list of boats, each with its player's name and status.
 * @param {string} look
 */
export function createBoats(look) {
  /** @type {RoomUpdate} */
  let latest;
  const list = el("ul", { class: `plain ${look}` });
  const showRows = keyedList(list, seatKey, createBoat);

  /** @param {SeatView} seat */
  function createBoat(seat) {
    const crown = el("span", { class: "player-crown" }, icon("crown"));
    const status = el("small");
    const element = el(
      "li",
      { "--order": seat.id },
      el("span", { class: "player-boat" }, avatar(seat), crown),
      el("span", { class: "player-name" }, el("bdi", {}, seat.name), status),
    );
    return {
      element,
      /** @param {SeatView} now */
      update(now) {
        crown.hidden = now.id !== latest.room.host;
        element.classList.toggle("player-away", !now.online && !now.bot);
        setText(status, statusOf(now, latest.room, latest.you));
      },
    };
  }

  return {
    list,
    /** @type {(seats: SeatView[], next: RoomUpdate) => void} */
    show(seats, next) {
      latest = next;
      showRows(seats);
    },
  };
}
