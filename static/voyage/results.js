import { text } from "../text/voyage.js";

/** @import { Results } from "../sea/contract.js" */
/** @import { VoyageView } from "../wire.js" */

const { marram } = text;
const WEIGHTIEST_FIRST = /** @type {const} */ (["progress", "coins", "time", "nothing"]);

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
    const main = WEIGHTIEST_FIRST.find((decider) => deciders.includes(decider));
    const tieBreaks = deciders.flatMap((decider, index) =>
      decider === main ? [] : marram.decided(names[index], names[index + 1], decider),
    );
    return [marram.ending[ending], ...(main ? [marram.decidedAll[main]] : []), ...tieBreaks];
  },
};
