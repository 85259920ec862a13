/** @import { Log } from "./log.js" */
/** @import { RoomUpdate, Session } from "../net/session.js" */
/** @import { LoadedGame } from "../games/loader.js" */

import { button, el, setText } from "../../dom.js";
import { bollard } from "../../scene/cast.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/shell.js";
import { recall, remember } from "../device/storage.js";
import { isUnderWay } from "../games/ending.js";
import { fetchPanelsAhead, loadHistory } from "../panels/later.js";
import { fillOnDemand } from "../widgets/on-demand.js";
import { openSheet } from "../widgets/sheets.js";

/**
 * One match: the game's own screen, and the cover that a pause draws over it.
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @param {Log} log
 * @param {boolean} tv
 */
export function createMatchScreen(session, loaded, log, tv) {
  /** @type {((latest: RoomUpdate) => void)[]} */
  const afterGames = [];
  const screen = loaded.module.mount({
    tv,
    facts: session.facts(),
    act: session.act,
    now: session.clock.now,
    realMs: session.clock.realMs,
    log: log.add,
    nameOf: session.nameOf,
    recall,
    remember,
    setSuspense: session.setSuspense,
    openSheet: (title, element) => openSheet(session, title, () => ({ element })),
    createAfterGame() {
      const card = el("div", { class: "card stack after-game" });
      const update = fillOnDemand(session, card, {
        wanted: ({ game }) => !isUnderWay(game),
        load: loadHistory,
        fill: ({ fillAfterGame }) => fillAfterGame(session, card, tv),
      });
      update(session.current());
      afterGames.push(update);
      return card;
    },
  });
  fetchPanelsAhead();

  const stage = el("main", { class: "stage" }, screen.element);
  const waiting = el("p");
  const resume = button(
    "primary",
    () => session.act({ kind: "resume" }),
    icon("play"),
    text.resume,
  );
  const choices = el("div", { class: "button-row" }, resume, screen.pauseControl);
  const cover = el(
    "section",
    { class: "pause-cover", hidden: true, "aria-label": text.paused },
    el(
      "div",
      { class: "card paper stack" },
      bollard(),
      el("h2", {}, text.paused),
      waiting,
      choices,
    ),
  );
  const element = el("div", { class: "match" }, stage, cover);

  /** @param {RoomUpdate} latest */
  function showPause({ room, game, you }) {
    cover.classList.toggle("slim", screen.showsThroughPause?.(game) ?? false);
    resume.hidden = !you.powers.includes("resume");
    choices.hidden = resume.hidden;
    const resumer = room.anyone_may_pause || room.host === null ? null : session.nameOf(room.host);
    setText(waiting, resume.hidden ? text.waitingToResume(resumer) : text.atRest);
    if (cover.hidden !== room.paused) return;
    // A typist's next space would press Resume.
    const typing = document.activeElement?.matches("input");
    cover.hidden = !room.paused;
    stage.toggleAttribute("inert", room.paused);
    (room.paused && !resume.hidden && !typing ? resume : element).focus();
  }

  return {
    element,
    /** @param {RoomUpdate} latest */
    receive(latest) {
      // The cover lifts before the game is drawn, so that the game can take the focus back.
      showPause(latest);
      screen.update(latest);
    },
    destroy() {
      screen.destroy?.();
      session.setSuspense(false);
    },
    /** @param {RoomUpdate} latest */
    update(latest) {
      for (const update of afterGames) update(latest);
    },
  };
}
