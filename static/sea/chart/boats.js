import { el } from "../../dom.js";
import { avatarOf } from "../../scene/boat.js";
import { animate } from "../../scene/motion.js";
import { toward } from "./geometry.js";

/** @import { RoomView, SeatId } from "../../wire.js" */
/** @import { Place, SeaView } from "../contract.js" */
/** @import { Layout } from "./layout.js" */

/** The boats on the chart. Those that share a space raft up around it. */
export function createBoats() {
  const element = el("div", { class: "sea-boats" });
  /** @type {Map<SeatId, { element: HTMLElement, hull: HTMLElement, position: Place }>} */
  const boats = new Map();

  /** @param {Layout} layout */
  function moor(layout) {
    for (const boat of boats.values()) {
      const space = layout.pointOf(boat.position);
      const raft = [...boats.values()].filter((other) => layout.pointOf(other.position) === space);
      const spread = raft.length > 1 ? 14 + raft.length * 5 : 0;
      const { x, y } = toward(space, (raft.indexOf(boat) / raft.length) * 2 * Math.PI, spread);
      boat.element.style.transform = `translate(${x}px, ${y}px)`;
    }
  }

  return {
    element,
    moor,

    /** @type {(game: SeaView, room: RoomView, layout: Layout) => void} */
    update(game, room, layout) {
      for (const [seat, boat] of boats) {
        if (game.players[seat]) continue;
        boat.element.remove();
        boats.delete(seat);
      }
      for (const seat of game.ranking.slice().sort((one, other) => one - other)) {
        const { position } = game.players[seat];
        const hull = boats.get(seat)?.hull ?? avatarOf(seat, room);
        const boat =
          boats.get(seat)?.element ??
          element.appendChild(el("div", { class: "sea-boat" }, el("div", {}, hull)));
        boat.classList.toggle("active", seat === game.turn);
        boats.set(seat, { element: boat, hull, position });
      }
      moor(layout);
    },

    /** @type {(seat: SeatId, to: Place, ms: number, layout: Layout) => void} */
    sail(seat, to, ms, layout) {
      const boat = boats.get(seat);
      if (!boat) return;
      const lean = layout.pointOf(to).x > layout.pointOf(boat.position).x ? -9 : 9;
      boat.position = to;
      element.style.setProperty("--step", `${ms}ms`);
      animate(boat.hull, ["none", `translateY(-16%) rotate(${lean}deg)`, "none"], { duration: ms });
      moor(layout);
    },

    /** @param {SeatId} seat */
    anchor: (seat) => boats.get(seat)?.hull,
    /** @param {SeatId} seat */
    positionOf: (seat) => boats.get(seat)?.position,
  };
}
