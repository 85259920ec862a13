/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs.js" */

import { counted, number, plural } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  suppliedMixed: (count) =>
    `El anfitrión aportó ${counted(count, "enigma")} y quizá sepa ${plural(count, "la respuesta", "las respuestas")}.`,
  suppliedOnly: "El anfitrión aportó todos los enigmas y quizá sepa las respuestas.",
  sealed: "Los paquetes de un anfitrión anterior quedan guardados hasta que vuelva.",

  heading: "Enigmas",
  pool: ({ left, used }) => `${number(left)} sin usar, ${counted(used, "usado")}`,
  wipe: "Recuperar los usados",
  confirmWipe: (used) => ({
    title: `¿Recuperar ${counted(used, "enigma usado", "enigmas usados")}?`,
    warning: "La sala olvidará para siempre lo que ya jugó, así que pueden repetirse respuestas.",
    verb: "Recuperar",
  }),
  ways: "Escribe enigmas aquí, o añádelos desde un archivo o una lista pegada.",
  write: "Escribir los tuyos",
  add: "Añadir tus enigmas",
};
