/** @import { AnyEvent, SeatId } from "../../wire.js" */
/** @import { Session } from "../net/session.js" */

const NAME_NEWS = ["renamed", "left", "removed"];

/**
 * A name that goes with no announcement is one that the host wants nobody to see again.
 * @param {Session} session
 * @param {(seat: SeatId, names: string[]) => void} onHushed Given all that the seat has gone by.
 */
export function watchForHushedNames(session, onHushed) {
  /** @type {Map<SeatId, string[]>} The latest first. */
  const aliases = new Map();

  session.onEachUpdate(({ room, events }) => {
    for (const [seat, names] of aliases) {
      const name = room.seats.find(({ id }) => id === seat)?.name;
      if (name === names[0]) continue;
      if (name) aliases.set(seat, [name, ...names]);
      else aliases.delete(seat);
      if (!events.some((event) => announces(event, seat))) onHushed(seat, names);
    }
    for (const { id, name } of room.seats) if (!aliases.has(id)) aliases.set(id, [name]);
  });
}

/** @type {(event: AnyEvent, seat: SeatId) => boolean} */
function announces(event, seat) {
  return NAME_NEWS.includes(event.kind) && "seat" in event && event.seat === seat;
}
