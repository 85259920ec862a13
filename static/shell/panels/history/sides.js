/** @import { GameResult, NamedStanding } from "../../../wire.js" */

/**
 * A result's finishers in their order, with team-mates together.
 * @param {GameResult | undefined} result
 * @returns {NamedStanding[][]}
 */
export function sidesOf(result) {
  /** @type {Map<string, NamedStanding[]>} */
  const sides = new Map();
  for (const finisher of result?.standings ?? []) {
    const key = finisher.team === null ? `seat ${finisher.seat}` : `team ${finisher.team}`;
    sides.set(key, [...(sides.get(key) ?? []), finisher]);
  }
  return [...sides.values()];
}
