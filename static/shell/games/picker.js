/** @import { Session } from "../net/session.js" */
/** @import { ListedGame } from "./loader.js" */

import { button, el } from "../../dom.js";
import { closeDialogs } from "../../scene/dialog.js";
import { text } from "../../text/shell.js";
import { closeAndAct, openSheet } from "../widgets/sheets.js";
import { createCatalogue } from "./catalogue.js";
import { unlessItEndsAGame } from "./ending.js";
import { listGames } from "./loader.js";

/** @param {Session} session */
export async function openGamePicker(session) {
  const element = el("div");
  openSheet(session, text.changeGame, () => ({ element })).element.classList.add("game-picker");
  element.append(createCatalogue(await listGames(), createButton));

  /** @param {ListedGame} game */
  function createButton({ kind, card }) {
    const choose = () => closeAndAct(session, { kind: "switch_game", game: kind });
    return kind === session.current().room.game
      ? button("quiet", closeDialogs, text.stayWith(card.name))
      : button("primary", () => unlessItEndsAGame(session, choose), text.play(card.name));
  }
}
