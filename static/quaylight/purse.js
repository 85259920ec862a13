import { el, setText } from "../dom.js";
import { boat } from "../scene/boat.js";
import { icon } from "../scene/icons.js";
import { countUp } from "../scene/motion.js";
import { text } from "../text/quaylight.js";

/** @import { SeatId } from "../wire.js" */
/** @import { Shown } from "./game.js" */

/** This player's own place, catch and chest. */
export function createPurse() {
  /** @type {SeatId | undefined} */
  let owner;
  const hull = el("span", { class: "quay-hull" });
  const place = el("b");
  const field = el("small");
  const caught = createAmount(icon("pearl"), text.catch);
  const chest = createAmount(icon("chest"), text.chest);
  caught.element.classList.add("quay-catch");
  const standing = el("p", { class: "quay-amount" }, hull, place, " ", field);
  const latecomer = el("p", { class: "quay-latecomer" });
  const element = el(
    "div",
    { class: "quay-purse" },
    standing,
    chest.element,
    caught.element,
    latecomer,
  );

  /** @param {Shown} shown */
  function update({ game, seat }) {
    element.hidden = seat === undefined;
    if (seat === undefined) return;
    if (seat !== owner) hull.replaceChildren(boat(seat));
    owner = seat;

    const score = game.scores[seat];
    latecomer.hidden = Boolean(score);
    standing.hidden = chest.element.hidden = !score;
    caught.element.hidden = !score || game.phase !== "round";
    setText(latecomer, game.round < game.rounds ? text.dealtInSoon : text.dealtInNextGame);
    if (!score) return;
    const chests = Object.values(game.scores).map((each) => each.chest);
    setText(place, text.ordinal(1 + chests.filter((other) => other > score.chest).length));
    setText(field, text.outOf(chests.length));
    countUp(caught.number, score.catch);
    countUp(chest.number, score.chest);
  }

  return { element, update, caught: caught.element, chest: chest.element };
}

/**
 * @param {Element} picture
 * @param {string} label
 */
function createAmount(picture, label) {
  const number = el("b");
  const element = el("p", { class: "quay-amount" }, picture, number, " ", el("small", {}, label));
  return { element, number };
}
