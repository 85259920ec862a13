/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-recovery.js" */

/** @type {Translated<typeof english>} */
export const text = {
  title: "Rettungslink",
  purpose:
    "Neues Handy, vergesslicher Browser? Dieser Link bringt dir Platz, Krone und Pakete zurück.",
  private: "Wer ihn öffnet, wird Host. Behalt ihn also für dich.",
  replaces: "Dieser Raum hat schon einen. Ein neuer macht den alten ungültig.",
  make: "Link erstellen",
  makeAnother: "Neuen Link erstellen",
  keepIt:
    "Notier ihn oder schick ihn dir selbst: Du siehst ihn nur einmal. Gib ihn nicht an Gäste weiter, denn wer ihn öffnet, wird Host.",
};
