/** @import { Session } from "../../net/session.js" */
/** @import { ListedGame } from "../../games/loader.js" */

import { button, el } from "../../../dom.js";
import { closeDialogs } from "../../../scene/dialog.js";
import { text } from "../../../text/shell-sheets.js";
import { createCatalogue } from "../../games/catalogue.js";
import { listGames } from "../../games/loader.js";
import { closeAndAct, openSheet } from "../../widgets/sheets.js";
import { unlessItEndsAGame } from "./ending.js";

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
