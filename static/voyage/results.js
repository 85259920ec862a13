import { text } from "../text/voyage.js";

/** @import { Results } from "../sea/contract.js" */
/** @import { VoyageView } from "../wire.js" */

const { marram } = text;

/** @type {Results<VoyageView>} */
export const results = {
  words: text.results,

  remarkOn(game, seat) {
    const { arrived, spaces_left } = game.players[seat];
    return arrived ? undefined : text.toGo(spaces_left);
  },

  verdictOf(game, { nameOf }) {
    if (game.phase !== "over") return [];
    const { decided_by: deciders, ending } = game;
    const names = game.ranking.map(nameOf);
    const reasons =
      new Set(deciders).size === 1
        ? [marram.decidedAll[deciders[0]]]
        : deciders.map((decider, index) => marram.decided(names[index], names[index + 1], decider));
    return [marram.ending[ending], ...reasons];
  },
};
