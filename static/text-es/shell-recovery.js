/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-recovery.js" */

/** @type {Translated<typeof english>} */
export const text = {
  title: "Enlace de recuperación",
  purpose:
    "Si cambias de teléfono o el navegador te olvida, este enlace te devuelve el asiento, la corona y tus paquetes.",
  private: "Quien lo abra dirigirá la sala, así que es solo para ti.",
  replaces: "Esta sala ya tiene uno. Si creas otro, el anterior deja de servir.",
  make: "Crear mi enlace",
  makeAnother: "Crear otro enlace",
  keepIt:
    "Guárdalo en tus notas o envíatelo: solo se muestra una vez. No se lo des a tus invitados, porque quien lo abra dirigirá la sala.",
};
