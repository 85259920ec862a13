// Where the ropes sag and the lanterns hang. Lengths are in lanterns, except where they say pixels.

const WORD_GAP = 1.15;
const MARK_WIDTH = 0.6;
const MAST_ROOM = 0.9;
const HEADROOM = 0.2;
const ROPE_HEIGHT = 1.42;
const LOOSEST_ROPE_HEIGHT = 1.7;
const SAG = 0.36;
/** How far below its rope the middle of a lantern is. */
const DROP = 0.6;
/** However short the phrase, this many lanterns would fit between the masts. */
const LEAST_SPAN = 8;

/** @import { Spot } from "./spots.js" */

/**
 * Fits the phrase into a box of pixels.
 * @param {Spot[]} spots
 * @param {number} ropeCount
 * @param {number} width
 * @param {number} height
 * @returns {{ size: number, path: string, backing: string, hooks: { x: number, y: number }[] }} A
 *   lantern's size, the ropes as an SVG path, another with a stroke through each word, and each
 *   spot's place on its rope, all in pixels.
 */
export function rig(spots, ropeCount, width, height) {
  const lengths = Array.from({ length: ropeCount }, () => 0);
  const offsets = spots.map((spot, index) => {
    const before = spots[index - 1];
    if (before?.rope === spot.rope && before.word !== spot.word) lengths[spot.rope] += WORD_GAP;
    const own = spot.mark ? MARK_WIDTH : 1;
    lengths[spot.rope] += own;
    return lengths[spot.rope] - own / 2;
  });

  const slack = HEADROOM + SAG;
  const size = Math.min(
    width / (Math.max(LEAST_SPAN, ...lengths) + MAST_ROOM),
    height / (ropeCount * ROPE_HEIGHT + slack),
  );
  const spacing = Math.min(LOOSEST_ROPE_HEIGHT * size, (height - slack * size) / ropeCount);
  const spare = height - slack * size - spacing * ropeCount;
  const sag = SAG * size + Math.min(spare / 3, size / 2);
  /** @param {number} rope */
  const tiedAt = (rope) => HEADROOM * size + spare / 3 + rope * spacing;

  const hooks = spots.map(({ rope }, index) => {
    const x = width / 2 + (offsets[index] - lengths[rope] / 2) * size;
    const along = x / width;
    return { x, y: tiedAt(rope) + sag * 4 * along * (1 - along) };
  });
  const strokes = hooks.map(({ x, y }, index) => {
    const point = `${x} ${y + DROP * size}`;
    return spots[index].inWord === 0 || spots[index].place === 0 ? `M${point}h0` : `L${point}`;
  });
  const ropes = lengths.map((_, rope) => `M0 ${tiedAt(rope)}q${width / 2} ${sag * 2} ${width} 0`);
  return { size, path: ropes.join(""), backing: strokes.join(""), hooks };
}
