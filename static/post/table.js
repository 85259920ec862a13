// Table mode: the device lies flat, and each of its seats has a stretch of edge.
//
// Each edge is a layer as big as the screen, turned so that its own bottom is that edge. Whatever is
// laid along the bottom of a layer then faces the players who sit there.

import { el, setText } from "../dom.js";
import { avatar, hullColour } from "../scene/boat.js";
import { icon } from "../scene/icons.js";
import { countUp } from "../scene/motion.js";
import { text } from "../text/post.js";
import { token } from "./tokens.js";

/** @import { Update } from "../games.js" */
/** @import { PostView, SeatId, SeatView } from "../wire.js" */

/**
 * The edge of each seat, in quarter turns clockwise from the bottom, so that play passes to the
 * left. Only the long edges are shared.
 * @type {Record<"tall" | "wide", Record<number, number[]>>}
 */
const SEATING = {
  tall: { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3], 5: [0, 1, 1, 3, 3], 6: [0, 1, 1, 2, 3, 3] },
  wide: { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3], 5: [0, 0, 1, 2, 3], 6: [0, 0, 1, 2, 2, 3] },
};
/** Below this width, controls halfway along a side would leave no room for the chart. */
const NARROW = 600;

export function createTable() {
  const edges = [0, 1, 2, 3].map((turns) =>
    el("ul", { class: "post-facing post-edge", "data-turns": turns, "--turns": turns }),
  );
  const element = el("div", { class: "post-table" }, ...edges);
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
      const seating = SEATING[height > width ? "tall" : "wide"][seats.length] ?? [];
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
        const plaque = createPlaque(seats[index]);
        const toTheRight = seating.indexOf(turns) === index ? 1 : 0;
        const alone = seating.indexOf(turns) === seating.lastIndexOf(turns);
        const along = alone && (width >= NARROW || turns % 2 === 0) ? 0.5 : toTheRight;
        edges[turns].prepend(plaque.element);
        places.set(seats[index].id, { ...plaque, turns, along });
      });
    },

    /** @type {(latest: Update<PostView>, active: SeatId | null) => void} */
    update({ game }, active) {
      for (const [seat, place] of places) place.update(game, seat === active);
    },

    /** Which edge a seat has, and how far along it from the left. @param {SeatId | null} seat */
    placeOf: (seat) => (seat === null ? undefined : places.get(seat)),
  };
}

/** @param {SeatView} seat */
function createPlaque(seat) {
  const boat = avatar(seat);
  const [stamps, parcels, locker] = [el("b"), el("b"), el("span", { "aria-hidden": "true" })];
  const summary = el("span", { class: "visually-hidden" });
  const element = el(
    "li",
    { class: "post-plaque", "--hull": hullColour(seat.id) },
    boat,
    el("bdi", {}, seat.name),
    el(
      "span",
      { class: "post-tally", "aria-hidden": "true" },
      ...[icon("stamp"), stamps, token("parcel"), parcels, locker],
    ),
    summary,
  );
  /** @type {(game: PostView, active: boolean) => void} */
  function update(game, active) {
    const player = game.players[seat.id];
    if (!player) return;
    countUp(stamps, player.stamps);
    setText(parcels, player.parcels);
    locker.replaceChildren(...(player.arrived ? [token("light")] : player.gear.map(token)));
    setText(summary, `${text.stamps(player.stamps)}, ${describeHold(player)}`);
    element.classList.toggle("active", active);
  }
  return { element, boat, update };
}

/** @param {PostView["players"][SeatId]} player */
export function describeHold({ arrival, parcels, gear }) {
  if (arrival !== null) return text.arrived(arrival);
  return [text.parcels(parcels), ...gear.map((piece) => text.gear[piece].name)].join(", ");
}
