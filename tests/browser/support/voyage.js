// How the tests play The Long Voyage with no page.

/** A legal move for the player on turn. It takes each lane by turns, and fills the locker. */
export function voyageMove(game) {
  switch (game.phase) {
    case "lane": {
      const isShort = (game.turn + game.players[game.turn].position.reach) % 2 === 0;
      return { kind: "lane", lane: isShort && game.ways[0].affordable ? "short" : "long" };
    }
    case "chandlery": {
      const { items } = game.players[game.turn];
      const ware = game.wares.find(({ item, affordable }) => affordable && !items.includes(item));
      return ware ? { kind: "buy", item: ware.item } : { kind: "decline" };
    }
    case "task":
      return { kind: "task", choice: "done" };
    case "customs":
      return { kind: "customs", choice: "pay" };
    case "knife":
      return { kind: "use_item", item: "knife" };
    default:
      return { kind: game.phase };
  }
}
