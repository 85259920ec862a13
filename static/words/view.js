// The part of a word game's view that the kit reads.

/** @import { Update } from "../games.js" */
/** @import { BallotView, CommonView, ContestView, PhraseView, RaceView, SeatId, SpinView, Standing, Time } from "../wire.js" */
/** @import { Sides } from "./sides.js" */

/** @typedef {CommonView & ContestView & PhraseView & PhaseView} WordView */

/**
 * @typedef {object} PhaseView
 * @property {string} phase The kit knows `voting` and `over`.
 * @property {string | null} step The kit knows a race's steps, `choose`, `open` (everyone answers),
 *   `reveal`, and its own `spinning`.
 * @property {string} callable
 * @property {string} buyable
 * @property {boolean} no_vowels
 * @property {unknown[]} wheel
 * @property {SpinView | null} spin
 * @property {BallotView | null} ballot
 * @property {RaceView | null} race
 * @property {SeatId | null} starter
 * @property {Time | null} scoreboard_at
 * @property {{ standings: Standing[], ending: string } | null} results
 */

/**
 * An update as this device shows it, which is what every part of the screen is given.
 * @template [View=unknown]
 * @typedef {Update<View & WordView> & Viewpoint} Shown
 */

/**
 * @typedef {object} Viewpoint
 * @property {SeatId | undefined} seat Whom the controls act for.
 * @property {(kind: string) => boolean} may Whether that seat is offered an action.
 * @property {Sides} sides
 * @property {boolean} presenting This device has the presenter's seat.
 * @property {boolean} held The server has told something that the screen does not yet show.
 * @property {boolean} spinning The wheel is turning, and its result is held back.
 * @property {boolean} teaching The lesson is open on a device that is held.
 * @property {boolean} ranking The scoreboard is up.
 * @property {boolean} live The events have only just happened, so they are worth a sound.
 * @property {boolean} began This is the first sight of a puzzle.
 * @property {boolean} ended This is the first sight of its reveal.
 * @property {boolean} playedOut The page saw it end, and not by the host's skipping it.
 */

const ABSENT = {
  step: null,
  category: null,
  clue: null,
  supplied: false,
  ropes: [],
  called: "",
  wrong_answers: [],
  callable: "",
  buyable: "",
  no_vowels: false,
  spin: null,
  ballot: null,
  race: null,
  starter: null,
  scoreboard_at: null,
  results: null,
};

/**
 * A view may leave out what means nothing in its phase. This fills that in as empty.
 * @template View
 * @param {View} game
 * @returns {View & WordView}
 */
export function complete(game) {
  return /** @type {View & WordView} */ ({ ...ABSENT, ...game });
}

/**
 * What has changed about the puzzle from one view to the next.
 * @param {Shown | undefined} shown
 * @param {Update<WordView>} update
 */
export function turningPoints(shown, { game, events }) {
  const before = shown?.game;
  const [wasOpen, isOpen] = [before?.step === "reveal", game.step === "reveal"];
  const isAnother = before?.phase !== game.phase || before.puzzle !== game.puzzle;
  const began = isAnother || (wasOpen && !isOpen);
  const ended = isOpen && (began || !wasOpen);
  const playedOut = ended
    ? events.length > 0 && !wasSkipped(events)
    : isOpen && Boolean(shown?.playedOut);
  return { began, ended, playedOut };
}

/** @param {import("../wire.js").AnyEvent[]} events Those that came with a reveal. */
export const wasSkipped = (events) => events.some(({ kind }) => kind === "puzzle_skipped");
