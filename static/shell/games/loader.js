// The games on offer, each fetched when it is first needed.

/** @import { Card, GameModule } from "../../games.js" */
/** @import { GameKind, GameListing } from "../../wire.js" */

import { loadStyle } from "../../fetch-later.js";
import { loadCard, loadGame } from "../../games.js";
import { request } from "../net/http.js";

/** @typedef {{ kind: GameKind, listing: GameListing, card: Card }} ListedGame */
/** @typedef {ListedGame & { module: GameModule<unknown> }} LoadedGame */

/** @returns {Promise<ListedGame[]>} Empty if the server cannot be reached. */
export async function listGames() {
  const games = (await fetchListings()).map(async (listing) => {
    return { kind: listing.id, listing, card: await loadCard(listing.id) };
  });
  const settled = await Promise.allSettled(games);
  return settled.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
}

/**
 * @param {GameKind} kind
 * @returns {Promise<LoadedGame>}
 */
export async function fetchGame(kind) {
  const [all, card, module] = await Promise.all([
    fetchListings(),
    loadCard(kind),
    loadGame(kind),
    loadStyle(`${kind}/style.css`),
  ]);
  const listing = all.find(({ id }) => id === kind);
  if (!listing) throw new Error(`The server did not list ${kind}.`);
  return { kind, listing, card, module };
}

/** @type {GameListing[] | undefined} */
let listings;

/** They change only with the build, so one answer lasts as long as the page. */
async function fetchListings() {
  listings ??= (await request("api/games")).answer;
  return listings ?? [];
}
