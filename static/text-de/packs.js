/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs.js" */

import { counted, number, plural } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  suppliedMixed: (count) =>
    `Der Host hat ${number(count)} Rätsel mitgebracht und kennt vielleicht die ${plural(count, "Lösung", "Lösungen")}.`,
  suppliedOnly: "Der Host hat alle Rätsel mitgebracht und kennt vielleicht die Lösungen.",
  sealed: "Die Pakete eines früheren Hosts sind bis zu dessen Rückkehr verstaut.",
  heading: "Rätsel",
  pool: ({ left, used }) => `${number(left)} übrig, ${number(used)} gespielt`,
  wipe: "Gespielte zurückholen",
  confirmWipe: (used) => ({
    title: `${counted(used, "gespieltes", "gespielte")} Rätsel zurückholen?`,
    warning: "Der Raum vergisst endgültig, was gespielt wurde. Alte Rätsel können wiederkommen.",
    verb: "Zurückholen",
  }),
  ways: "Schreib hier Rätsel oder hol sie aus einer Datei oder Liste.",
  write: "Selbst schreiben",
  add: "Eigene Rätsel laden",
};
