// What the log says of each event.

import { text as shared } from "../../text/sea.js";
import { text } from "../../text/voyage.js";

/** @import { SeatId, VoyageEvent, VoyageView } from "../../wire.js" */

const { log } = text;

/** @type {(event: VoyageEvent, game: VoyageView, nameOf: (seat: SeatId) => string) => string | undefined} */
export function describe(event, game, nameOf) {
  if (event.kind === "tied") return log.tied(event.seats.map(nameOf));
  if (!("seat" in event)) return;
  const name = nameOf(event.seat);
  switch (event.kind) {
    case "rolled":
      return `${text.dice.shows(name, event.number)}.`;
    case "goes_first":
      return log.goesFirst(name);
    case "spun":
      return log.spun(name, event.number, event.steps);
    case "moved": {
      const reach = seaEntered(event);
      return reach ? log.entered(name, text.seas[game.chart.reaches[reach].sea].name) : undefined;
    }
    case "lane_picked":
      return log.lane(name, event.lane);
    case "landed":
      return log.landed(name, event.space);
    case "drew":
      return log.drew(name, event.card);
    case "coins":
      return log.coins(name, event.by, event.cause, event.coins);
    case "item_used":
    case "stowed":
    case "bought":
    case "handed_over":
      return log[event.kind](name, event.item);
    case "cleared":
      return log.cleared(name, event.space);
    case "fended_off":
      return log.fended(name, event.cause);
    case "customs_answered":
      return event.choice === "back" ? log.turnedBack(name) : undefined;
    case "float_left":
    case "ran_out":
    case "spins_again":
      return log[event.kind](name);
    case "turn_missed":
      return log.missed[event.why](name);
    case "arrived":
      return log.arrived(name, event.place);
    case "asked_to_end":
      return (game.end_needs_majority ? shared.log.askedToEnd : log.ended)(name);
    case "played_on":
      return shared.log.playedOn(name);
  }
}

/** The reach that a hop begins, if any. @param {VoyageEvent & { kind: "moved" }} hop */
export const seaEntered = ({ to, by }) =>
  to.kind === "buoy" && by !== "setback" ? to.reach : null;
