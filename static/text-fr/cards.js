/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/cards.js" */

/** @type {Translated<typeof english>} */
export const text = {
  classic: {
    name: "Quaylight Classic",
    pitch: "Le jeu de lettres familier : dollars, Faillite et manche bonus.",
  },
  quaylight: {
    name: "Quaylight",
    pitch: "Notre jeu de lettres : des perles, et de quoi faire à chaque tour.",
  },
  voyage: {
    name: "La Grande Traversée",
    pitch: "Le jeu de parcours familier : pièces, cartes et neuf mers.",
  },
  post: {
    name: "La Poste des îles",
    pitch: "Notre jeu de parcours : des colis à livrer, des îles toujours neuves.",
  },
  starboard: {
    name: "Bâbord ou tribord",
    pitch: "Le hasard tout simple : annonce un bord, et espère la cloche.",
  },
  haul: {
    name: "Un dernier filet",
    pitch: "Notre jeu de sang-froid : relancer ou rentrer ? La roue s’use.",
  },
};
