/** @import { Moment, Stage } from "../games.js" */
/** @import { HaulEvent, HaulView } from "../wire.js" */

/**
 * What an animation works from.
 * @typedef {object} Beat
 * @property {HaulView} before
 * @property {Moment<HaulView>} moment
 * @property {(roomMs: number) => number} span Real milliseconds, fewer while catching up.
 * @property {(roomMs: number) => Promise<void>} wait
 */

const KINDS = ["cast", "mended", "trip_ended"];
/** With more moves than this waiting, a page stops acting them out. */
const LONGEST_BACKLOG = 3;

/**
 * The server settles a cast at once, and the next player need not wait. So moments queue here, and
 * each is drawn only after its events have been acted out.
 * @param {Stage} stage
 * @param {object} screen
 * @param {(event: HaulEvent, beat: Beat) => Promise<void>} screen.actOut
 * @param {(event: HaulEvent, before: HaulView) => void} screen.narrate
 * @param {(moment: Moment<HaulView>) => void} screen.draw
 */
export function createPlayback(stage, { actOut, narrate, draw }) {
  /** @type {Moment<HaulView>[]} The first is the one being played. */
  const queue = [];
  /** @type {HaulView | undefined} */
  let before;
  let stopped = false;

  const backlog = () => queue.slice(1).filter((moment) => movesOf(moment).length > 0).length;
  /** @type {Beat["span"]} */
  const span = (roomMs) => stage.realMs(roomMs) / (1 + backlog());
  /** @type {Beat["wait"]} */
  const wait = (roomMs) => new Promise((resolve) => setTimeout(resolve, span(roomMs)));

  async function playAll() {
    for (let moment = queue[0]; moment; moment = queue[0]) {
      try {
        await play(moment);
      } catch (fault) {
        // A broken animation must not leave the game stuck behind it.
        reportError(fault);
      }
      if (stopped) return;
      queue.shift();
      before = moment.game;
      draw(moment);
    }
  }

  /** @param {Moment<HaulView>} moment */
  async function play(moment) {
    for (const event of movesOf(moment)) {
      if (!before || stopped) return;
      if (document.hidden || backlog() > LONGEST_BACKLOG) narrate(event, before);
      else await actOut(event, { before, moment, span, wait });
    }
  }

  return {
    /** @param {Moment<HaulView>} moment */
    add(moment) {
      if (queue.push(moment) === 1) playAll();
    },
    stop() {
      stopped = true;
    },
  };
}

/** @param {Moment<HaulView>} moment */
function movesOf({ events }) {
  return /** @type {HaulEvent[]} */ (events.filter(({ kind }) => KINDS.includes(kind)));
}
