import { untilTheWheelStops } from "../wheel/mid-spin.js";

/** @import { Update } from "../../games.js" */
/** @import { Held } from "../../playback.js" */
/** @import { AnyEvent } from "../../wire.js" */
/** @import { Secret } from "../contract.js" */
/** @import { WordView } from "../view.js" */

/**
 * What playback waits for: the game's own secret, or else the wheel.
 * @param {Secret<any> | undefined} secret
 */
export function untilDue(secret) {
  return {
    /** @param {WordView} game */
    viewDue: (game) => secret?.dueAt(game) ?? untilTheWheelStops.viewDue(game),
    /** @type {(event: AnyEvent, game: WordView) => number | undefined} */
    eventDue: (event, game) =>
      event.kind === secret?.toldBy ? secret.dueAt(game) : untilTheWheelStops.eventDue(event),
  };
}

/**
 * A secret that has been shown stays out, though a restart may put its time off.
 * @template {WordView} View
 * @param {Update<View>} latest
 * @param {Held<View>} held
 * @param {Secret<any>} secret
 * @returns {Update<View>}
 */
export function keepSecret(latest, { before }, secret) {
  const isOut = before !== undefined && secret.dueAt(before.game) !== undefined;
  return isOut ? latest : { ...latest, game: secret.hide(latest.game) };
}
