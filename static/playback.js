/** @import { Stage, Update } from "./games.js" */
/** @import { AnyEvent, Time } from "./wire.js" */

/**
 * How a screen wants its updates.
 * @template View
 * @typedef {object} Audience
 * @property {(update: Update<View>, timing: Timing<View>) => void} draw Updates that are ready
 *   together come as one: the last one's state, with the events of all.
 * @property {string[]} moves The kinds of event that take time to watch.
 * @property {(event: AnyEvent, beat: Beat<View>) => Promise<unknown>} [actOut] Holds an update back
 *   for as long as the page likes.
 * @property {(game: View) => Time | undefined} [viewDue] Holds a view back until a time on the room
 *   clock, which every page shares and a pause stops.
 * @property {(event: AnyEvent, game: View) => Time | undefined} [eventDue] Likewise an event, and
 *   all after it.
 */

/**
 * What an event is acted out from. Its pace quickens as moves pile up behind it.
 * @template View
 * @typedef {object} Beat
 * @property {View} before
 * @property {Update<View>} update The one that the event leads to.
 * @property {(roomMs: number) => number} span Real milliseconds, or 0 when there is no time to animate.
 * @property {(roomMs: number) => Promise<void>} wait
 */

/**
 * @template View
 * @typedef {object} Timing
 * @property {boolean} late The page has jumped to the present, so the events are old news.
 * @property {Held<View>} [held] The update's state is not due, and the screen must not give it away.
 */

/**
 * @template View
 * @typedef {object} Held
 * @property {Update<View> | undefined} before The last update that was due.
 * @property {AnyEvent | undefined} next The event awaited. A page that came in after it has none.
 */

/** With more moves than this waiting, or one that has waited this long, a page jumps to the present. */
const LONGEST_BACKLOG = 3;
const LONGEST_LAG_MS = 15_000;
/** A hidden tab gets no frames. */
const LONGEST_FRAME_MS = 250;

/**
 * The server settles a move at once, and the next player need not wait. So updates queue here, and
 * each is drawn only once its move has been seen, and never more than one in a frame.
 * @template View
 * @param {Pick<Stage, "now" | "realMs">} stage
 * @param {Audience<View>} audience
 */
export function createPlayback(stage, { draw, moves, actOut, viewDue, eventDue }) {
  /** @type {(Update<View> & { since: number })[]} The first is being acted out or held. */
  const queue = [];
  /** @type {Update<View> | undefined} */
  let before;
  /** @type {AnyEvent[]} Those that have been acted out since the last draw. */
  const undrawn = [];
  /** The latest time that was waited for. The room clock is an estimate, and may step back. */
  let reached = -1;
  let late = false;
  let started = false;
  let playing = false;
  let stopped = false;
  let alarm = 0;

  /** @param {Update<View>} update */
  const isMove = ({ events }) => events.some(({ kind }) => moves.includes(kind));
  const backlog = () => queue.slice(1).filter(isMove).length;
  /** @param {Time | undefined} time */
  const isAhead = (time = -1) => time > reached && time > stage.now();
  /** A move that the game has left behind is not waited for. @param {Update<View>} update */
  const isHeld = (update) =>
    [update, queue[queue.length - 1]].every(({ game }) => isAhead(viewDue?.(game)));

  function isLate() {
    late ||= backlog() > LONGEST_BACKLOG || Date.now() - queue[0]?.since > LONGEST_LAG_MS;
    return late;
  }

  /** @param {number} roomMs */
  function span(roomMs) {
    return document.hidden || isLate() ? 0 : stage.realMs(roomMs) / (1 + backlog());
  }

  /** @param {number} roomMs */
  async function wait(roomMs) {
    if (span(roomMs) > 0) await new Promise((resolve) => setTimeout(resolve, span(roomMs)));
  }

  async function play() {
    if (playing) return;
    playing = true;
    clearTimeout(alarm);
    for (let held = false; queue.length > 0 && !held; ) {
      const ready = !isHeld(queue[0]);
      // The first update is drawn at once: the screen is empty, and has nothing to move from.
      if (ready && !started) finishFirst();
      else if (ready) await actOutFirst();
      if (started) await nextFrame();
      while (ready && started && queue.length > 0 && !takesTime(queue[0])) await actOutFirst();
      if (stopped) return;
      started = true;
      // The wait may have ended while the frame was awaited.
      held = !ready && isHeld(queue[0]);
      try {
        if (ready) drawFinished();
        else if (held) drawHeld();
      } catch (fault) {
        reportError(fault);
      }
    }
    playing = false;
  }

  /** @param {Update<View>} update */
  function takesTime(update) {
    return isHeld(update) || (actOut && isMove(update) && span(1) > 0);
  }

  async function actOutFirst() {
    const [update] = queue;
    isLate();
    for (const event of update.events) {
      if (!actOut || !before || stopped) break;
      // A broken animation must not leave the game stuck behind it.
      await actOut(event, { before: before.game, update, span, wait }).catch(reportError);
    }
    finishFirst();
  }

  function finishFirst() {
    [before] = queue.splice(0, 1);
    undrawn.push(...before.events);
    reached = Math.max(reached, Math.min(viewDue?.(before.game) ?? -1, stage.now()));
  }

  function drawFinished() {
    const timing = { late };
    late = false;
    if (before) draw({ ...before, events: undrawn.splice(0) }, timing);
  }

  /** Hands over the latest state with the events that are due, and waits for the next. */
  function drawHeld() {
    const [first, latest] = [queue[0], queue[queue.length - 1]];
    const awaited = first.events.findIndex((event) => isAhead(eventDue?.(event, first.game)));
    const events = first.events.slice(0, Math.max(0, awaited));
    const next = first.events[awaited];
    first.events = first.events.slice(events.length);
    // Waiting for the room clock is not lagging.
    for (const update of queue) update.since = Date.now();
    const due = (next && eventDue?.(next, first.game)) ?? viewDue?.(first.game) ?? 0;
    if (latest.room.clock_speed > 0) alarm = setTimeout(play, stage.realMs(due - stage.now()));
    draw({ ...latest, events }, { late: false, held: { before, next } });
  }

  return {
    /** @param {Update<View>} update */
    add(update) {
      queue.push({ ...update, since: Date.now() });
      play();
    },
    stop() {
      stopped = true;
      clearTimeout(alarm);
    },
  };
}

/** @returns {Promise<void>} */
function nextFrame() {
  return new Promise((resolve) => {
    const frame = requestAnimationFrame(arrive);
    const timer = setTimeout(arrive, LONGEST_FRAME_MS);
    function arrive() {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      resolve();
    }
  });
}
