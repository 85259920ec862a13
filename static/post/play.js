import { el, setText } from "../dom.js";
import { pop } from "../scene/motion.js";
import { text } from "../text/post.js";
import { spaceAt } from "./chart.js";
import { narrate } from "./narration.js";
import { createQuestions } from "./questions.js";
import { createTally, describeHold } from "./tally.js";

/** @import { Parts, Play } from "../sea/contract.js" */
/** @import { PostEvent, PostView } from "../wire.js" */

/** The events that answer a prompt. Any other leaves the prompt where it is. */
export const ANSWERS = ["spun", "gear_used", "set_sail", "moved", "bought", "task_answered"];

/** @type {(parts: Parts<PostView>) => Play<PostView>} */
export function createPlay(parts) {
  const { stage, chart, dock, helm } = parts;
  const showQuestion = createQuestions(parts);
  const number = el("b");
  const wake = el(
    "p",
    { class: "sea-dial post-wake" },
    el("small", {}, `${text.chart.wake} `),
    number,
  );

  /** @param {number} next */
  function setWake(next) {
    if (number.textContent && number.textContent !== String(next)) pop(wake);
    setText(number, next);
  }

  /** Takes the answered question away, and brings the boat's way into view. @param {PostEvent[]} events */
  function makeWayFor(events) {
    if (!events.some(({ kind }) => ANSWERS.includes(kind))) return;
    helm.show(false);
    dock.clear();
    const steps = events.flatMap((event) => (event.kind === "moved" ? [event] : []));
    const way = steps.map(({ to }) => to);
    if (steps.length > 0) chart.follow(steps[0].seat, way);
  }

  return {
    tool: wake,
    createTally,
    rowOf: (game, seat) => ({ note: text.aside(describeHold(game.players[seat])) }),

    explain(place, game) {
      const space = spaceAt(place, game);
      if (space) dock.say(text.chart.spaces[space]);
    },

    draw(latest) {
      setWake(latest.game.wake);
      showQuestion(latest);
      if (!stage.tv) return;
      // Nobody can touch a TV, so it draws back between turns, with the wheel waiting mid-chart.
      const waiting = latest.game.phase === "spin";
      chart.showWhole(waiting);
      helm.show(waiting);
    },

    async actOut(event, beat) {
      const events = /** @type {PostEvent[]} */ (beat.update.events);
      if (event === events[0] && beat.span(1) > 0) makeWayFor(events);
      await narrate(/** @type {PostEvent} */ (event), beat, { ...parts, setWake });
    },
  };
}
