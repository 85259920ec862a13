import { el } from "../../dom.js";
import { createPodium } from "../../scene/podium.js";

/** @import { Stage } from "../../games.js" */
/** @import { Scoring } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/**
 * The podium, with each player's best moment, and what the room may do next.
 * @param {Stage} stage
 * @param {Scoring<any>} scoring
 */
export function createResults(stage, scoring) {
  const podium = createPodium({ token: scoring.token, format: scoring.format });
  const element = el("div", { class: "words-results" });

  /** @param {Shown} shown */
  function update({ game, room, you, events }) {
    const { results } = game;
    element.hidden = !results;
    if (!results) return;
    if (!element.hasChildNodes()) element.append(podium.element, stage.createAfterGame());
    const standings = results.standings.map((standing) => ({
      ...standing,
      name: stage.nameOf(standing.seat),
      moment: scoring.bestMoment(game, standing.seat),
    }));
    podium.update({ room, you, standings });
    if (events.some(({ kind }) => kind === "game_over")) podium.celebrate();
  }

  return { element, update };
}
