import { el, setText } from "../../dom.js";
import { createCountdown } from "../../scene/countdown.js";
import { text } from "../../text/words.js";
import { hasChoice } from "../opening/ballot.js";

/** @import { Stage } from "../../games.js" */
/** @import { Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/** A category is a clue, so one with more characters than this is set smaller, not cut short. */
const LONGEST_IN_LARGE_TYPE = { alone: 21, besideDesk: 17 };

/**
 * The phase, the category with its clue, and the timer.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {Words<any>} words
 * @param {HTMLElement} deskOpener
 */
export function createHeading(stage, signal, words, deskOpener) {
  const phase = el("span", { class: "words-phase" });
  const category = el("span", { class: "words-category" });
  const supplied = el("span", { class: "words-supplied" });
  const clue = el("p", { class: "words-clue" });
  const countdown = createCountdown(stage);
  signal.addEventListener("abort", () => countdown.destroy());
  const timer = el("div", { class: "words-timer" }, countdown.element);
  const element = el(
    "div",
    { class: "words-heading" },
    el("h2", { tabindex: -1, "data-lead": true }, phase, " ", supplied, " ", category),
    deskOpener,
    timer,
    clue,
  );

  /** @param {Shown} shown */
  function update(shown) {
    const { game, room, may, ranking } = shown;
    const title = titleOf(shown, words);
    const noVote = game.ballot && (shown.teaching || !hasChoice(game));
    setText(phase, noVote ? text.opening.phase : words.phase(shown));
    setText(category, title);
    const longest = LONGEST_IN_LARGE_TYPE[deskOpener.hidden ? "alone" : "besideDesk"];
    category.classList.toggle("lengthy", title.length > longest);
    clue.lang = game.alphabet.language;
    category.lang = title === game.category ? clue.lang : document.documentElement.lang;
    setText(clue, game.clue ?? "");
    clue.hidden = !game.clue || ranking;
    const peeked = room.sees_answers !== null && !game.results;
    setText(supplied, peeked ? text.seesAnswers : text.supplied);
    supplied.hidden = !(game.supplied || peeked) || ranking;
    timer.hidden = game.pace === "host";
    const { deadline, timer_ms: duration } = game;
    const audible = stage.tv || may("solve");
    countdown.set(deadline === null || duration === null ? null : { deadline, duration, audible });
  }

  return { element, update };
}

/** @type {(shown: Shown, words: Words<any>) => string} */
function titleOf({ game, teaching, ranking }, words) {
  if (game.results) return words.over;
  if (ranking) return text.scoreboard.title;
  if (!game.ballot) return game.category ?? "";
  if (!hasChoice(game)) return game.ballot.categories[0]?.name ?? text.lesson.title;
  return teaching ? text.lesson.title : text.ballot.title;
}
