/** @import { Stage } from "../../games.js" */
/** @import { Part } from "../contract.js" */
/** @import { Shown } from "../view.js" */

/** @typedef {ReturnType<typeof createSheets>} Sheets */

/**
 * Sheets that follow the game as the screen shows it, so that none gives a spin away.
 * @param {Stage} stage
 */
export function createSheets(stage) {
  /** @type {Shown} */
  let shown;
  /** @type {Map<string, Part>} By title. */
  const opened = new Map();

  /** @type {(title: string, create: (close: () => void) => Part) => void} */
  function open(title, create) {
    if (opened.has(title)) return;
    const part = create(() => sheet.close());
    const sheet = stage.openSheet(title, part.element);
    opened.set(title, part);
    sheet.closed.addEventListener("abort", () => opened.delete(title));
    part.update(shown);
  }

  /** @param {Shown} next */
  function update(next) {
    shown = next;
    for (const part of opened.values()) part.update(shown);
  }

  return { open, update };
}
