/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-record.js" */

/** @type {Translated<typeof english>} */
export const text = {
  title: "Rückblick",
  oneOf: (entry, entries) => `Rückblick\n${entry} von ${entries}`,
  about: (part, category) => `${part} · ${category}`,
  solvedBy: (solvers) => (solvers ? `Gelöst: ${solvers}` : "Ungelöst"),
  more: (count) => `und noch ${count}`,
};
