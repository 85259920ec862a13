import { button, el, labelled, setText } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/words.js";
import { createBallot, hasChoice } from "./ballot.js";
import { createLesson } from "./lesson.js";
import { ropePicture } from "./pictures.js";

/** @import { Stage } from "../../games.js" */
/** @import { WordGame } from "../contract.js" */
/** @import { Shown, WordView } from "../view.js" */

/**
 * All that comes before the first puzzle: the lesson, then the ballot if there is a choice to make.
 * The server knows only of a vote, which the host closes.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {Pick<WordGame, "name" | "lesson">} game
 * @param {() => void} redraw
 */
export function createOpening(stage, signal, { name, lesson: cards }, redraw) {
  const seenKey = `lesson:${name}`;
  /** @type {Shown} */
  let shown;
  let wantsLesson = !stage.tv && !stage.recall(seenKey);
  /** The page closes a vote by itself only once, so that a refusal cannot loop. */
  let triedToBegin = false;

  const lesson = createLesson(stage, signal, cards, () => setLesson(false));
  const ballot = createBallot(stage);
  const reopen = labelled(
    text.lesson.again,
    button("quiet", () => setLesson(true), icon("help"), el("span", {}, text.lesson.again)),
  );
  const close = el("button", { class: "primary", onclick: () => closeVote() });
  const foot = el("div", { class: "words-opening-foot" }, ballot.form, reopen, close);
  const waiting = el("div", { class: "words-waiting" }, ropePicture(text.opening.ropes));
  const element = el("div", { class: "words-opening" }, lesson.element, ballot.list, waiting, foot);

  /** The host need not be playing. */
  const closer = () =>
    shown.you.seats.find((seat) => shown.you.actions[seat]?.includes("close_voting"));
  const closeVote = () => stage.act({ kind: "close_voting" }, closer());

  /** @param {boolean} wanted */
  function setLesson(wanted) {
    wantsLesson = wanted;
    redraw();
  }

  /** @param {Shown} next */
  function update(next) {
    const { game, room, teaching } = next;
    // With no vote to wait for, a game may begin before its lesson could be read.
    const cutShort = !game.ballot && shown?.teaching && !hasChoice(shown.game);
    if (cutShort && lesson.isUnturned()) stage.remember(seenKey, false);
    if (teaching && !shown?.teaching) stage.remember(seenKey, true);
    shown = next;

    const voting = hasChoice(game);
    const closes = closer() !== undefined;
    const { toVote, begin, done } = text.opening;
    element.hidden = !game.ballot;
    element.classList.toggle("voting", voting);
    lesson.show(teaching || (stage.tv && !element.hidden), voting ? toVote : closes ? begin : done);
    ballot.update(shown, voting && !teaching);
    waiting.hidden = voting || teaching || stage.tv;
    foot.hidden = teaching || stage.tv;
    close.hidden = !closes;
    setText(close, voting ? text.ballot.close : begin);

    if (!closes || voting || teaching || room.paused || triedToBegin) return;
    triedToBegin = true;
    closeVote();
  }

  /** @param {WordView} game */
  const isTeaching = (game) => wantsLesson && game.ballot !== null;

  return { element, update, isTeaching };
}
