/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/cards.js" */

/** @type {Translated<typeof english>} */
export const text = {
  classic: {
    name: "Quaylight Clásico",
    pitch: "El juego de palabras de siempre, con dólares, Ruina y ronda final.",
  },
  quaylight: {
    name: "Quaylight",
    pitch: "Nuestro juego de palabras, con perlas y algo que hacer en cada turno.",
  },
  voyage: {
    name: "La gran travesía",
    pitch: "La carrera de siempre, con monedas, cartas y nueve mares que cruzar.",
  },
  post: {
    name: "Correo isleño",
    pitch: "Nuestra carrera, con correo que repartir e islas nuevas cada vez.",
  },
  starboard: {
    name: "Babor o estribor",
    pitch: "Pura suerte: elige un lado, gira y a ver si suena la campana.",
  },
  haul: {
    name: "Un lance más",
    pitch: "Nuestro juego de nervios: el timón se gasta. ¿Sigues o vuelves?",
  },
};
