import { el } from "../../dom.js";
import { createRoster } from "../../scene/roster.js";
import { text } from "../../text/words.js";
import { isSideAmong, onePerSide } from "../sides.js";

/** @import { Badge, RosterRow } from "../../scene/roster.js" */
/** @import { SeatId } from "../../wire.js" */
/** @import { Scoring, Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * Each side's boat, with its points and its marks.
 * @param {Scoring<any>} scoring
 * @param {Words<any>} words
 */
export function createBoats(scoring, words) {
  const roster = createRoster({ token: scoring.safe.icon, format: scoring.format });
  const element = el("div", { class: "words-boats" }, roster.element);
  /** @type {Shown} */
  let shown;
  /** @type {((shown: Shown, seat: SeatId) => Element) | undefined} */
  let crewOf;

  /** The seat that stands for this one's side. @param {SeatId} seat */
  const firstOf = (seat) =>
    shown.game.playing.find((other) => isSideAmong(shown.game, seat, [other])) ?? seat;

  /** @type {(seat: SeatId, solvers: SeatId[] | undefined) => RosterRow} */
  function rowOf(seat, solvers) {
    const { game, room } = shown;
    const { ballot, race } = game;
    if (ballot) {
      const voted = !crewOf && ballot.categories.some(({ votes }) => votes.includes(seat));
      return { seat, badges: voted ? [{ icon: "check", label: text.marks.voted }] : [] };
    }
    const { safe, atRisk, badges = [], dimmed } = scoring.of(game, seat);
    const out = race?.out.includes(seat);
    /** @type {Badge[]} */
    const marks = [];
    if (race?.rang.includes(seat)) marks.push({ icon: "bell", label: text.marks.rang });
    if (out) marks.push({ icon: "cross", label: text.marks.out(words.race) });
    if (isSideAmong(game, seat, [room.finalist]))
      marks.push({ icon: "star", label: text.marks.finalist });
    return {
      seat,
      score: safe,
      extra: atRisk,
      active:
        isSideAmong(game, seat, solvers ?? game.awaited) &&
        (game.turn !== null || Boolean(solvers)),
      dimmed: dimmed || out || race?.contenders?.includes(seat) === false,
      badges: [...marks, ...badges],
    };
  }

  /** @param {SeatId} seat */
  function teamOf(seat) {
    const { name, colour, avatar } = shown.sides;
    const team = { name: name(seat), colour: colour(seat), avatar: () => avatar(seat) };
    return crewOf && { team, more: crewOf(shown, seat) };
  }

  /** @param {Shown} next */
  function update(next) {
    shown = next;
    const { game, room, you } = shown;
    const solvers = scoring.outcome(game)?.solvers;
    const players = onePerSide(game, game.playing).map((seat) => ({
      ...rowOf(seat, solvers),
      ...teamOf(seat),
    }));
    const latecomers = game.waiting.map((seat) => ({
      seat,
      dimmed: true,
      note: text.marks.waiting,
    }));
    const seats = you.seats.map(firstOf);
    roster.update({ room, you: { ...you, seats }, rows: [...players, ...latecomers] });
  }

  return {
    element,
    update,
    anchor: (/** @type {SeatId} */ seat) => roster.anchor(firstOf(seat)),
    /** @param {typeof crewOf} drawCrew */
    showCrews(drawCrew) {
      crewOf = drawCrew;
      element.classList.add("teams");
    },
  };
}
