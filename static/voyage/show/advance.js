import { isSame, laneOf } from "../chart/places.js";

/** @import { Place } from "../../sea/contract.js" */
/** @import { VoyageEvent, VoyageView } from "../../wire.js" */

/**
 * The view as it looks once one more event has been seen. The server sends only the view after a
 * whole move, which would give away the rest of it.
 * @type {(before: VoyageView, event: VoyageEvent) => VoyageView}
 */
export function advance(before, event) {
  if (!("seat" in event) || !before.players[event.seat]) return before;
  /** @type {VoyageView} */
  const game = JSON.parse(JSON.stringify(before));
  const player = game.players[event.seat];
  switch (event.kind) {
    case "moved":
      player.position = event.to;
      break;
    case "coins":
      player.coins = event.coins;
      break;
    case "stowed":
    case "bought":
      player.items.push(event.item);
      break;
    case "item_used":
    case "handed_over":
      player.items.splice(player.items.indexOf(event.item), 1);
      break;
    case "fended_off":
      player.fender = false;
      break;
    case "float_left":
      game.floats.push(event.at);
      break;
    case "cleared":
      clear(event.at, game);
      break;
    case "landed":
      if (event.space === "stray_float") clear(player.position, game);
      break;
  }
  return game;
}

/** Takes away a float, or else the space itself. @type {(place: Place, game: VoyageView) => void} */
function clear(place, game) {
  const float = game.floats.findIndex((other) => isSame(other, place));
  if (float >= 0) game.floats.splice(float, 1);
  else if (place.kind === "lane") laneOf(place, game)[place.index] = "open_water";
}
