import { el, keyedList, setText } from "../../dom.js";
import { boat } from "../../scene/boat.js";
import { text } from "../../text/words-teams.js";
import { sideOf } from "../sides.js";

/** @import { SeatId } from "../../wire.js" */
/** @import { NameOf, Scoring } from "../contract.js" */
/** @import { Shown, WordView } from "../view.js" */

/** @typedef {{ seat: SeatId, state: "" | "away" | "done" | "spinner" }} Member */

/**
 * What a team's banner adds to a player's: its members' boats, and who has its wheel.
 * @param {Scoring<any>} scoring
 * @param {NameOf} nameOf
 * @returns {(shown: Shown, seat: SeatId) => Element} The same element for the same team.
 */
export function createCrews(scoring, nameOf) {
  /** @type {Map<SeatId, ReturnType<typeof createCrew>>} */
  const crews = new Map();

  /** @type {(game: WordView, seat: SeatId) => boolean} */
  function isDone(game, seat) {
    if (game.ballot) return game.ballot.categories.some(({ votes }) => votes.includes(seat));
    return Boolean(scoring.of(game, seat).done);
  }

  return ({ game, room }, first) => {
    const seats = sideOf(game, first).filter((seat) => game.playing.includes(seat));
    const everyoneActs = game.ballot !== null || game.step === "open";
    // Every team has a spinner at once only while all pick letters together.
    const allPick = game.turn === null && game.callable !== "" && game.step !== "spinning";
    const spinner = (allPick ? game.spinners : [game.turn]).find(
      (seat) => seat !== null && seats.includes(seat),
    );
    /** @type {(seat: SeatId) => Member["state"]} */
    function stateOf(seat) {
      if (seat === spinner) return "spinner";
      if (everyoneActs && isDone(game, seat)) return "done";
      const away = room.seats.some(({ id, online, bot }) => id === seat && !online && !bot);
      return away || everyoneActs ? "away" : "";
    }
    const members = seats.map((seat) => ({ seat, state: stateOf(seat) }));
    const done = members.filter(({ state }) => state === "done").length;
    const note = spinner ? text.spinner(nameOf(spinner), Boolean(game.race)) : "";

    const crew = crews.get(first) ?? createCrew(nameOf);
    crews.set(first, crew);
    crew.update(members, everyoneActs ? text.turnout(done, seats.length) : note);
    return crew.element;
  };
}

/** @param {NameOf} nameOf */
function createCrew(nameOf) {
  const boats = el("span", { class: "words-crew-boats" });
  const note = el("small");
  const show = keyedList(
    boats,
    (/** @type {Member} */ { seat }) => seat,
    ({ seat }) => {
      const element = el("span", { role: "img" }, boat(seat));
      /** @param {Member} member */
      function update({ state }) {
        element.className = state;
        element.setAttribute("aria-label", nameOf(seat));
      }
      return { element, update };
    },
  );
  return {
    element: el("span", { class: "words-crew" }, boats, note),
    /** @type {(members: Member[], words: string) => void} */
    update(members, words) {
      show(members);
      setText(note, words);
    },
  };
}
