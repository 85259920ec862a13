import { el } from "../dom.js";
import { icon } from "../scene/icons.js";
import { countUp } from "../scene/motion.js";
import { createPassage } from "./chart/passage.js";
import { createDice } from "./dock/dice.js";
import { showQuestion } from "./dock/questions.js";
import { createHoldings } from "./help/holdings.js";
import { createLogbook } from "./help/logbook.js";
import { createNote } from "./help/note.js";
import { createSheet } from "./help/sheet.js";
import { advance } from "./show/advance.js";
import { createHeralds } from "./show/heralds.js";
import { describe } from "./show/log.js";
import { narrate } from "./show/narration.js";
import { createReceipts } from "./show/receipts.js";

/** @import { Parts, Play, Tally } from "../sea/contract.js" */
/** @import { SeatId, VoyageEvent, VoyageView } from "../wire.js" */

/** @type {(parts: Parts<VoyageView>) => Play<VoyageView>} */
export function createPlay(parts) {
  const { stage, chart } = parts;
  const [sheet, note] = [createSheet(), createNote()];
  const [heralds, receipts, passage] = [createHeralds(), createReceipts(), createPassage()];
  const logbook = createLogbook(parts, sheet);
  const dice = createDice(stage);
  /** @type {Map<SeatId, Tally<VoyageView>>} Of the boats in the roster. */
  const holdings = new Map();
  /** @type {VoyageView} As far as it has been acted out. */
  let seen;

  /** Keeps the records that even a page which is catching up keeps. @param {VoyageEvent} event */
  function record(event) {
    const line = describe(event, seen, stage.nameOf);
    if (line) logbook.write(line, event.kind === "coins" ? event.by : 0);
    if (event.kind === "spun") receipts.clear();
    if (event.kind === "coins") receipts.add(event);
    if (event.kind === "finished") sheet.close();
    seen = advance(seen, event);
  }

  return {
    tool: logbook.opener,
    overlays: [heralds.element, note.element, receipts.element, passage.element],
    explain: note.explain,

    createTally(seat) {
      const [coins, aboard] = [el("b"), createHoldings(seat, parts, sheet)];
      const purse = el("span", { "aria-hidden": "true" }, icon("doubloon"), coins);
      return {
        element: el("span", { class: "sea-tally" }, dice.placeOf(seat), purse, aboard.element),
        update(game) {
          countUp(coins, game.players[seat].coins);
          aboard.update(game);
        },
      };
    },

    rowOf(game, seat) {
      const aboard = holdings.get(seat) ?? createHoldings(seat, parts, sheet);
      holdings.set(seat, aboard);
      aboard.update(game);
      return { more: aboard.element, ...(game.phase === "roll" && { active: false }) };
    },

    draw(latest) {
      for (const part of [logbook, passage]) part.update(latest.game);
      dice.update(latest);
      showQuestion(latest, parts, dice.cup);
    },

    async actOut(any, beat) {
      const event = /** @type {VoyageEvent} */ (any);
      const { update } = beat;
      if (event === update.events[0]) seen = beat.before;
      if (beat.span(1) === 0) return record(event);
      if (event.kind === "spun" && update.you.seats.includes(event.seat)) note.close();
      function reveal() {
        const before = seen;
        record(event);
        if (seen === before) return;
        chart.mark(seen);
        passage.update(seen);
        parts.showScores({ ...update, game: seen });
      }
      await narrate(event, beat, { ...parts, dice, heralds, game: seen, reveal });
    },
  };
}
