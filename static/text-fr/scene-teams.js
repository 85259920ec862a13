/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/scene-teams.js" */

const CREWS = [
  "Macareux",
  "Loutres",
  "Berniques",
  "Étoiles",
  "Phoques",
  "Crevettes",
  "Courlis",
  "Oursins",
];

/** @type {Translated<typeof english>} */
export const text = {
  crew: (index) => CREWS[index] ?? `Matelots ${index + 1}`,
};
