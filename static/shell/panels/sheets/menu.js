/** @import { RoomAction } from "../../../wire.js" */
/** @import { RoomUpdate, Session } from "../../net/session.js" */
/** @import { LoadedGame } from "../../games/loader.js" */

import { button, el, setText } from "../../../dom.js";
import { closeDialogs } from "../../../scene/dialog.js";
import { icon } from "../../../scene/icons.js";
import { text } from "../../../text/shell-sheets.js";
import { root } from "../../address.js";
import { isUnderWay } from "../../games/ending.js";
import { createForm } from "../../widgets/form.js";
import { createLanguageSwitch } from "../../widgets/languages.js";
import { closeAndAct, openSheet } from "../../widgets/sheets.js";
import { toast } from "../../widgets/toast.js";
import { unlessItEndsAGame } from "./ending.js";
import { openHowToPlay } from "./how-to-play.js";
import { openInvite } from "./invite.js";
import { openOrder } from "./order.js";
import { openGamePicker } from "./picker.js";
import { confirmLeaving, openAddPlayer, openPlayers } from "./players.js";
import { openRecoveryLink } from "./recovery.js";

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 * @param {() => void} openLog
 * @param {Element} soundSwitch
 */
export function openMenu(session, loaded, openLog, soundSwitch) {
  openSheet(session, text.menu, () => {
    const host = createHostControls(session, loaded);
    const addPlayer = button("quiet", () => openAddPlayer(session), text.addPlayer);
    const leave = button("quiet", askWhoLeaves, text.leaveRoom);
    const element = el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "menu-grid" },
        button("", () => openHowToPlay(session, loaded), icon("help"), text.howToPlay),
        button("", () => openPlayers(session), icon("anchor"), text.players),
        button("", () => openInvite(session), icon("bottle"), text.invite),
        button("", openLog, icon("clock"), text.log),
        addPlayer,
        soundSwitch,
      ),
      host.element,
      el(
        "div",
        { class: "menu-grid menu-part" },
        el("a", { class: "button quiet", href: root.href }, text.home),
        leave,
      ),
      createLanguageSwitch(),
    );

    function askWhoLeaves() {
      const { seats } = session.current().you;
      if (seats.length === 1) confirmLeaving(session, seats[0]);
      else openPlayers(session);
    }

    return {
      element,
      update(latest) {
        addPlayer.hidden = leave.hidden = latest.you.seats.length === 0;
        host.update(latest);
      },
    };
  });
}

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 */
function createHostControls(session, loaded) {
  /** @param {RoomAction} action */
  const doing = (action) => () => closeAndAct(session, action);
  const flipReactions = () => {
    const reactions = !session.current().room.settings.reactions;
    session.act({ kind: "configure", settings: { reactions } });
  };
  const toLobby = () => unlessItEndsAGame(session, doing({ kind: "to_lobby" }));
  /** Each is under the name of the power that it needs. */
  const controls = {
    pause: button("", doing({ kind: "pause" }), icon("pause"), text.pause),
    resume: button("primary", doing({ kind: "resume" }), icon("play"), text.resume),
    skip: button("", doing({ kind: "skip" })),
    kick: button("", () => openOrder(session, loaded), text.keepOrder),
    lock: button("", () => openLock(session)),
    unlock: button("", () => session.act({ kind: "unlock" }), text.unlock),
    set_recovery_link: button("", () => openRecoveryLink(session), text.recoveryLink),
    configure: button("", flipReactions),
    switch_game: button("", () => openGamePicker(session), text.changeGame),
    to_lobby: button("", toLobby, text.backToLobby),
  };
  const who = el("p", { class: "soft" });
  const grid = el("div", { class: "menu-grid" }, ...Object.values(controls));

  return {
    element: el("section", { class: "stack menu-part" }, who, grid),
    /** @param {RoomUpdate} latest */
    update({ room, game, you }) {
      for (const [power, control] of Object.entries(controls)) {
        control.hidden = !you.powers.includes(power);
      }
      controls.pause.hidden ||= room.paused || !isUnderWay(game);
      controls.resume.hidden ||= !room.paused;
      controls.skip.hidden ||= room.paused || !isUnderWay(game);
      controls.to_lobby.hidden ||= !game;
      controls.unlock.hidden ||= !room.locked;
      grid.hidden = you.powers.length === 0;
      // Whose turn is next would tell how a spin ends, and a skip would take that turn unseen.
      controls.skip.disabled = session.inSuspense();
      const awaited = game && !session.inSuspense() ? game.awaited : [];
      setText(controls.skip, text.skip(awaited.map(session.nameOf)));
      setText(controls.lock, room.locked ? text.changePassword : text.lock);
      setText(controls.configure, room.settings.reactions ? text.reactionsOff : text.reactionsOn);
      const host = room.host && !you.seats.includes(room.host) ? session.nameOf(room.host) : null;
      const lender = room.crown_lent_by ? session.nameOf(room.crown_lent_by) : null;
      const keep = lender && !host ? text.crownKept(session.facts().crown_keep_seconds) : "";
      setText(who, room.host === null ? text.noHost : text.whoHosts(host, lender) + keep);
    },
  };
}

/** @param {Session} session */
function openLock(session) {
  openSheet(session, text.lock, () => {
    // It is shown as typed, since the host has to tell it to the others.
    const field = { autofocus: true, autocapitalize: "none" };
    const form = createForm({ label: text.password, verb: text.lockVerb, field }, lock);
    return { element: el("div", { class: "stack" }, el("p", {}, text.lockHint), form.element) };
  });

  /** @param {string} password */
  async function lock(password) {
    const refusal = await session.attempt({ kind: "lock", password });
    if (refusal) return refusal.message;
    closeDialogs();
    toast(text.nowLocked, "news");
  }
}
