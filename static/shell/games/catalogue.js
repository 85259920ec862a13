/** @import { ListedGame } from "./loader.js" */

import { el } from "../../dom.js";
import { text } from "../../text/shell.js";
import { describeGame } from "./blurb.js";

/**
 * Every game on offer, by genre, in the server's order.
 * @param {ListedGame[]} games
 * @param {(game: ListedGame) => Element} createButton
 */
export function createCatalogue(games, createButton) {
  if (games.length === 0) return el("p", { class: "card" }, text.unreachable);
  const genres = [...new Set(games.map(({ card }) => card.genre))];
  const groups = genres.map((genre) => {
    const offers = games
      .filter(({ card }) => card.genre === genre)
      .map((game) => el("li", {}, describeGame(game, "h4"), createButton(game)));
    return el(
      "section",
      { class: "card genre", "aria-label": text.genres[genre] },
      el("h3", {}, text.genres[genre]),
      el("ul", { class: "plain" }, ...offers),
    );
  });
  return el("div", { class: "catalogue" }, ...groups);
}
