import { cut, disc, drawing } from "../../scene/paper.js";

const MOST_PEARLS = 30;
/** Seeds set at this angle from each other fill a disc evenly. */
const GOLDEN_ANGLE = 2.4;

/**
 * A rock pool, which fills with pearls from the middle outwards.
 * @param {number} count
 */
export function drawPool(count) {
  const pearls = Array.from({ length: Math.min(count, MOST_PEARLS) }, (_, index) => {
    const reach = Math.sqrt((index + 0.4) / MOST_PEARLS);
    const x = 50 + 34 * reach * Math.cos(index * GOLDEN_ANGLE);
    const y = 30 + 15 * reach * Math.sin(index * GOLDEN_ANGLE);
    return disc(x, y, 4.5, "paper", { stroke: "var(--sea-glass-dark)" });
  });
  return drawing(
    "quay-pool",
    "0 0 100 60",
    cut("M0 32l7-17 14-3 9-9 19 3 17-5 11 10 15 4 8 19-9 16-22 5-15 5-24-4-21-6z", "shallows"),
    cut("M9 30a41 21 0 1 0 82 0a41 21 0 1 0-82 0", "sea-glass-dark"),
    cut("M11 32a39 19 0 1 0 78 0a39 19 0 1 0-78 0", "sea-glass"),
    ...pearls,
  );
}
