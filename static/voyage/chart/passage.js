import { el, keyedList } from "../../dom.js";
import { boat } from "../../scene/boat.js";
import { seasCrossed } from "./places.js";

/** @import { SeatId, VoyageSea, VoyageView } from "../../wire.js" */
/** @typedef {{ seat: SeatId, share: number }} Progress */

/** The whole voyage as a ribbon, since the chart seldom has every boat in view. */
export function createPassage() {
  const [seas, boats] = [el("div", { class: "voyage-ribbon" }), el("div")];
  const showSeas = keyedList(
    seas,
    (/** @type {VoyageSea} */ sea) => sea,
    (sea) => ({ element: el("i", { "data-sea": sea }) }),
  );
  const showBoats = keyedList(boats, (/** @type {Progress} */ { seat }) => seat, createMarker);
  return {
    element: el("div", { class: "voyage-passage", "aria-hidden": "true" }, seas, boats),

    /** @param {VoyageView} game */
    update(game) {
      const { reaches } = game.chart;
      showSeas(reaches.map(({ sea }) => sea));
      showBoats(
        Object.entries(game.players).map(([seat, { position }]) => ({
          seat: Number(seat),
          share: seasCrossed(position, game) / reaches.length,
        })),
      );
    },
  };
}

/** @param {Progress} first */
function createMarker({ seat }) {
  const element = el("span", {}, boat(seat));
  /** @param {Progress} progress */
  const update = ({ share }) => element.style.setProperty("--share", String(share));
  return { element, update };
}
