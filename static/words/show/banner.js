import { el } from "../../dom.js";
import { prefersStillness } from "../../scene/motion.js";
import { text } from "../../text/words.js";

/** @import { Stage } from "../../games.js" */
/** @import { AnyEvent, SeatId } from "../../wire.js" */
/** @import { Headline, Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const SHOWN_MS = 1700;

/**
 * A pennant that streams past to mark a new phase or a turn of luck. It never covers the ropes.
 * @param {Stage} stage
 * @param {Words<any>} words
 */
export function createBanner(stage, words) {
  const element = el("div", { class: "words-banner", "aria-hidden": "true" });

  /** @type {(event: AnyEvent, seats: SeatId[]) => Headline | undefined} */
  function headlineOf(event, seats) {
    if (event.kind !== "turn_began" || !seats.includes(event.seat)) return words.headline(event);
    return { tone: "good", words: seats.length > 1 ? stage.nameOf(event.seat) : text.yourTurn };
  }

  /** @param {Shown} shown */
  function update({ events, you, live }) {
    const headline = events.map((event) => headlineOf(event, you.seats)).find(Boolean);
    if (!headline || !live || prefersStillness()) return;
    const pennant = el(
      "p",
      {
        "data-tone": headline.tone,
        "--time": `${stage.realMs(SHOWN_MS)}ms`,
        onanimationend: () => pennant.remove(),
      },
      headline.words,
    );
    element.replaceChildren(pennant);
  }

  return { element, update };
}
