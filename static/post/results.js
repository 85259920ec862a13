import { text } from "../text/post.js";

/** @import { Stage } from "../games.js" */
/** @import { Results } from "../sea/contract.js" */
/** @import { PostView } from "../wire.js" */

/** @type {Results<PostView>} */
export const results = {
  words: text.results,
  verdictOf: (game, stage) =>
    game.ending ? [text.marram.ending[game.ending], ...tieBreaks(game, stage)] : [],
};

/**
 * Why boats with the same stamps have different places.
 * @type {(game: PostView, stage: Stage) => string[]}
 */
function tieBreaks({ ranking, players }, { nameOf }) {
  return ranking.slice(1).flatMap((behind, index) => {
    const ahead = ranking[index];
    const { stamps, place, arrived } = players[ahead];
    const wasBroken = players[behind].stamps === stamps && players[behind].place > place;
    return wasBroken ? text.marram.tieBreak(nameOf(ahead), nameOf(behind), arrived) : [];
  });
}
