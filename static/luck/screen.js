import { el } from "../dom.js";
import { createPlayback } from "../playback.js";

/** @import { Screen, Stage, Update } from "../games.js" */
/** @import { Audience } from "../playback.js" */

/**
 * @template View
 * @typedef {{ element: HTMLElement, update: (latest: Update<View>) => void }} Part
 */

/**
 * A game's deck until its last move has been seen, and then its results.
 * @template {{ phase: string }} View
 * @param {Stage} stage
 * @param {object} parts
 * @param {Part<View> & { destroy: () => void }} parts.deck
 * @param {Pick<Audience<View>, "moves" | "actOut">} parts.beats
 * @param {() => Part<View> & { celebrate: () => void }} parts.createResults
 * @returns {Screen<View>}
 */
export function createLuckScreen(stage, { deck, beats, createResults }) {
  const element = el("div", { class: "luck" });
  const playback = createPlayback(stage, { ...beats, draw });
  /** @type {ReturnType<typeof createResults> | undefined} */
  let results;

  /** @param {Update<View>} latest */
  function draw(latest) {
    const over = latest.game.phase === "over";
    if (over) results ??= createResults();
    const screen = over && results ? results : deck;
    const justEnded = over && element.contains(deck.element);
    if (!element.contains(screen.element)) element.replaceChildren(screen.element);
    screen.update(latest);
    if (justEnded) results?.celebrate();
  }

  return {
    element,
    update: playback.add,
    destroy() {
      playback.stop();
      deck.destroy();
    },
  };
}
