// The games on offer, each fetched when it is first needed.

/** @import { Card, GameModule } from "../../games.js" */
/** @import { GameKind } from "../../wire.js" */

import { loadStyle } from "../../dom.js";
import { loadCard, loadGame } from "../../games.js";
import { request } from "../net/http.js";

/** @typedef {{ kind: GameKind, card: Card }} ListedGame */
/** @typedef {ListedGame & { module: GameModule<unknown> }} LoadedGame */

/** @returns {Promise<ListedGame[]>} Empty if the server cannot be reached. */
export async function listGames() {
  /** @type {{ answer?: { id: GameKind }[] }} */
  const { answer = [] } = await request("api/games");
  const cards = answer.map(async ({ id }) => ({ kind: id, card: await loadCard(id) }));
  const settled = await Promise.allSettled(cards);
  return settled.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
}

/**
 * @param {GameKind} kind
 * @returns {Promise<LoadedGame>}
 */
export async function fetchGame(kind) {
  const styled = loadStyle(new URL(`../../${kind}/style.css`, import.meta.url));
  const [card, module] = await Promise.all([loadCard(kind), loadGame(kind), styled]);
  return { kind, card, module };
}
