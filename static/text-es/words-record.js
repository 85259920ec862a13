/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-record.js" */

/** @type {Translated<typeof english>} */
export const text = {
  title: "El resumen",
  oneOf: (entry, entries) => `El resumen\n${entry} de ${entries}`,
  about: (part, category) => `${part} · ${category}`,
  solvedBy: (solvers) => (solvers ? `Resuelto por ${solvers}` : "Sin resolver"),
  more: (count) => `${count} más con premio`,
};
