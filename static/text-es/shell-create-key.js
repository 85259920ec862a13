/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-create-key.js" */

/** @type {Translated<typeof english>} */
export const text = {
  label: "Clave para abrir salas",
  hint: "Para abrir una sala hace falta la clave del servidor. Para unirse, no.",
  next: "Ahora elige un juego.",
};
