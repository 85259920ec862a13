import { createLuckResults } from "../luck/results.js";
import { text } from "../text/starboard.js";
import { createCarryover } from "./carryover.js";
import { raffleItemWorth } from "./outcomes.js";
import { remarkOnResults } from "./remarks.js";

/** @import { SeatId, StarboardView } from "../wire.js" */

/** @param {import("../games.js").Stage} stage */
export function createResults(stage) {
  return createLuckResults(stage, {
    title: text.results,
    scores: { token: "star", format: text.score },
    carryover: createCarryover(),
    momentOf,
    remarkOn: (game, room) => remarkOnResults(game, room, stage.nameOf),
  });
}

/** The best thing that happened to them. @type {(game: StarboardView, seat: SeatId) => string} */
function momentOf(game, seat) {
  const { prizes, banked, right, wrong, spins } = game.players[seat];
  const dearest = Math.max(0, ...prizes);
  if (banked > dearest) return text.moments.bank(banked);
  if (dearest > 0) return text.raffle[raffleItemWorth(dearest, game)].moment;
  return spins > 0 ? text.moments.calls(right, wrong) : text.moments.absent;
}
