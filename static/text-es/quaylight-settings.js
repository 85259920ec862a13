/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight-settings.js" */

/** @type {Translated<typeof english>} */
export const text = {
  parts: "Elegir las partes",
  partsHint: "Di cuántas se juegan de cada una, en vez de un número de rondas.",
  lookouts: "Guardias",
  rounds: "Rondas al timón",
  regattas: "Regatas",
  lighthouse: "Terminar con el faro",
  openLookouts: "Todos responden en las guardias",
  openLookoutsHint: "No hay campana y todo acierto puntúa. Ideal si hay mucha gente.",
};
