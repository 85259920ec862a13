/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/cards.js" */

/** @type {Translated<typeof english>} */
export const text = {
  classic: {
    name: "Quaylight Classic",
    pitch: "Das vertraute Ratespiel mit Dollar, Pleite und Bonusrunde.",
  },
  quaylight: {
    name: "Quaylight",
    pitch: "Unser eigenes Ratespiel: mit Perlen, und niemand sitzt nur herum.",
  },
  voyage: {
    name: "Die große Fahrt",
    pitch: "Das vertraute Wettrennen mit Münzen, Karten und neun Meeren.",
  },
  post: { name: "Schärenpost", pitch: "Unser eigenes Wettrennen: Post für immer neue Inseln." },
  starboard: {
    name: "Backbord oder Steuerbord",
    pitch: "Reine Glückssache: Seite rufen, drehen, auf die Glocke hoffen.",
  },
  haul: {
    name: "Noch ein Wurf",
    pitch: "Reine Nervensache: weiterfischen oder heim, bevor das Netz reißt?",
  },
};
