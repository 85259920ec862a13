// The server sends a spin together with all that follows from it. Playback holds that back, and
// this is what the screen shows meanwhile.

import { sideOf } from "../sides.js";

/** @import { Update } from "../../games.js" */
/** @import { Held } from "../../playback.js" */
/** @import { AnyEvent } from "../../wire.js" */
/** @import { Controls } from "../contract.js" */
/** @import { WordView } from "../view.js" */

export const untilTheWheelStops = {
  /** @param {WordView} game */
  viewDue: (game) => game.spin?.stops_at,
  /** @param {AnyEvent} event */
  eventDue: (event) => spinOf(event)?.stops_at,
};

/**
 * The game as it stood before the spin, with the wheel turning. A page that never saw it stand so
 * is `blind`: it has only the latest figures, and must hide those that would tell the result.
 * @template {WordView} View
 * @param {Update<View>} latest
 * @param {Held<View>} held
 * @param {Controls<View>["midSpin"]} letThrough
 * @returns {{ update: Update<View>, blind: boolean }}
 */
export function midSpin(latest, { before, next }, letThrough) {
  const { game, room, you, events } = latest;
  const witnessed = next && before?.game.phase === game.phase && before.game.step !== "reveal";
  // Any offer would tell whose turn comes next.
  const idle = { ...you, actions: {} };
  const earlier = witnessed ? before : { ...latest, you: idle };
  const spin = (next && spinOf(next)) ?? game.spin;
  const turn = spin?.seat ?? null;
  const masked = {
    room,
    events,
    you: idle,
    game: {
      ...earlier.game,
      step: "spinning",
      turn,
      awaited: turn === null ? [] : sideOf(game, turn),
      spin,
      spoke: null,
      reveal: null,
      scoreboard_at: null,
      deadline: Number.POSITIVE_INFINITY,
      ropes: room.paused ? [] : earlier.game.ropes,
    },
  };
  return { update: letThrough?.(masked, latest, earlier) ?? masked, blind: !witnessed };
}

/** @param {AnyEvent} event */
function spinOf(event) {
  return event.kind === "spun" && "stops_at" in event ? event : undefined;
}
