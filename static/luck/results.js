import { el } from "../dom.js";
import { createGuide } from "../scene/guide.js";
import { createPodium } from "../scene/podium.js";

/** @import { Stage, Update } from "../games.js" */
/** @import { RoomView, SeatId, Standing } from "../wire.js" */

/**
 * The podium, what comes next, and what the room keeps.
 * @template {{ standings: Standing[] }} View
 * @param {Stage} stage
 * @param {object} game
 * @param {string} game.title
 * @param {Parameters<typeof createPodium>[0]} game.scores How the podium shows them.
 * @param {{ element: HTMLElement, update: (room: RoomView) => void }} game.carryover
 * @param {(game: View, seat: SeatId) => string | undefined} game.momentOf
 * @param {(game: View, room: RoomView) => string} game.remarkOn
 */
export function createLuckResults(stage, { title, scores, carryover, momentOf, remarkOn }) {
  const guide = createGuide();
  const podium = createPodium(scores);
  const heading = el("h2", { tabindex: -1 }, title);
  const element = el(
    "div",
    { class: "luck-results" },
    el("div", { class: "luck-places" }, heading, guide.element, podium.element),
    el("div", { class: "luck-after" }, stage.createAfterGame()),
    carryover.element,
  );

  return {
    element,

    celebrate() {
      podium.celebrate();
      if (document.activeElement === document.body) heading.focus();
    },

    /** @param {Update<View>} latest */
    update({ game, room, you }) {
      const standings = game.standings.map((standing) => ({
        ...standing,
        name: stage.nameOf(standing.seat),
        moment: momentOf(game, standing.seat),
      }));
      podium.update({ room, you, standings });
      guide.say(remarkOn(game, room));
      carryover.update(room);
    },
  };
}
