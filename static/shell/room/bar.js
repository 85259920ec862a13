/** @import { Log } from "./log.js" */
/** @import { RoomUpdate, Session } from "../net/session.js" */
/** @import { LoadedGame } from "../games/loader.js" */

import { button, el, labelled, setText } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { createSoundSwitch } from "../../scene/sound.js";
import { text } from "../../text/shell.js";
import { isUnderWay } from "../games/ending.js";
import { withSheets } from "../panels/later.js";
import { ownName } from "../widgets/languages.js";
import { createReactionPicker } from "./reactions.js";

/**
 * The slim bar above the lobby and every game.
 * @param {Session} session
 * @param {Log} log
 * @param {boolean} tv
 */
export function createBar(session, log, tv) {
  /** @type {LoadedGame} */
  let loaded;
  const title = el("h1");
  const sound = createSoundSwitch(tv);
  const lock = labelled(text.locked, el("span", { role: "img" }, icon("lock")));
  const code = el("span", { class: "room-code" }, session.code);
  const crown = el("span", { class: "bar-crown", role: "img" }, icon("crown"));
  const reactions = createReactionPicker(session);
  const pause = button("quiet bare", () => session.act({ kind: "pause" }), icon("pause"));
  const openMenu = () => withSheets((it) => it.openMenu(session, loaded, log.open, sound));
  const menu = button("quiet bare", openMenu, icon("menu"));
  const invite = button("quiet bare", () => withSheets((it) => it.openInvite(session)), lock, code);
  const tvCode = tv && el("p", { class: "bar-code" }, el("small", {}, text.roomCode), lock, code);
  const { lang } = document.documentElement;
  const openLanguages = () => withSheets((it) => it.openLanguages(session));
  const language = button("quiet bare", openLanguages, el("small", { lang }, ownName(lang)));
  const tools = tvCode
    ? [tvCode, language, sound]
    : [
        labelled(text.inviteTo(session.code), invite),
        reactions,
        labelled(text.pause, pause),
        labelled(text.menu, menu),
      ];

  return {
    element: el("header", { class: "room-bar" }, crown, title, log.ticker, ...tools),
    /**
     * @param {RoomUpdate} latest
     * @param {LoadedGame} current
     */
    update({ room, game, you }, current) {
      loaded = current;
      setText(title, game ? loaded.card.name : text.product);
      lock.hidden = !room.locked;
      crown.hidden = room.host === null || !you.seats.includes(room.host);
      labelled(room.crown_lent_by === null ? text.crownIsYours : text.crownLentToYou, crown);
      language.hidden = Boolean(game);
      if (tvCode) tvCode.hidden = room.settings.hide_code;
      reactions.hidden = !room.settings.reactions || (room.settings.closed && !you.seats.length);
      pause.hidden = !you.powers.includes("pause") || room.paused || !isUnderWay(game);
    },
  };
}
