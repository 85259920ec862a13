/** @import { Session } from "../../net/session.js" */
/** @import { LoadedGame } from "../../games/loader.js" */

import { el } from "../../../dom.js";
import { text } from "../../../text/shell-sheets.js";
import { openSheet } from "../../widgets/sheets.js";

/**
 * @param {Session} session
 * @param {LoadedGame} loaded
 */
export function openHowToPlay(session, { card, module }) {
  const parts = module.howToPlay.flatMap(({ heading, lines }) => [
    el("h3", {}, heading),
    el("ul", {}, ...lines.map((line) => el("li", {}, line))),
  ]);
  const element = el("div", { class: "how-to-play", tabindex: 0 }, ...parts);
  openSheet(session, text.howToPlayGame(card.name), () => ({ element }));
}
