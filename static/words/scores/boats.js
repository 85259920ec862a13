import { el } from "../../dom.js";
import { createRoster } from "../../scene/roster.js";
import { text } from "../../text/words.js";

/** @import { Badge, RosterRow } from "../../scene/roster.js" */
/** @import { SeatId } from "../../wire.js" */
/** @import { Scoring, Words } from "../contract.js" */
/** @import { Shown, WordView } from "../view.js" */

/**
 * Everyone's boat, with their points and their marks.
 * @param {Scoring<any>} scoring
 * @param {Words<any>} words
 */
export function createBoats(scoring, words) {
  const roster = createRoster({ token: scoring.safe.icon, format: scoring.format });
  const element = el("div", { class: "words-boats" }, roster.element);

  /** @type {(game: WordView, seat: SeatId, solvers: SeatId[] | undefined) => RosterRow} */
  function rowOf(game, seat, solvers) {
    const { ballot, race } = game;
    if (ballot) {
      const voted = ballot.categories.some(({ votes }) => votes.includes(seat));
      return { seat, badges: voted ? [{ icon: "check", label: text.marks.voted }] : [] };
    }
    const { safe, atRisk, badges = [], dimmed } = scoring.of(game, seat);
    const out = race?.out.includes(seat);
    /** @type {Badge[]} */
    const marks = [];
    if (race?.rang.includes(seat)) marks.push({ icon: "bell", label: text.marks.rang });
    if (out) marks.push({ icon: "cross", label: text.marks.out(words.race) });
    return {
      seat,
      score: safe,
      extra: atRisk,
      active: (solvers ?? game.awaited).includes(seat) && (game.turn !== null || Boolean(solvers)),
      dimmed: dimmed || out || race?.contenders?.includes(seat) === false,
      badges: [...marks, ...badges],
    };
  }

  /** @param {Shown} shown */
  function update({ game, room, you }) {
    const solvers = scoring.outcome(game)?.solvers;
    const players = game.playing.map((seat) => rowOf(game, seat, solvers));
    const latecomers = game.waiting.map((seat) => ({
      seat,
      dimmed: true,
      note: text.marks.waiting,
    }));
    roster.update({ room, you, rows: [...players, ...latecomers] });
  }

  return { element, update, anchor: roster.anchor };
}
