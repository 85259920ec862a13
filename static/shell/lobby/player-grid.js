/** @import { SeatView } from "../../wire.js" */
/** @import { RoomUpdate } from "../net/session.js" */

import { el, keyedList, setText } from "../../dom.js";
import { avatar } from "../../scene/boat.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/shell.js";
import { seatKey } from "../panels/claiming.js";
import { statusOf } from "../panels/status.js";

/**
 * The lobby's boats, which shrink as the crowd grows.
 * @param {number} [mostShown] For a screen that cannot scroll.
 */
export function createPlayerGrid(mostShown = Infinity) {
  /** @type {RoomUpdate} */
  let latest;
  const heading = el("h2");
  const list = el("ul", { class: "plain player-grid" });
  const show = keyedList(list, seatKey, createBoat);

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
    heading,
    list,
    /** @param {RoomUpdate} next */
    update(next) {
      latest = next;
      const { seats } = latest.room;
      setText(heading, text.aboard(seats.length));
      list.dataset.crowd = seats.length > 15 ? "many" : seats.length > 8 ? "some" : "few";
      // The newest stay in sight, so that each sees their own boat arrive.
      show(seats.slice(-mostShown));
    },
  };
}
