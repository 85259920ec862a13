/** @import { Log } from "./log.js" */
/** @import { Part, RoomMoment, Session } from "./session.js" */
/** @import { Box } from "./shelf.js" */

import { button, el, setText } from "../dom.js";
import { bollard } from "../scene/cast.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/shell.js";
import { createAfterGame } from "./evening.js";

/**
 * One match: the game's own screen, and the cover that a pause draws over it.
 * @param {Session} session
 * @param {Box} box
 * @param {Log} log
 * @param {boolean} tv
 */
export function createPlayScreen(session, box, log, tv) {
  /** @type {Required<Part>[]} */
  const afterGames = [];
  const screen = box.module.mount({
    tv,
    act: session.act,
    now: session.clock.now,
    realMs: session.clock.realMs,
    log: log.add,
    nameOf: session.nameOf,
    createAfterGame() {
      const afterGame = createAfterGame(session);
      afterGame.update(session.current());
      afterGames.push(afterGame);
      return afterGame.element;
    },
  });

  const stage = el("main", { class: "stage" }, screen.element);
  const waiting = el("p");
  const resume = button(
    "primary",
    () => session.act({ kind: "resume" }),
    icon("play"),
    text.resume,
  );
  const cover = el(
    "section",
    { class: "pause-cover", hidden: true, "aria-label": text.paused },
    el("div", { class: "card paper stack" }, bollard(), el("h2", {}, text.paused), waiting, resume),
  );
  const element = el("div", { class: "match" }, stage, cover);

  /** @param {RoomMoment} moment */
  function showPause({ room, you }) {
    resume.hidden = !you.powers.includes("resume");
    setText(waiting, resume.hidden ? text.waitingToResume(session.nameOf(room.host)) : text.atRest);
    if (cover.hidden !== room.paused) return;
    cover.hidden = !room.paused;
    stage.toggleAttribute("inert", room.paused);
    (room.paused && !resume.hidden ? resume : element).focus();
  }

  return {
    element,
    destroy: () => screen.destroy?.(),
    /** @param {RoomMoment} moment */
    update(moment) {
      showPause(moment);
      for (const afterGame of afterGames) afterGame.update(moment);
      screen.update(moment);
    },
  };
}
