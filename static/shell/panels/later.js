// The panels that are fetched when they are first needed.

import { onDemand } from "../../fetch-later.js";
import { text } from "../../text/shell.js";
import { toast } from "../widgets/toast.js";

/** @typedef {typeof import("./sheets/all.js")} Sheets */

/** Long enough that a game's opening has the network to itself. */
const FETCH_AHEAD_MS = 10_000;

/** @type {() => Promise<Sheets>} */
const loadSheets = onDemand("shell/panels/sheets/all.js", "shell/panels/sheets/style.css");
/** @type {() => Promise<typeof import("./history/all.js")>} */
export const loadHistory = onDemand(
  "shell/panels/history/all.js",
  "shell/panels/history/style.css",
);

let asked = 0;

/**
 * Opens a sheet. Of several taps made while the sheets are on their way, only the last counts.
 * @param {(sheets: Sheets) => unknown} open
 */
export async function withSheets(open) {
  const turn = ++asked;
  const { screen } = document.body.dataset;
  const sheets = await loadSheets().catch(console.warn);
  if (turn !== asked || screen !== document.body.dataset.screen) return;
  if (sheets) open(sheets);
  else toast(text.notLoaded);
}

/** So that the menu opens, and a game ends, even if the network has dropped by then. */
export function fetchPanelsAhead() {
  setTimeout(() => Promise.allSettled([loadSheets(), loadHistory()]), FETCH_AHEAD_MS);
}
