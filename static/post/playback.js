import { narrate } from "./narration.js";

/** @import { Moment } from "../games.js" */
/** @import { PostEvent, PostView } from "../wire.js" */

/** The events that answer a prompt. Any other leaves the prompt where it is. */
const ANSWERS = ["spun", "gear_used", "set_sail", "moved", "bought", "task_answered"];
/** With more moves than this waiting, the page stops animating and catches up. */
const LONGEST_QUEUE = 4;

/**
 * Acts out each moment's events before showing it, so that the screen never runs ahead of a boat.
 * @param {import("./narration.js").Props} props
 * @param {{ clearPrompt: () => void, show: (moment: Moment<PostView>) => void }} screen
 */
export function createPlayback(props, { clearPrompt, show }) {
  /** @type {Moment<PostView>[]} */
  const queue = [];
  let begun = false;

  /** @param {Moment<PostView>} moment */
  const isMove = ({ events }) => events.some(({ kind }) => ANSWERS.includes(kind));

  /** @param {number} roomMs */
  function pace(roomMs) {
    const moves = queue.filter(isMove).length;
    if (document.hidden || moves > LONGEST_QUEUE) return 0;
    return props.stage.realMs(roomMs) / Math.max(1, moves * 0.7);
  }

  /** @param {Moment<PostView>} moment */
  async function perform(moment) {
    const events = /** @type {PostEvent[]} */ (moment.events);
    if (isMove(moment)) clearPrompt();
    const steps = events.flatMap((event) => (event.kind === "moved" ? [event] : []));
    const way = steps.map(({ to }) => to);
    if (steps.length > 0) props.chart.follow(steps[0].seat, way);
    for (const event of events) {
      if (queue[0] === moment) await narrate(event, moment, props, pace);
    }
  }

  async function drain() {
    for (let moment = queue[0]; moment; moment = queue[0]) {
      // The first moment has nothing to move from, and a failed effect must not hold up the rest.
      if (begun) await perform(moment).catch(reportError);
      if (queue.shift()) show(moment);
      begun = true;
    }
  }

  return {
    /** @param {Moment<PostView>} moment */
    add(moment) {
      if (queue.push(moment) === 1) drain();
    },
    stop() {
      queue.length = 0;
    },
  };
}
