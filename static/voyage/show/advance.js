import { isSame, laneOf } from "../chart/places.js";

/** @import { Place } from "../../sea/contract.js" */
/** @import { VoyageEvent, VoyagePlayer, VoyageView } from "../../wire.js" */

/**
 * The view as it looks once one more event has been seen. The server sends only the view after a
 * whole move, which would give away the rest of it.
 * @type {(game: VoyageView, event: VoyageEvent) => VoyageView}
 */
export function advance(game, event) {
  if (!("seat" in event) || !game.players[event.seat]) return game;
  const player = game.players[event.seat];
  /** @param {Partial<VoyagePlayer>} changes */
  const change = (changes) => ({
    ...game,
    players: { ...game.players, [event.seat]: { ...player, ...changes } },
  });
  switch (event.kind) {
    case "moved":
      return change({ position: event.to });
    case "coins":
      return change({ coins: event.coins });
    case "stowed":
    case "bought":
      return change({ items: [...player.items, event.item] });
    case "item_used":
    case "handed_over": {
      const spent = player.items.indexOf(event.item);
      return change({ items: player.items.filter((_, slot) => slot !== spent) });
    }
    case "fended_off":
      return change({ fender: false });
    case "float_left":
      return { ...game, floats: [...game.floats, event.at] };
    case "cleared":
      return event.space === "stray_float" ? sink(event.at, game) : cutAway(event.at, game);
    case "landed":
      return event.space === "stray_float" ? sink(player.position, game) : game;
    default:
      return game;
  }
}

/** @type {(float: Place, game: VoyageView) => VoyageView} */
const sink = (float, game) => ({
  ...game,
  floats: game.floats.filter((other) => !isSame(other, float)),
});

/** @type {(net: Place, game: VoyageView) => VoyageView} */
function cutAway(net, game) {
  if (net.kind !== "lane") return game;
  const lane = laneOf(net, game).map((space, index) =>
    index === net.index ? "open_water" : space,
  );
  const reaches = game.chart.reaches.map((reach, number) =>
    number === net.reach ? { ...reach, [net.lane]: lane } : reach,
  );
  return { ...game, chart: { reaches } };
}
