/** @import { SeatId } from "../../../wire.js" */
/** @import { Session } from "../../net/session.js" */

import { button, el, keyedList, labelled } from "../../../dom.js";
import { HULLS, hullOf, numberedBoat } from "../../../scene/boat.js";
import { text } from "../../../text/shell-sheets.js";
import { openSheet } from "../../widgets/sheets.js";

/**
 * A player picks a colour, and then one of the boats that have it.
 * @param {Session} session
 * @param {SeatId} seat
 */
export function openBoats(session, seat) {
  const numbers = Array.from({ length: session.facts().boats }, (_, index) => index + 1);
  const seats = () => session.current().room.seats;
  let hull = hullOf(seats().find(({ id }) => id === seat)?.boat ?? seat);

  openSheet(session, text.chooseBoat, (close) => {
    const swatches = Array.from({ length: HULLS }, (_, index) => {
      const swatch = button("boat-swatch", () => showHull(index));
      swatch.style.setProperty("--hull", `var(--hull-${index})`);
      return labelled(text.hulls[index], swatch);
    });
    const fleet = el("div", { class: "boat-grid", role: "group", "aria-label": text.sails });
    const showFleet = keyedList(fleet, (/** @type {number} */ boat) => boat, createBoat);

    /** @param {number} boat */
    function createBoat(boat) {
      const choose = async () =>
        (await session.act({ kind: "choose_boat", boat }, seat)) && close();
      const element = labelled(text.boatNumber(boat), button("quiet", choose, numberedBoat(boat)));
      return {
        element,
        update() {
          const skipper = seats().find((each) => each.boat === boat);
          element.disabled = skipper !== undefined && skipper.id !== seat;
          element.setAttribute("aria-pressed", String(skipper?.id === seat));
        },
      };
    }

    /** @param {number} chosen */
    function showHull(chosen) {
      hull = chosen;
      for (const [index, swatch] of swatches.entries()) {
        swatch.setAttribute("aria-pressed", String(index === hull));
      }
      showFleet(numbers.filter((boat) => hullOf(boat) === hull));
    }

    const colours = el("div", { class: "boat-grid", role: "group" }, ...swatches);
    fleet.classList.add("menu-part");
    return {
      element: el("div", { class: "stack" }, labelled(text.colours, colours), fleet),
      update: () => showHull(hull),
    };
  });
}
