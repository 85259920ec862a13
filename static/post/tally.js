import { el, setText } from "../dom.js";
import { icon } from "../scene/icons.js";
import { countUp } from "../scene/motion.js";
import { inRow } from "../text/counting.js";
import { text } from "../text/post.js";
import { text as shared } from "../text/sea.js";
import { token } from "./tokens.js";

/** @import { Tally } from "../sea/contract.js" */
/** @import { PostPlayer, PostView, SeatId } from "../wire.js" */

/** A boat's stamps, parcels and gear. @type {(seat: SeatId) => Tally<PostView>} */
export function createTally(seat) {
  const [stamps, parcels, locker] = [el("b"), el("b"), el("span")];
  const summary = el("span", { class: "visually-hidden" });
  const figures = [icon("stamp"), stamps, token("parcel"), parcels, locker];
  return {
    element: el(
      "span",
      { class: "sea-tally" },
      el("span", { "aria-hidden": "true" }, ...figures),
      summary,
    ),
    update(game) {
      const player = game.players[seat];
      countUp(stamps, player.stamps);
      setText(parcels, player.parcels);
      locker.replaceChildren(...(player.arrived ? [token("light")] : player.gear.map(token)));
      setText(summary, `${text.stamps(player.stamps)}, ${describeHold(player)}`);
    },
  };
}

/** @param {PostPlayer} player */
export function describeHold({ arrival, parcels, gear }) {
  if (arrival !== null) return shared.arrived(arrival);
  return inRow([text.parcels(parcels), ...gear.map((piece) => text.gear[piece].name)]);
}
