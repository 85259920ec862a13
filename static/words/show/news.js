import { el, setText } from "../../dom.js";
import { text } from "../../text/words.js";

/** @import { Stage } from "../../games.js" */
/** @import { AnyEvent } from "../../wire.js" */
/** @import { Scoring, Words } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/** These go to the log alone, since the screen shows them better. */
const UNCAPTIONED = ["voted", "unvoted", "turn_began", "rang"];
/** These have a card or a banner of their own, and make the caption old news. */
const TURNING_POINTS = ["bell_won", "game_over"];

/**
 * Writes every event to the room's log, and shows the latest as a caption.
 * @param {Stage} stage
 * @param {Words<any>} words
 * @param {Scoring<any>} scoring
 */
export function createNews(stage, words, scoring) {
  /** @type {Words<any>["events"]} */
  const tellers = { ...text.events(words.race, scoring.format), ...words.events };
  const turningPoints = new Set([...TURNING_POINTS, ...words.turningPoints]);
  const uncaptioned = new Set([...UNCAPTIONED, ...words.uncaptioned, ...turningPoints]);
  // Screen readers hear it from the log.
  const element = el("p", { class: "words-news", "aria-hidden": "true" });

  /** @param {Shown} shown */
  function update(shown) {
    const { events: all, spinning } = shown;
    /** @param {AnyEvent} event */
    const linesFor = (event) => tellers[event.kind]?.(event, stage.nameOf, shown) ?? [];
    // The rules count a skip as time running out, but nobody's time did.
    const events = all.filter(
      ({ kind }, index) => kind !== "timed_out" || all[index - 1]?.kind !== "turn_skipped",
    );
    // The room logs a skip itself.
    const unlogged = events.filter(({ kind }) => kind !== "turn_skipped");
    for (const line of unlogged.flatMap(linesFor)) stage.log(line);
    // A draw may span several turning points, and only what led to the last is news. Nor is a
    // suggestion that has been deleted.
    const points = events.flatMap(({ kind }, index) => (turningPoints.has(kind) ? [index] : []));
    const deleted = events.map(({ kind }) => kind).lastIndexOf("suggestion_deleted");
    const caption = events
      .slice(Math.max(points.at(-2) ?? 0, deleted))
      .filter(({ kind }) => !uncaptioned.has(kind))
      .flatMap(linesFor);
    const stale = spinning || points.length > 0;
    if (caption.length > 0 || stale) setText(element, caption.slice(-3).join(" "));
  }

  return { element, update };
}
