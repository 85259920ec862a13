import { el, setText } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { countUp } from "../../scene/motion.js";
import { text as sceneText } from "../../text/scene.js";
import { text } from "../../text/words.js";
import { onePerSide } from "../sides.js";

/** @import { SeatId } from "../../wire.js" */
/** @import { Scoring, Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * This player's own place and points.
 * @param {Scoring<any>} scoring
 * @param {Words<any>} words
 */
export function createPurse(scoring, words) {
  /** @type {SeatId | undefined} */
  let owner;
  const hull = el("span", { class: "words-hull" });
  const place = el("b");
  const field = el("small");
  const atRisk = createAmount(icon(scoring.atRisk.icon), scoring.atRisk.label);
  const safe = createAmount(icon(scoring.safe.icon), scoring.safe.label);
  atRisk.element.classList.add("words-at-risk");
  const standing = el("p", { class: "words-amount words-own-place" }, hull, place, " ", field);
  const latecomer = el("p", { class: "words-latecomer" });
  const element = el(
    "div",
    { class: "words-purse" },
    standing,
    safe.element,
    atRisk.element,
    latecomer,
  );

  /** @type {(shown: Shown, seat: SeatId) => string} */
  function whenDealtIn(shown, seat) {
    const { waiting, round, rounds } = shown.game;
    if (!waiting.includes(seat)) return text.dealtInNextGame;
    if (words.hasOwnOrder(shown)) return text.dealtInIfAny(words.race);
    return round < rounds ? text.dealtInSoon(words.race) : text.dealtInNextGame;
  }

  /** @param {Shown} shown */
  function update(shown) {
    const { game, seat, sides } = shown;
    element.hidden = seat === undefined;
    if (seat === undefined) return;
    if (seat !== owner) hull.replaceChildren(sides.avatar(seat));
    owner = seat;

    const plays = game.playing.includes(seat);
    latecomer.hidden = plays;
    standing.hidden = safe.element.hidden = !plays;
    atRisk.element.hidden = !plays || !scoring.atRisk.shows(game);
    if (!plays) return setText(latecomer, whenDealtIn(shown, seat));
    const score = scoring.of(game, seat);
    const rivals = onePerSide(game, game.playing);
    const ahead = rivals.filter((other) => scoring.of(game, other).safe > score.safe);
    setText(place, sceneText.place(1 + ahead.length));
    setText(field, sides.areTeams ? sides.name(seat) : text.outOf(rivals.length));
    countUp(atRisk.number, score.atRisk, scoring.format);
    countUp(safe.number, score.safe, scoring.format);
  }

  return { element, update, atRisk: atRisk.element, safe: safe.element };
}

/**
 * @param {Element} picture
 * @param {string} label
 */
function createAmount(picture, label) {
  const number = el("b");
  const element = el("p", { class: "words-amount" }, picture, number, " ", el("small", {}, label));
  return { element, number };
}
