/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-letters.js" */

/** @type {Translated<typeof english>} */
export const text = {
  keys: "Letras para tu respuesta",
  onScreen: "Escribir con las letras en pantalla",
  space: "Espacio",
  erase: "Borrar la última letra",
};
