import { el, setText } from "../dom.js";
import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { AnyEvent } from "../wire.js" */
/** @import { Shown } from "./game.js" */

/** These go to the log alone, since the screen shows them better. */
const SHOWN_ELSEWHERE = new Set(["voted", "unvoted", "turn_began", "rang", "acted"]);
/** These have a card or a banner of their own, and make the caption old news. */
const TURNING_POINTS = new Set(["hung", "bell_won", "beat_ended", "revealed", "game_over"]);

/**
 * Writes every event to the room's log, and shows the latest as a caption.
 * @param {Stage} stage
 */
export function createNews(stage) {
  // Screen readers hear it from the log.
  const element = el("p", { class: "quay-news", "aria-hidden": "true" });

  /** @param {AnyEvent} event */
  function linesFor(event) {
    const tell = /** @type {Record<string, Function | undefined>} */ (text.events)[event.kind];
    return /** @type {string[]} */ ([tell?.(event, stage.nameOf) ?? []].flat());
  }

  /** @param {Shown} shown */
  function update({ events, spinning }) {
    for (const line of events.flatMap(linesFor)) stage.log(line);
    const caption = events
      .filter(({ kind }) => !SHOWN_ELSEWHERE.has(kind) && !TURNING_POINTS.has(kind))
      .flatMap(linesFor);
    const stale = spinning || events.some(({ kind }) => TURNING_POINTS.has(kind));
    if (caption.length > 0 || stale) setText(element, caption.slice(-3).join(" "));
  }

  return { element, update };
}
