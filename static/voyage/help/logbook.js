import { button, el } from "../../dom.js";
import { drawing, line } from "../../scene/paper.js";
import { text } from "../../text/voyage.js";
import { entryOn } from "./entry.js";

/** @import { Parts } from "../../sea/contract.js" */
/** @import { Thing } from "../../text/voyage.js" */
/** @import { VoyageView } from "../../wire.js" */
/** @import { Sheet } from "./sheet.js" */

const BOOK = "M12 6Q8 3 2 4v15q6-1 10 2 4-3 10-2V4q-6-1-10 2v15";
const THINGS = /** @type {Thing[]} */ (Object.keys(text.things));

/**
 * All that this page has seen happen, latest first, and a key to every space, card and item.
 * @param {Parts<VoyageView>} parts
 * @param {Sheet} sheet
 */
export function createLogbook({ stage, edgeOf }, sheet) {
  const lines = el("ol", { class: "voyage-log", "data-empty": text.help.emptyLog });
  const book = drawing("icon", "0 0 24 24", line(BOOK, "text", 2.2, { stroke: "currentColor" }));
  const opener = button("sea-tool", open, book, el("span", {}, text.help.logbook));
  opener.hidden = stage.tv;
  /** @type {VoyageView} */
  let game;

  function open() {
    const { amounts, turn } = game;
    const key = THINGS.map((thing) => entryOn(thing, amounts));
    const folded = el("details", {}, el("summary", {}, text.help.key), ...key);
    sheet.open(text.help.logbook, turn === null ? undefined : edgeOf(turn), folded, lines);
  }

  return {
    opener,

    /** @param {VoyageView} next */
    update(next) {
      game = next;
    },

    /** @type {(words: string, coins?: number) => void} */
    write(words, coins = 0) {
      stage.log(words);
      lines.prepend(el("li", { class: coins !== 0 && (coins > 0 ? "gain" : "loss") }, words));
    },
  };
}
