/** @import { Session } from "../net/session.js" */

import { button, el } from "../../dom.js";
import { closeDialogs } from "../../scene/dialog.js";
import { text } from "../../text/shell.js";
import { closeAndAct, openSheet } from "../widgets/sheets.js";
import { describeGame } from "./blurb.js";
import { unlessItEndsAGame } from "./ending.js";
import { listGames } from "./loader.js";

/** @param {Session} session */
export async function openGamePicker(session) {
  const list = el("ul", { class: "plain stack game-picker" });
  openSheet(session, text.changeGame, () => ({ element: list }));
  const games = await listGames();
  if (games.length === 0) list.append(el("li", {}, text.unreachable));
  for (const { kind, card } of games) {
    const current = kind === session.current().room.game;
    const choose = () => closeAndAct(session, { kind: "switch_game", game: kind });
    const pick = current
      ? button("quiet", closeDialogs, text.stayWith(card.name))
      : button("primary", () => unlessItEndsAGame(session, choose), text.play(card.name));
    list.append(el("li", { class: "stack" }, describeGame(card, "h3"), pick));
  }
}
