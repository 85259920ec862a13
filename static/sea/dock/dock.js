import { el } from "../../dom.js";
import { avatarOf } from "../../scene/boat.js";
import { createGuide } from "../../scene/guide.js";
import { buzz, play } from "../../scene/sound.js";
import { text } from "../../text/sea.js";

/** @import { Stage, Update } from "../../games.js" */
/** @import { GameAction, SeatId } from "../../wire.js" */
/** @import { Course, SeaView } from "../contract.js" */
/** @import { Asking, Prompt } from "./prompt.js" */

/**
 * The frame for Marram's line, the hold of the boat on turn, and what its player must decide.
 * @param {Stage} stage
 * @param {{ plot: (courses: Course[]) => void, highlight: Asking["highlight"] }} chart
 */
export function createDock(stage, chart) {
  const guide = createGuide();
  const hold = el("div", { class: "sea-hold" });
  const prompt = el("div", { class: "sea-prompt" });
  const underWay = el("div", { class: "sea-under-way", "aria-hidden": "true" });
  const panel = el("div", { class: "sea-panel", role: "group" }, hold, prompt, underWay);
  const element = el("div", { class: "sea-dock" }, guide.element, panel);
  /** What is drawn, so that an unrelated change leaves the buttons and their focus alone. */
  let shown = "";

  return {
    element,
    say: guide.say,

    /**
     * @param {Update<SeaView>} latest
     * @param {unknown} facts Whatever else the question is made from.
     * @param {(seat: SeatId) => string} fill Called for a new question. It returns Marram's line.
     */
    update({ game, room, you, events }, facts, fill) {
      const seat = game.turn;
      if (seat === null) return;
      const [name, mine] = [stage.nameOf(seat), you.seats.includes(seat)];
      const state = JSON.stringify([seat, name, game.phase, offersOf(you, seat), facts]);
      if (state === shown) return;
      shown = state;
      element.dataset.showing = game.phase;
      panel.classList.toggle("mine", mine);
      panel.setAttribute("aria-label", text.prompt.label(name));
      hold.replaceChildren(avatarOf(seat, room), el("bdi", {}, name));
      underWay.replaceChildren(avatarOf(seat, room));
      const line = fill(seat);
      const isBot = room.seats.find(({ id }) => id === seat)?.bot;
      guide.say(game.phase === "task" && isBot ? text.marram.botTask(name) : line);
      if (!mine) return;
      if (document.activeElement === document.body) {
        const first = /** @type {HTMLElement | null} */ (prompt.querySelector("button:enabled"));
        first?.focus({ preventScroll: true });
      }
      if (events.some(({ kind }) => kind === "turn_began")) {
        play("turn");
        buzz("turn");
      }
    },

    /** Shows what the boat carries, after its name. @param {Element[]} cargo */
    hold: (...cargo) => hold.append(...cargo),

    /**
     * @param {Update<SeaView>} latest
     * @param {SeatId} seat
     * @param {(asking: Asking) => Prompt} pose
     * @param {(action: GameAction) => unknown} [send]
     */
    ask({ game, you }, seat, pose, send = (action) => stage.act(action, seat)) {
      /** @param {GameAction} action */
      function answer(action) {
        buzz("tap");
        send(action);
      }
      const { highlight } = chart;
      const { parts, courses } = pose({
        answer: offersOf(you, seat).length ? answer : null,
        highlight,
      });
      Object.assign(prompt.dataset, { phase: game.phase, seat });
      // A part that stays is left alone, since a finger may be on it.
      if (parts.length !== 1 || parts[0] !== prompt.lastChild) prompt.replaceChildren(...parts);
      highlight(null);
      chart.plot(courses);
    },

    /** Takes the question away while its answer is acted out. @param {Element} [news] In its place. */
    clear(news) {
      shown = "";
      element.dataset.showing = "move";
      prompt.replaceChildren();
      if (news) underWay.replaceChildren(news);
      for (const toggle of hold.querySelectorAll("button")) toggle.disabled = true;
    },
  };
}

/** What a seat may do, other than vote. @type {(you: Update<SeaView>["you"], seat: SeatId) => string[]} */
function offersOf(you, seat) {
  return you.actions[seat]?.filter((kind) => kind !== "end" && kind !== "play_on") ?? [];
}
