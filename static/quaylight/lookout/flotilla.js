import { el, keyedList, setText } from "../../dom.js";
import { avatarOf } from "../../scene/boat.js";
import { confetti } from "../../scene/motion.js";
import { text } from "../../text/quaylight-lookout.js";
import { isSideAmong } from "../../words/sides.js";

/** @import { Stage } from "../../games.js" */
/** @import { SeatId } from "../../wire.js" */
/** @import { Shown } from "../game.js" */

/** @typedef {{ seat: SeatId, afloat: boolean, index: number }} Berth */

/** With more boats than this, they are drawn smaller. */
const MOST_LARGE_BOATS = 6;

/**
 * An open lookout. Each boat sets sail as its player answers, and at the reveal those who were right
 * parade. It takes the payout's place.
 * @param {Stage} stage
 */
export function createFlotilla(stage) {
  /** @type {Shown} */
  let shown;
  const title = el("h3");
  const boats = el("ul");
  const note = el("p");
  const element = el(
    "div",
    { class: "quay-flotilla words-panel essential card" },
    title,
    boats,
    note,
  );
  const showBoats = keyedList(
    boats,
    (/** @type {Berth} */ { seat }) => `${shown.game.step} ${seat}`,
    createBoat,
  );

  /** @param {Berth} berth */
  function createBoat({ seat, index }) {
    const name = el("bdi");
    const boat = el("li", { "--index": index }, avatarOf(seat, shown.room), name);
    /** @param {Berth} berth */
    function update({ afloat }) {
      setText(name, stage.nameOf(seat));
      boat.classList.toggle("afloat", afloat);
      boat.classList.toggle("mine", shown.you.seats.includes(seat));
    }
    return { element: boat, update };
  }

  /** @type {(seats: SeatId[], isAfloat: (seat: SeatId) => boolean) => void} */
  function moor(seats, isAfloat) {
    boats.dataset.size = seats.length > MOST_LARGE_BOATS ? "crowd" : "few";
    showBoats(seats.map((seat, index) => ({ seat, index, afloat: isAfloat(seat) })));
  }

  /** @param {Shown} shown */
  function showTurnout({ game }) {
    const answered = game.playing.filter((seat) => game.scores[seat].acted);
    setText(title, text.turnout(answered.length, game.playing.length));
    setText(note, text.prize(game.prize));
    moor(game.playing, (seat) => answered.includes(seat));
  }

  /** @param {Shown} shown */
  function showParade({ game, seat, you, sides, live, ended }) {
    const { solvers = [], payments = [] } = game.reveal ?? {};
    const amounts = payments.map(({ pearls }) => pearls);
    setText(title, text.right(solvers.length, game.playing.length));
    moor(solvers, () => true);
    if (seat !== undefined && you.seats.length === 1 && game.playing.includes(seat)) {
      const paid = payments.find((payment) => isSideAmong(game, seat, [payment.seat]));
      setText(note, text.own(solvers.includes(seat), paid?.pearls ?? 0, sides.areTeams));
    } else setText(note, amounts.length > 0 ? text.pay(amounts, sides.areTeams) : "");
    const cheers = stage.tv ? solvers.length > 0 : solvers.some((it) => you.seats.includes(it));
    if (live && ended && cheers) confetti();
  }

  /** @param {Shown} next */
  function update(next) {
    shown = next;
    const { phase, step } = shown.game;
    element.hidden = phase !== "lookout" || (step !== "open" && step !== "reveal");
    element.closest(".words")?.classList.toggle("all-answer", !element.hidden);
    element.classList.toggle("parade", step === "reveal");
    if (element.hidden) return;
    if (step === "open") showTurnout(shown);
    else showParade(shown);
  }

  return { element, update };
}
