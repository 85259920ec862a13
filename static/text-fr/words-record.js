/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-record.js" */

import { counted } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  title: "Le registre",
  oneOf: (entry, entries) => `Le registre\n${entry} sur ${entries}`,
  about: (part, category) => `${part} · ${category}`,
  solvedBy: (solvers) => (solvers ? `Résolue par ${solvers}` : "Non résolue"),
  more: (count) => counted(count, "autre gain", "autres gains"),
};
