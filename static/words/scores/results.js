import { el } from "../../dom.js";
import { onDemand } from "../../fetch-later.js";
import { createPodium } from "../../scene/podium.js";
import { inRow } from "../../text/counting.js";
import { createLaterPart } from "../later-part.js";
import { isSideAmong, onePerSide, sideOf } from "../sides.js";

/** @import { Stage } from "../../games.js" */
/** @import { WordGame } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/** @type {() => Promise<typeof import("./record.js")>} */
const loadRecord = onDemand("words/scores/record.js", "words/scores/record.css");

/**
 * The podium, with each player's best moment or each team's members, what the room may do next, and
 * the record.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {WordGame} wordGame
 */
export function createResults(stage, signal, wordGame) {
  const { scoring } = wordGame;
  const podium = createPodium({ token: scoring.token, format: scoring.format });
  const element = el("div", { class: "words-results" });
  const record = createLaterPart(
    ({ game }) => game.record.length > 0,
    async () => (await loadRecord()).createRecord(stage, signal, wordGame),
  );

  /** @param {Shown} shown */
  function update(shown) {
    const { game, room, you, events, sides } = shown;
    const { results } = game;
    element.hidden = !results;
    if (!results) return;
    if (!element.hasChildNodes())
      element.append(podium.element, stage.createAfterGame(), record.element);
    element.classList.toggle("teams", sides.areTeams);
    const finishers = results.standings.map(({ seat }) => seat);
    const seats = onePerSide(game, finishers);
    const standings = results.standings
      .filter(({ seat }) => seats.includes(seat))
      .map(({ seat, place, score }) => {
        const members = sideOf(game, seat).filter((member) => finishers.includes(member));
        const moment = sides.areTeams
          ? inRow(members.map(stage.nameOf))
          : scoring.bestMoment(game, seat);
        return {
          seat,
          place,
          score,
          moment,
          name: sides.name(seat),
          picture: () => sides.avatar(seat),
        };
      });
    const own = seats.filter((seat) => isSideAmong(game, seat, you.seats));
    podium.update({ room, you: { ...you, seats: own }, standings });
    record.update(shown);
    if (events.some(({ kind }) => kind === "game_over")) podium.celebrate();
  }

  return { element, update };
}
