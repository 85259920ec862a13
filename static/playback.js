/** @import { Update, Stage } from "./games.js" */
/** @import { AnyEvent } from "./wire.js" */

/**
 * What an event is acted out from. Its pace quickens as moves pile up behind it.
 * @template View
 * @typedef {object} Beat
 * @property {View} before
 * @property {Update<View>} moment The one that the event leads to.
 * @property {(roomMs: number) => number} span Real milliseconds, or 0 when there is no time to animate.
 * @property {(roomMs: number) => Promise<void>} wait
 */

/** With more moves than this waiting, a page stops animating and catches up. */
const LONGEST_BACKLOG = 3;

/**
 * The server settles a move at once, and the next player need not wait. So moments queue here, and
 * each is drawn only after its events have been acted out.
 * @template View
 * @param {Stage} stage
 * @param {object} screen
 * @param {string[]} screen.moves The kinds of event that take time to act out.
 * @param {(event: AnyEvent, beat: Beat<View>) => Promise<unknown>} screen.actOut
 * @param {(moment: Update<View>) => void} screen.draw
 */
export function createPlayback(stage, { moves, actOut, draw }) {
  /** @type {Update<View>[]} The first is the one being acted out. */
  const queue = [];
  /** @type {View | undefined} */
  let before;
  let stopped = false;

  /** @param {Update<View>} moment */
  const isMove = ({ events }) => events.some(({ kind }) => moves.includes(kind));

  /** @param {number} roomMs */
  function span(roomMs) {
    const backlog = queue.slice(1).filter(isMove).length;
    return document.hidden || backlog > LONGEST_BACKLOG ? 0 : stage.realMs(roomMs) / (1 + backlog);
  }

  /** @param {number} roomMs */
  async function wait(roomMs) {
    if (span(roomMs) > 0) await new Promise((resolve) => setTimeout(resolve, span(roomMs)));
  }

  async function playAll() {
    for (let moment = queue[0]; moment; moment = queue[0]) {
      for (const event of moment.events) {
        // The first moment has nothing to move from.
        if (!before || stopped) break;
        // A broken animation must not leave the game stuck behind it.
        await actOut(event, { before, moment, span, wait }).catch(reportError);
      }
      if (stopped) return;
      queue.shift();
      before = moment.game;
      draw(moment);
    }
  }

  return {
    /** @param {Update<View>} moment */
    add(moment) {
      if (queue.push(moment) === 1) playAll();
    },
    stop() {
      stopped = true;
    },
  };
}
