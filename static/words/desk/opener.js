import { button, labelled } from "../../dom.js";
import { onDemand } from "../../fetch-later.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/words.js";
import { createLaterPart } from "../later-part.js";

/** @import { Stage } from "../../games.js" */
/** @import { WordGame } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/** @type {() => Promise<typeof import("./desk.js")>} */
const loadDesk = onDemand("words/desk/desk.js", "words/desk/desk.css");

/**
 * The host's way to the desk, which is fetched only if it is opened or has a place in the dock.
 * @param {Stage} stage
 * @param {WordGame} wordGame
 */
export function createDeskOpener(stage, wordGame) {
  const desk = createLaterPart(
    (shown) => hasDesk(shown) && (shown.presenting || shown.game.pace === "host"),
    async () => (await loadDesk()).createDesk(stage, wordGame),
  );
  const open = async () => (await desk.fetch())?.open();
  const opener = labelled(text.desk, button("quiet words-desk-opener", open, icon("crown")));
  const pauseControl = button("", open, icon("crown"), text.deskInPause);

  /** @param {Shown} shown */
  function update(shown) {
    opener.hidden = pauseControl.hidden = !hasDesk(shown);
    desk.update(shown);
  }

  return { element: desk.element, opener, pauseControl, update };
}

/** @param {Shown} shown */
export function hasDesk({ game, room, you }) {
  return room.host !== null && you.seats.includes(room.host) && !game.results;
}
