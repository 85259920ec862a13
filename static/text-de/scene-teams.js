/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/scene-teams.js" */

const CREWS = [
  "Lummen",
  "Otter",
  "Muscheln",
  "Seesterne",
  "Robben",
  "Garnelen",
  "Kiebitze",
  "Seeigel",
];

/** @type {Translated<typeof english>} */
export const text = {
  crew: (index) => CREWS[index] ?? `Crew ${index + 1}`,
};
