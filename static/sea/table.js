// Table mode: the device lies flat, and each of its seats has a stretch of edge.
//
// Each edge is a layer as big as the screen, turned so that its own bottom is that edge. Whatever is
// laid along the bottom of a layer then faces the players who sit there.

import { el } from "../dom.js";
import { avatar, hullColour } from "../scene/boat.js";

/** @import { SeatId, SeatView } from "../wire.js" */
/** @import { Seating } from "./contract.js" */

/** Below this width, controls halfway along a side would leave no room for the chart. */
const NARROW = 600;

/**
 * @param {Seating} plans
 * @param {(seat: SeatId) => Element} tallyOf What a plaque shows after the name.
 */
export function createTable(plans, tallyOf) {
  const edges = [0, 1, 2, 3].map((turns) =>
    el("ul", { class: "sea-facing sea-edge", "data-turns": turns, "--turns": turns }),
  );
  const element = el("div", { class: "sea-table" }, ...edges);
  /** @type {Map<SeatId, ReturnType<typeof createPlaque> & { turns: number, along: number }>} */
  const places = new Map();
  let arranged = "";

  return {
    element,

    /**
     * @param {SeatView[]} seats Those of this device that are in the match. One alone is no table.
     * @param {{ width: number, height: number }} size
     */
    arrange(seats, { width, height }) {
      const seating = plans[height > width ? "tall" : "wide"][seats.length] ?? [];
      const plan = JSON.stringify([
        seats.map(({ id, name }) => [id, name]),
        seating,
        width < NARROW,
      ]);
      if (plan === arranged) return;
      arranged = plan;
      places.clear();
      for (const edge of edges) edge.replaceChildren();
      seating.forEach((turns, index) => {
        const plaque = createPlaque(seats[index], tallyOf(seats[index].id));
        const toTheRight = seating.indexOf(turns) === index ? 1 : 0;
        const alone = seating.indexOf(turns) === seating.lastIndexOf(turns);
        const along = alone && (width >= NARROW || turns % 2 === 0) ? 0.5 : toTheRight;
        edges[turns].prepend(plaque.element);
        places.set(seats[index].id, { ...plaque, turns, along });
      });
    },

    /** @param {SeatId | null} active */
    highlight(active) {
      for (const [seat, { element }] of places) element.classList.toggle("active", seat === active);
    },

    /** Those that somebody sits at. */
    edges: () => edges.flatMap((edge, turns) => (edge.firstChild ? [turns] : [])),

    /** Which edge a seat has, and how far along it from the left. @param {SeatId | null} seat */
    placeOf: (seat) => (seat === null ? undefined : places.get(seat)),
  };
}

/** @type {(seat: SeatView, tally: Element) => { element: HTMLElement, boat: HTMLElement }} */
function createPlaque(seat, tally) {
  const boat = avatar(seat);
  const attributes = { class: "sea-plaque", "--hull": hullColour(seat.id) };
  return { element: el("li", attributes, boat, el("bdi", {}, seat.name), tally), boat };
}
