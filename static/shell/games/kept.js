/** @import { GameKind } from "../../wire.js" */

/**
 * Returns a way to ask for something of a game's without waiting. The first asking fetches it.
 * @template {object} Thing
 * @param {(kind: GameKind) => Promise<Thing>} load
 * @param {() => void} onSettled
 * @returns {(kind: GameKind) => Thing | "loading" | "failed"}
 */
export function keepForEachGame(load, onSettled) {
  /** @type {Map<GameKind, Thing | "loading" | "failed">} */
  const kept = new Map();
  return (kind) => {
    if (!kept.has(kind)) {
      kept.set(kind, "loading");
      load(kind)
        .then((thing) => kept.set(kind, thing))
        .catch((fault) => {
          console.error(fault);
          kept.set(kind, "failed");
        })
        .then(onSettled);
    }
    return kept.get(kind) ?? "loading";
  };
}
