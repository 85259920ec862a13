/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/scene-teams.js" */

// All are masculine, so that "los" fits each.
const CREWS = [
  "Frailecillos",
  "Castores",
  "Percebes",
  "Pulpos",
  "Delfines",
  "Camarones",
  "Zarapitos",
  "Erizos",
];

/** @type {Translated<typeof english>} */
export const text = {
  crew: (index) => CREWS[index] ?? `Grumetes ${index + 1}`,
};
