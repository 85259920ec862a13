/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/starboard.js" */

import { counted, number } from "./counting.js";

/** @import { StarboardSide } from "../wire.js" */
/** @typedef {(side: StarboardSide) => Translated<typeof english.spokes.port>} OfSide */

const SIDES = { port: "babor", starboard: "estribor" };
const sides = { port: "Babor", starboard: "Estribor" };

/** @param {number} points */
const score = (points) => `${points < 0 ? "−" : ""}${number(Math.abs(points))}`;
/** @param {number} change */
const signed = (change) => `${change > 0 ? "+" : ""}${score(change)}`;

/** @type {OfSide} */
const aSide = (side) => ({
  name: sides[side],
  about: (stake) => `Ganas ${stake} si elegiste ${SIDES[side]}. Si no, pierdes ${stake}.`,
});
/** @type {OfSide} */
const aLoss = (side) => ({
  name: `Un ${SIDES[side]} menos`,
  label: "−1",
  about: () => `Pierdes una ficha de ${SIDES[side]}, si te queda alguna.`,
});
/** @type {OfSide} */
const aGain = (side) => ({
  name: `Un ${SIDES[side]} más`,
  label: "+1",
  about: () => `Ganas una ficha de ${SIDES[side]}, y con ella otro giro.`,
});

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    no_calls: ({ side }) => `No te quedan fichas de ${SIDES[side]}.`,
    must_call_again: ({ side }) => `Salió Repite: tienes que elegir ${SIDES[side]}.`,
    prize_first: "Sonó la campana. Gira la tómbola.",
    no_prize: "La tómbola es para quien cae en Premio.",
  },

  howToPlay: [
    {
      heading: "Elige un lado y gira",
      lines: [
        "Tienes tres fichas de babor y tres de estribor. Cada giro gasta una.",
        "Si el timón para en el lado que elegiste, ganas 100. Si para en el otro, pierdes 100.",
        "Cuando nadie tiene fichas, gana la puntuación más alta, aunque sea negativa.",
      ],
    },
    {
      heading: "Las otras casillas",
      lines: [
        "Cuatro dan o quitan una ficha. Toca cualquiera para ver qué hace.",
        "Repite te devuelve la ficha, y debes jugarla otra vez en el acto.",
      ],
    },
    {
      heading: "La campana",
      lines: [
        "Si caes en Premio, giras la tómbola: un regalo, una ficha o la banca.",
        "Cada giro del timón mete 10 en la banca. Ahí espera, partida tras partida, hasta que alguien la gana.",
      ],
    },
  ],

  score,
  signed,
  sides,
  initials: { port: "B", starboard: "E" },
  callsLeft: (calls) => (calls ? counted(calls, "ficha") : "sin fichas"),
  tally: (port, starboard) => `B${port} E${starboard}`,
  done: "en tierra",
  turnOf: (name, isPrize) =>
    name ? `${isPrize ? "Premio de" : "Elige"} ${name}` : isPrize ? "Tu premio" : "Tú eliges",
  spinPrize: "Girar la tómbola",
  explainSpoke: "Explicar la siguiente casilla",
  tapToLearn: "Toca casillas y premios: te los explico.",

  spokes: {
    port: aSide("port"),
    starboard: aSide("starboard"),
    lose_port: aLoss("port"),
    lose_starboard: aLoss("starboard"),
    gain_port: aGain("port"),
    gain_starboard: aGain("starboard"),
    again: {
      name: "Repite",
      about: () => "Recuperas tu ficha y debes jugarla otra vez en el acto.",
    },
    prize: { name: "Premio", about: () => "Suena la campana y giras la tómbola." },
  },

  prizes: "En la tómbola",
  aCall: (side) => `Una ficha de ${SIDES[side]}`,
  bank: "Banca",
  theBank: "La banca",
  aboutBank: (step) => `Se traga ${step} en cada giro. Gánala en la tómbola y te lo llevas todo.`,
  bankWaits: (bank) =>
    bank
      ? `La banca guarda ${score(bank)} para la próxima.`
      : "La banca está vacía, y de mal humor.",
  worth: (blurb, value) => `${blurb} Vale ${value}.`,
  raffle: {
    boot: {
      name: "Una bota izquierda",
      blurb: "Viene con inquilino.",
      moment: "Volvió a casa a saltos, con una bota",
    },
    fog: {
      name: "Un frasco de niebla",
      blurb: "Gran reserva. El ferri sigue dentro.",
      moment: "Ganó niebla y se le esfumó",
    },
    anchor: {
      name: "Un ancla de lana",
      blurb: "No sujeta nada, pero abriga. No mojar.",
      moment: "Confió en un ancla de lana",
    },
    gull: {
      name: "Una disculpa de gaviota",
      blurb: "La primera de la historia. Adjunta media empanada.",
      moment: "Una gaviota le pidió perdón",
    },
    island: {
      name: "Una isla a ratos",
      blurb: "Toda tuya, dos veces al día, con marea baja.",
      moment: "Tiene isla hasta la merienda",
    },
  },

  ledger: "Últimos giros",
  causes: {
    spun: (called, spoke) => `eligió ${SIDES[called]}, salió ${spoke}`,
    won: (prize) => `ganó ${prize[0].toLowerCase()}${prize.slice(1)}`,
    skipped: "perdió el turno",
  },
  gain({ score: points, port, starboard }) {
    if (port) return `${signed(port)} babor`;
    if (starboard) return `${signed(starboard)} estribor`;
    return points ? signed(points) : "";
  },
  logged: (name, cause, change) => `${name} ${cause}${change && `: ${change}`}.`,
  wentAshore: (name, points) => `${name} se queda sin fichas y acaba con ${score(points)}.`,

  marram: {
    opening: (stake) =>
      `Elige un lado. Si sale, ganas ${stake}; si sale el otro, pierdes ${stake}.`,
    right: [
      "Correcto. Lo llamaremos pericia.",
      "Bien, y con los ojos abiertos.",
      "El timón está de acuerdo. Casi nunca pasa.",
      "Exacto. Di que fue una corazonada.",
      "En el clavo. Ya avisé al almirantazgo.",
    ],
    wrong: [
      "No, tu otra izquierda.",
      "Por poco. Solo el ancho del barco.",
      "Mal, pero con mucha autoridad.",
      "Ese lado es el que moja.",
      "Bollard agradece tu preferencia.",
      "De espaldas habrías acertado.",
      "Prueba a escribírtelo en las manos.",
    ],
    gained: [
      "La marea trajo una ficha. Sécala antes.",
      "Otra ficha. Estaba detrás del barómetro.",
      "Toma otra. Crían bajo el muelle.",
      "Una ficha extra, apenas mordida.",
      "Una foca vino a devolver esto.",
    ],
    lost: [
      "Una gaviota se comió una de tus fichas.",
      "Ficha al agua. Nunca aprendió a nadar.",
      "Esa ficha se fue a un barco más grande.",
      "La grúa se llevó una ficha. Amarró en doble fila.",
      "Una ficha menos. Me senté encima.",
    ],
    nothingToLose: [
      "De esas no tenías. Qué astucia.",
      "La gaviota quería una ficha y se fue con hambre.",
    ],
    again: [
      "Repite. El mismo lado, ahora con sentimiento.",
      "El timón no estaba atento. El mismo lado otra vez.",
      "¿Cómo? El mismo lado, por mi oído bueno.",
    ],
    prize: [
      "¡La campana! Gira la tómbola. No hay escapatoria.",
      "Eso es la tómbola. Gira y ensaya cara de gratitud.",
      "¡La campana! Gira la tómbola, que nos falta espacio.",
    ],
    spareCall: "Pudo ser una isla. En fin, una ficha es una ficha.",
    bank: (points) => `La banca escupe ${points}. Dale unas palmaditas.`,
    skipped: "Nadie contesta. Esa ficha vuelve al mar.",
    ashore(name, points) {
      if (points === 0) return `${name} se queda sin fichas, justo donde empezó.`;
      return points > 0
        ? `${name} se queda sin fichas y baja a tierra con ${score(points)}.`
        : `${name} se queda sin fichas y le debe ${score(-points)} al mar.`;
    },
    won: (name) => `${name} gana, y mañana dirá que fue talento.`,
    lostLeast: (name) => `${name} gana por hundirse más despacio.`,
    tied: "Empate. Alguien a babor, y el resto a estribor.",
    record: (name) => `Récord del puerto para ${name}, de pura casualidad.`,
    alone: (points) =>
      points > 0
        ? `${counted(points, "punto")}, y ni uno merecido. Bravo.`
        : `Acabas con ${score(points)} y aun así ganas. Cuidado al contarlo.`,
    unplayed: "Nadie jugó. El timón descansó de maravilla.",
  },

  results: "Todos a tierra",
  moments: {
    bank: (points) => `Le exprimió ${score(points)} a la banca`,
    calls(right, wrong) {
      if (right + wrong === 0) return "Ni un fallo. Ni un acierto";
      if (wrong === 0) return "No se mojó ni una vez";
      return right === 0
        ? "Siempre miró al otro lado"
        : `${counted(right, "acierto")}, ${counted(wrong, "fallo")}`;
    },
    absent: "No salió del camarote",
  },
  bestScores: "Los más suertudos",
};
