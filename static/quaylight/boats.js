import { el } from "../dom.js";
import { createRoster } from "../scene/roster.js";
import { text } from "../text/quaylight.js";

/** @import { QuaylightScore, QuaylightView, SeatId } from "../wire.js" */
/** @import { Shown } from "./game.js" */

const MARKS = /** @type {const} */ ([
  ["rang", "bell"],
  ["out", "cross"],
  ["sealed", "bottle"],
  ["acted", "check"],
  ["free_vowel", "drift"],
]);

/** Everyone's boat, with their pearls and their marks. */
export function createBoats() {
  const roster = createRoster({ token: "chest" });
  const element = el("div", { class: "quay-boats" }, roster.element);

  /** @param {Shown} shown */
  function update({ game, room, you }) {
    const players = Object.entries(game.scores).map(([seat, score]) =>
      rowOf(Number(seat), score, game),
    );
    const latecomers = game.waiting.map((seat) => ({
      seat,
      dimmed: true,
      note: text.marks.waiting,
    }));
    roster.update({ room, you, rows: [...players, ...latecomers] });
  }

  return { element, update, anchor: roster.anchor };
}

/**
 * @param {SeatId} seat
 * @param {QuaylightScore} score
 * @param {QuaylightView} game
 */
function rowOf(seat, score, game) {
  if (game.ballot) {
    const voted = game.ballot.categories.some(({ votes }) => votes.includes(seat));
    return {
      seat,
      badges: voted ? [{ icon: /** @type {const} */ ("check"), label: text.marks.voted }] : [],
    };
  }
  return {
    seat,
    score: score.chest,
    extra: score.catch,
    active: game.reveal ? game.reveal.solvers.includes(seat) : seat === game.turn,
    dimmed: score.out || game.lookout?.contenders?.includes(seat) === false,
    badges: MARKS.filter(([mark]) => score[mark]).map(([mark, icon]) => ({
      icon,
      label: text.marks[mark],
    })),
  };
}
