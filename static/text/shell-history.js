// The words for games already played, on top of the shell's.

/** @import { NamedStanding } from "../wire.js" */
/** @import { Counted, Named } from "./shell.js" */

import { counted, inRow, nth, number, when } from "./counting.js";
import { text as shell } from "./shell.js";

/** @param {number} index */
const placing = (index) => (index === 0 ? "a win" : nth(index + 1));

export const text = {
  ...shell,

  getMorePuzzles: "Get more puzzles",
  playAgain: "Play again",
  /** @type {Named} */
  waitingForNextGame: (host) => `Waiting for ${host} to pick what's next.`,
  thisEvening: "This evening",
  /** @param {number[]} byPlace */
  eveningPoints: (byPlace) =>
    byPlace
      .map((points, index) => `${index ? points : counted(points, "point")} for ${placing(index)}`)
      .join(", "),
  eveningCatch: "None for sitting out, or for the lowest score possible.",
  eveningCatchInBrief: "earned places only",
  /** @type {Counted} */
  points: (count) => counted(count, "point"),
  /** @type {(players: number, points: number) => string} */
  moreTied: (players, points) => `and ${players} more on ${counted(points, "point")}`,
  downloadResults: "Download results",
  /** @type {Named} */
  resultsFile: (code) => `wheelhouse-${code}-results.csv`,
  /** @type {(placing: string, names: string[]) => string} */
  crewed: (placing, names) => `${placing}: ${inRow(names)}`,
  /** @type {Counted} */
  pointsEach: (count) => `${counted(count, "point")} each`,
  pastGames: "Past games",
  /** @type {(game: string, at: number) => string} */
  played: (game, at) => `${game}, ${when(at)}`,
  /** @type {(standing: NamedStanding, wonATie: boolean) => string} */
  placed: ({ place, name, score, gift }, wonATie) =>
    `${place}. ${name} (${number(score)}${gift ? ", not won" : wonATie ? ", on a tie-break" : ""})`,
};
