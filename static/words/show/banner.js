import { el } from "../../dom.js";
import { prefersStillness } from "../../scene/motion.js";
import { text } from "../../text/words.js";
import { isSideAmong } from "../sides.js";

/** @import { Stage } from "../../games.js" */
/** @import { AnyEvent } from "../../wire.js" */
/** @import { Headline, Scoring, Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const SHOWN_MS = 1700;

/**
 * A pennant that streams past to mark a new phase, a turn of luck or the host's ruling. It never
 * covers the ropes.
 * @param {Stage} stage
 * @param {Words<any>} words
 * @param {Scoring<any>} scoring
 */
export function createBanner(stage, words, scoring) {
  const element = el("div", { class: "words-banner", "aria-hidden": "true" });

  /** @type {(event: AnyEvent, shown: Shown) => Headline | undefined} */
  function headlineOf(event, { game, you: { seats }, sides }) {
    switch (event.kind) {
      case "turn_began":
        if (seats.includes(event.seat)) {
          return {
            tone: "good",
            words: seats.length > 1 ? stage.nameOf(event.seat) : text.yourTurn,
          };
        }
        return isSideAmong(game, event.seat, seats) ? { words: text.yourTeam } : undefined;
      case "score_adjusted":
        return {
          tone: event.by > 0 ? "good" : "bad",
          words: `${text.change(event.by, scoring.format)} ${sides.name(event.seat)}`,
        };
      case "said_aloud":
        return { tone: event.right ? "good" : "bad", words: text.ruling(event.right) };
      case "puzzle_skipped":
        return { tone: "plain", words: text.skipped };
      default:
        return words.headline(event);
    }
  }

  /** @param {Shown} shown */
  function update(shown) {
    const { events, live } = shown;
    const headline = events.map((event) => headlineOf(event, shown)).find(Boolean);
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
