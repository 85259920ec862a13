/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs-editor.js" */

import { counted, number } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  title: "Editar el paquete",
  titleOfNew: "Escribe los tuyos",
  opening: "Abriendo el paquete…",
  tryAgain: "Reintentar",
  name: "Nombre del paquete",
  nameOfNew: "Los nuestros",

  puzzles: "Enigmas",
  find: "Buscar un enigma",
  earlier: "Anteriores",
  later: "Siguientes",
  range: (before, shown, all) =>
    all === 0
      ? "Sin resultados"
      : `${number(before + 1)}–${number(before + shown)} de ${number(all)}`,

  noAnswer: "Aún sin respuesta",
  about: ({ category, clue }) => [category, clue].filter((part) => part?.trim()).join(" · "),
  finale: "Final",
  used: "Ya jugado",
  moveUp: (index) => `Subir el enigma ${index + 1}`,
  moveDown: (index) => `Bajar el enigma ${index + 1}`,
  problem: (clause) => (clause ? `${clause[0].toUpperCase()}${clause.slice(1)}.` : ""),

  labels: { answer: "Respuesta", category: "Categoría", clue: "Pista, si quieres" },
  examples: {
    answer: "Lo que hay que adivinar",
    category: "Como Familia o Vacaciones",
    clue: "Sale bajo la categoría",
  },
  hangs: (ropes) => `Cuelga así: ${ropes.join(" / ")}`,
  typeToHang: "Escribe una respuesta para ver cómo cuelga.",
  hanging: "Colgando…",
  cannotHang: "Esto aún no se puede colgar.",
  noRopesOffline: "Las cuerdas necesitan el servidor, que no responde. Puedes seguir escribiendo.",
  place: "Posición",
  move: "Mover",
  remove: "Quitar",
  removed: (answer) => `Quitaste «${answer}».`,
  undo: "Deshacer",

  add: "Añadir enigma",
  save: "Guardar",
  saving: "Guardando…",
  saved: (count) => `${counted(count, "enigma guardado", "enigmas guardados")}.`,
  flawed: (count) => `Aún sin guardar: corrige o quita ${counted(count, "enigma")} en rojo.`,
  sameAs: (name) => `No se añadió: «${name}» ya tiene estas mismas respuestas. Edita ese paquete.`,
  unanswered: "El servidor no respondió. Tus enigmas siguen aquí: prueba en un momento.",
  notKept: "Este navegador perderá tus cambios si recargas, así que guarda pronto.",
  changedElsewhere: "Este paquete se guardó después de que lo abrieras, quizá en otra pestaña.",
  keepTheirs: "Conservar aquel",
  keepMine: "Guardar el mío encima",
  discard: "Descartar mis cambios",
  confirmDiscard: {
    title: "¿Descartar tus cambios?",
    warning: "Se perderá todo lo que hiciste aquí desde la última vez que guardaste.",
    verb: "Descartarlos",
  },
};
