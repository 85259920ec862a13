import { el } from "../../dom.js";
import { pluck } from "../../scene/sound.js";
import { text } from "../../text/words.js";
import { WHOLE_PHRASE_MS } from "../phrase/lanterns.js";
import { onePerSide } from "../sides.js";
import { wasSkipped } from "../view.js";

/** @import { Stage } from "../../games.js" */
/** @import { Kit, Scoring } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const MOST_BOATS = 3;
/** Semitones: a skip upwards, and the chord that it lands on. */
const RUN = [9, 14, 12, 19];
const CHORD = [0, 7, 16, 24];
const NOTE_SECONDS = 0.11;

/**
 * The solve's moment: a wave runs along the lanterns, and a ribbon names the solver.
 * @param {Stage} stage
 * @param {Scoring<any>} scoring
 * @param {Kit["lanterns"]} lanterns
 */
export function createSolver(stage, scoring, lanterns) {
  const element = el("p", { class: "words-solver" });

  function flourish() {
    const start = stage.realMs(WHOLE_PHRASE_MS) / 1000;
    for (const [index, note] of RUN.entries()) pluck(note, start + index * NOTE_SECONDS, 0.5, 0.16);
    for (const note of CHORD) pluck(note, start + RUN.length * NOTE_SECONDS, 1.6, 0.11);
  }

  /** @param {Shown} shown */
  function update({ game, you, sides, events, ended, live }) {
    const outcome = scoring.outcome(game);
    const solvers = outcome && onePerSide(game, outcome.solvers);
    element.hidden = !solvers;
    if (!solvers || !ended) return;
    const own = you.seats.length === 1 && outcome.solvers.join() === you.seats.join();
    const verdict = wasSkipped(events) && solvers.length === 0 ? text.skipped : outcome.verdict;
    element.replaceChildren(
      ...solvers.slice(0, MOST_BOATS).map(sides.avatar),
      el(
        "span",
        {},
        own ? text.payout.ownTitle : (verdict ?? text.payout.title(solvers, sides.name)),
      ),
    );
    element.classList.toggle("nobody", solvers.length === 0);
    if (!live || solvers.length === 0) return;
    lanterns.cheer();
    flourish();
  }

  return { element, update };
}
