/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-create-key.js" */

/** @type {Translated<typeof english>} */
export const text = {
  label: "Serverschlüssel",
  hint: "Wer hier einen Raum öffnet, braucht den Schlüssel. Wer mitspielt, nicht.",
  next: "Jetzt wähl ein Spiel.",
};
