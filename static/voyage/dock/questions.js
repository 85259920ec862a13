import { el } from "../../dom.js";
import { text } from "../../text/voyage.js";
import { outlookFrom, seasCrossed } from "../chart/places.js";
import { pose } from "./prompts.js";

/** @import { Stage, Update } from "../../games.js" */
/** @import { Parts } from "../../sea/contract.js" */
/** @import { SeatId, VoyageView } from "../../wire.js" */

const { marram } = text;
/** Marram tells a player how to ask him things until their boat has crossed this many seas. */
const NOVICE_SEAS = 1.25;

/**
 * Puts what the player on turn must decide in the dock, and their boat in view.
 * @param {Update<VoyageView>} latest
 * @param {Parts<VoyageView>} parts
 * @param {HTMLElement} cup The dice that lie at nobody's place.
 */
export function showQuestion(latest, { stage, chart, dock }, cup) {
  const { game } = latest;
  const { asked_to_end, ends_at, ...facts } = game;
  dock.update(latest, facts, (seat) => {
    if (game.phase === "roll") {
      dock.ask(latest, seat, () => ({ parts: [cup], courses: [] }));
      chart.lookAt([]);
      return Object.keys(game.rolls).length < game.playing.length ? marram.rollAgain : marram.roll;
    }
    const player = game.players[seat];
    dock.hold(el("small", { class: "voyage-to-go" }, text.toGo(player.spaces_left)));
    dock.ask(latest, seat, (asking) => pose(asking, game, player));
    if (game.phase !== "lane") chart.lookAt(outlookFrom(player.position, game));
    return lineFor(latest, seat, stage);
  });
}

/** @type {(latest: Update<VoyageView>, seat: SeatId, stage: Stage) => string} */
function lineFor({ game, you, events }, seat, { nameOf }) {
  if (game.phase === "over" || game.phase === "roll") return "";
  const crossed = seasCrossed(game.players[seat].position, game);
  if (game.phase === "spin" && crossed === 0) return marram.goal;
  if (!you.seats.includes(seat)) return marram.theirs[game.phase](nameOf(seat));
  if (game.phase === "lane" && crossed === 0) return marram.firstLane;
  if (game.phase !== "spin") return marram.yours[game.phase];
  if (events.at(-1)?.kind === "spins_again") return marram.again;
  if (crossed < NOVICE_SEAS) return marram.tip;
  return you.seats.length > 1 ? marram.yourSpin(nameOf(seat)) : marram.yours.spin;
}
