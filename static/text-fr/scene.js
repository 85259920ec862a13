/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/scene.js" */

import { counted, nth } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  wheel: "La roue",
  wheelTurning: "La roue tourne",
  wheelShows: (label) => `La roue indique ${label}`,
  roster: "Joueurs",
  you: "toi",
  host: "hôte",
  offline: "hors ligne",
  playing: "joue",
  formerPlayer: "Un ancien joueur",
  extra: (amount) => `+${amount}`,
  secondsLeft: (seconds) => `Encore ${counted(seconds, "seconde")}`,
  standings: "Classement final",
  place: nth,
  tied: (players) => `${players} ex æquo`,
  units: {
    pearl: "perles",
    chest: "perles",
    fish: "poissons",
    stamp: "timbres",
    doubloon: "pièces",
    star: "points",
    safe: "en banque",
  },
  sound: "Son",
  soundBlocked: "Activer le son",
};
