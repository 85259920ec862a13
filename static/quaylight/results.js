import { el } from "../dom.js";
import { createPodium } from "../scene/podium.js";
import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { Shown } from "./game.js" */

/**
 * The podium, with each player's best moment, and what the room may do next.
 * @param {Stage} stage
 */
export function createResults(stage) {
  const podium = createPodium({ token: "pearl" });
  const element = el("div", { class: "quay-results" });

  /** @param {Shown} shown */
  function update({ game: { results }, room, you, events }) {
    element.hidden = !results;
    if (!results) return;
    if (!element.hasChildNodes()) element.append(podium.element, stage.createAfterGame());
    const standings = results.standings.map((standing) => ({
      ...standing,
      name: stage.nameOf(standing.seat),
      moment: text.bestMoment(results.moments[standing.seat]),
    }));
    podium.update({ room, you, standings });
    if (events.some(({ kind }) => kind === "game_over")) podium.celebrate();
  }

  return { element, update };
}
