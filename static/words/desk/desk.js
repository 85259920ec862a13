import { button, el } from "../../dom.js";
import { text } from "../../text/words-desk.js";
import { createCorrection } from "./correction.js";
import { createFinalist } from "./finalist.js";
import { createNext, createSkips } from "./moving-on.js";
import { hasDesk } from "./opener.js";
import { createPeek } from "./peek.js";
import { createRuling } from "./ruling.js";
import { createSheets } from "./sheets.js";
import { createSuggestions } from "./suggestions.js";

/** @import { Stage } from "../../games.js" */
/** @import { WordGame } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * The host's controls. All of them are in a sheet, and the dock has those that cannot wait for one
 * to open: a presenter's, and Next for a reveal that is held.
 * @param {Stage} stage
 * @param {WordGame} wordGame
 */
export function createDesk(stage, { scoring, words }) {
  const sheets = createSheets(stage);
  const next = createNext(stage);
  const [peek, ruling, skips] = [
    createPeek(),
    createRuling(stage, scoring, sheets),
    createSkips(stage, sheets),
  ];
  skips.element.append(button("quiet", open, text.more));
  const presenters = el("div", {}, peek.element, ruling.element, skips.element);
  const element = el(
    "section",
    { class: "words-desk", "aria-label": text.title },
    presenters,
    next.element,
  );

  function open() {
    sheets.open(text.title, (close) => {
      // What changes the game closes the sheet, so that the host sees it happen.
      /** @type {Stage} */
      const closing = {
        ...stage,
        act(action) {
          close();
          return stage.act(action);
        },
      };
      const parts = [
        createPeek(),
        createRuling(closing, scoring, sheets),
        createNext(closing),
        createSkips(closing, sheets),
        createSuggestions(stage),
        createCorrection(stage, scoring, close),
        createFinalist(stage, words),
      ];
      return {
        element: el("div", { class: "words-desk whole" }, ...parts.map((part) => part.element)),
        update(shown) {
          if (!hasDesk(shown)) return close();
          for (const part of parts) part.update(shown);
        },
      };
    });
  }

  /** @param {Shown} shown */
  function update(shown) {
    const { game, presenting, seat } = shown;
    const revealed = game.step === "reveal";
    element.hidden = !hasDesk(shown) || !(presenting || (revealed && game.pace === "host"));
    element.classList.toggle("beside-dock", seat !== undefined);
    presenters.hidden = revealed;
    for (const part of [peek, ruling, skips, next, sheets]) part.update(shown);
  }

  return { element, update, open };
}
