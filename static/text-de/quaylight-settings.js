/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight-settings.js" */

/** @type {Translated<typeof english>} */
export const text = {
  parts: "Ablauf selbst festlegen",
  partsHint: "Statt der Rundenzahl bestimmst du, was wie oft drankommt.",
  lookouts: "Ausgucke",
  rounds: "Runden am Rad",
  regattas: "Regatten",
  lighthouse: "Zum Schluss der Leuchtturm",
  openLookouts: "Im Ausguck antworten alle",
  openLookoutsHint: "Keine Glocke, und jede richtige Antwort zählt. Gut für große Gruppen.",
};
