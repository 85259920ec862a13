import { button, el, labelled, setText } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/words.js";
import { createBallot, hasChoice, yetToVote } from "./ballot.js";
import { createLesson } from "./lesson.js";
import { ropePicture } from "./pictures.js";

/** @import { Stage } from "../../games.js" */
/** @import { RoomView, You } from "../../wire.js" */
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
export function createOpening(stage, signal, { name, lesson: cardsFor }, redraw) {
  const seenKey = `lesson:${name}`;
  /** @type {Shown} */
  let shown;
  let wantsLesson = !stage.tv && !stage.recall(seenKey);
  /** The page closes a vote by itself only once, so that a refusal cannot loop. */
  let triedToBegin = false;
  /** A host who leaves the lesson has asked to begin. */
  let leftLesson = false;

  const lesson = createLesson(
    stage,
    signal,
    () => cardsFor(shown.room),
    () => setLesson(false),
  );
  const ballot = createBallot(stage);
  const reopen = labelled(
    text.lesson.again,
    button("quiet", () => setLesson(true), icon("help"), el("span", {}, text.lesson.again)),
  );
  const close = el("button", { class: "primary", onclick: () => closeVote() });
  const turnout = el("p", { class: "words-turnout" });
  const foot = el("div", { class: "words-opening-foot" }, turnout, ballot.form, reopen, close);
  const waiting = el("div", { class: "words-waiting" }, ropePicture(text.opening.ropes));
  const element = el("div", { class: "words-opening" }, lesson.element, ballot.list, waiting, foot);

  /** The host need not be playing. */
  const closer = () =>
    shown.you.seats.find((seat) => shown.you.actions[seat]?.includes("close_voting"));
  const closeVote = () => stage.act({ kind: "close_voting" }, closer());

  /** @param {boolean} wanted */
  function setLesson(wanted) {
    wantsLesson = wanted;
    leftLesson = !wanted;
    redraw();
  }

  /** @param {Shown} next */
  function update(next) {
    const { game, room, you, teaching } = next;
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
    turnout.hidden = !closes || !voting;
    setText(turnout, text.ballot.turnout(yetToVote(game), stage.nameOf));
    setText(close, voting ? text.ballot.close : begin);

    if (!closes || voting || teaching || room.paused || triedToBegin) return;
    if (!leftLesson && newcomers(game, room, you).length > 0) return;
    triedToBegin = true;
    closeVote();
  }

  /** @param {WordView} game */
  const isTeaching = (game) => wantsLesson && game.ballot !== null;

  return { element, update, isTeaching };
}

/**
 * Players on other devices who have finished no game of this kind here, and so may be reading.
 * @type {(game: WordView, room: RoomView, you: You) => number[]}
 */
export function newcomers({ playing }, { game: kind, seats, results }, you) {
  const finishers = results.flatMap(({ game, standings }) => (game === kind ? standings : []));
  const known = new Set([...you.seats, ...finishers.map(({ seat }) => seat)]);
  const present = seats.filter(({ id, online, bot }) => online && !bot && playing.includes(id));
  return present.map(({ id }) => id).filter((id) => !known.has(id));
}
