/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-desk.js" */

import { text as common } from "./words.js";

/** @type {Translated<typeof english>} */
export const text = {
  title: common.desk,
  more: "Más",
  next: "Seguir",
  peek: "Ver la respuesta",
  withScore: (name, score) => `${name} (${score})`,
  skip: {
    turn: "Saltar turno",
    wait: "No esperar",
    puzzle: "Saltar enigma",
    question: "¿Saltar este enigma?",
    warning: "Queda sin resolver y todos ven la respuesta.",
    keep: "Seguir jugando",
    agree: "Saltarlo",
  },
  aloud: {
    title: "En voz alta",
    anyone: "Cualquiera",
    right: "Acierto",
    wrong: "Fallo",
    who: (right) => `¿Quién ${right ? "acertó" : "falló"}?`,
  },
  correction: {
    title: "Corregir puntos",
    whose: "De quién",
    choose: "Elige",
    amount: "Cantidad",
    give: "Dar",
    take: "Quitar",
  },
  finalist: { label: "Quién juega la final", leader: "Quien vaya ganando" },
  suggestions: {
    title: "Sugerencias",
    none: "Nadie ha sugerido categorías.",
    remove: "Borrar",
    removeOne: (category) => `Borrar ${category}`,
  },
};
