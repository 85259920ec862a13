import { createLuckResults } from "../luck/results.js";
import { text } from "../text/haul.js";
import { createCarryover } from "./carryover.js";
import { remarkOnResults } from "./remarks.js";

/** @param {import("../games.js").Stage} stage */
export function createResults(stage) {
  return createLuckResults(stage, {
    title: text.results,
    scores: { token: "fish" },
    carryover: createCarryover(),
    momentOf(/** @type {import("../wire.js").HaulView} */ game, seat) {
      const moment = game.players[seat].best_moment;
      return moment ? text.moment(moment) : undefined;
    },
    remarkOn: (game, room) => remarkOnResults(game, room, stage.nameOf),
  });
}
