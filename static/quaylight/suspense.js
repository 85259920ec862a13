/** @import { Update, Stage } from "../games.js" */
/** @import { AnyEvent, QuaylightView } from "../wire.js" */
/** @typedef {Update<QuaylightView>} QuaylightUpdate */

/**
 * The server sends a spin together with all that follows from it. This passes moments on to
 * `show`, but keeps the result, the pearls and the events back until the wheel has stopped.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {(moment: QuaylightUpdate, spinning: boolean, blind?: boolean) => void} show
 */
export function createSuspense(stage, signal, show) {
  /** @type {QuaylightUpdate | undefined} */
  let latest;
  /** @type {QuaylightUpdate | undefined} Unknown to a page that arrived in mid-spin. */
  let beforeSpin;
  /** @type {AnyEvent[]} */
  let untold = [];
  /** When the last finished spin stopped. The room clock is an estimate, and may step back. */
  let settledAt = -1;
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {QuaylightUpdate} moment */
  function receive(moment) {
    if (moment.events.some(({ kind }) => kind === "spun")) beforeSpin = latest;
    latest = moment;
    untold.push(...moment.events);
    repeat();
  }

  function repeat() {
    if (!latest) return;
    clearTimeout(timer);
    const { spin, phase } = latest.game;
    const left =
      spin && phase === "round" && spin.stops_at > settledAt ? spin.stops_at - stage.now() : 0;
    if (left > 0) {
      if (latest.room.clock_speed > 0) timer = setTimeout(repeat, stage.realMs(left));
      const before = beforeSpin ?? { ...latest, you: { ...latest.you, actions: {} } };
      show(inMidSpin(latest, before), true, !beforeSpin);
      return;
    }
    const events = untold;
    untold = [];
    beforeSpin = undefined;
    settledAt = spin?.stops_at ?? settledAt;
    show({ ...latest, events }, false);
  }

  return { receive, repeat };
}

/**
 * @param {QuaylightUpdate} latest
 * @param {QuaylightUpdate} before
 * @returns {QuaylightUpdate}
 */
function inMidSpin({ game, room, you }, before) {
  const scores = Object.entries(game.scores).map(([seat, score]) => [
    seat,
    { ...(before.game.scores[Number(seat)] ?? score), sealed: score.sealed },
  ]);
  // Any other offer would tell whose turn comes next.
  const actions = you.seats.map((seat) => {
    const maySeal = before.you.actions[seat]?.includes("seal") && !game.scores[seat]?.sealed;
    return [seat, maySeal && !room.paused ? ["seal"] : []];
  });
  return {
    room,
    events: [],
    you: { ...you, actions: Object.fromEntries(actions) },
    game: {
      ...before.game,
      step: "choose",
      turn: game.spin?.seat ?? null,
      spin: game.spin,
      spoke: null,
      reveal: null,
      deadline: Number.POSITIVE_INFINITY,
      ropes: room.paused ? [] : before.game.ropes,
      scores: Object.fromEntries(scores),
    },
  };
}
