/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/scene.js" */

import { counted, nth, plural } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  wheel: "El timón",
  wheelTurning: "El timón está girando",
  wheelShows: (label) => `El timón marca ${label}`,
  roster: "Jugadores",
  you: "tú",
  host: "anfitrión",
  offline: "sin conexión",
  playing: "juega ahora",
  formerPlayer: "Alguien que se fue",
  extra: (amount) => `+${amount}`,
  secondsLeft: (seconds) => `${plural(seconds, "Queda", "Quedan")} ${counted(seconds, "segundo")}`,
  standings: "Clasificación final",
  place: nth,
  tied: (players) => `Empatan ${players}`,
  units: {
    pearl: "perlas",
    chest: "perlas",
    fish: "peces",
    stamp: "sellos",
    doubloon: "monedas",
    star: "puntos",
    safe: "en el banco",
  },
  sound: "Sonido",
  soundBlocked: "Toca para oír",
};
