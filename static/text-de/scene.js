/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/scene.js" */

import { counted, nth } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  wheel: "Das Rad",
  wheelTurning: "Das Rad dreht sich",
  wheelShows: (label) => `Das Rad zeigt ${label}`,
  roster: "Wer mitspielt",
  you: "du",
  host: "Host",
  offline: "offline",
  playing: "am Zug",
  formerPlayer: "Nicht mehr dabei",
  extra: (amount) => `+${amount}`,
  secondsLeft: (seconds) => `Noch ${counted(seconds, "Sekunde", "Sekunden")}`,
  standings: "Endstand",
  place: nth,
  tied: (players) => `${players} gleichauf`,
  units: {
    pearl: "Perlen",
    chest: "Perlen",
    fish: "Fische",
    stamp: "Marken",
    doubloon: "Münzen",
    star: "Punkte",
    safe: "auf dem Konto",
  },
  sound: "Ton",
  soundBlocked: "Für Ton tippen",
};
