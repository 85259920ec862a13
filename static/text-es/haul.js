/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/haul.js" */

import { counted, decimal } from "./counting.js";

/** @import { HaulSpoke } from "../wire.js" */

const SPOKES = { snag: "Escollo", shoal: "Cardumen", wreck: "Naufragio" };

/** @param {number} count */
const fish = (count) => counted(count, "pez", "peces");
/** @param {number} amount */
const signed = (amount) => `${amount < 0 ? "−" : "+"}${decimal(Math.abs(amount))}`;
/** @param {HaulSpoke} spoke */
const spokeName = (spoke) => (typeof spoke === "number" ? String(spoke) : SPOKES[spoke]);

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_cast_yet: "Lanza al menos una vez antes de volver.",
    no_mends: "Ya usaste tus dos arreglos.",
    not_worn: "Solo se arregla una casilla gastada en esta salida.",
  },

  howToPlay: [
    {
      heading: "Cinco salidas por cabeza",
      lines: [
        "Lanza la red y el timón gira. Un número mete esos peces en tu red.",
        "Lanza otra vez, o vuelve a puerto para quedártelos. Gana quien más pesca.",
        "En la última salida zarpa primero quien va ganando, y el resto sigue por puntos.",
      ],
    },
    {
      heading: "El timón se gasta",
      lines: [
        "Cada casilla en la que caes se vuelve un Escollo hasta que acaba tu salida.",
        "Si das con un Escollo, pierdes la pesca. La mitad se hunde en el naufragio y Bollard se lleva el resto.",
      ],
    },
    {
      heading: "Cardumen y Naufragio",
      lines: [
        "El Cardumen duplica tu red.",
        "El Naufragio te da todos sus peces, incluso los perdidos en otras partidas.",
      ],
    },
    {
      heading: "Dos arreglos",
      lines: [
        "Antes de lanzar, un arreglo repara una casilla gastada. Tienes dos para toda la partida.",
      ],
    },
  ],

  spokeName,
  doubles: "×2",
  gained: (count) => `+${count}`,
  lost: (count) => `−${count}`,
  snagged: "¡Escollo!",
  net: "Red",
  wreck: "Naufragio",
  fish: "peces",

  yourTrip: "Tu salida",
  tripOf: (name) => `Sale ${name}`,
  tripCount: (trip, trips) => (trip === trips ? "Última salida" : `Salida ${trip} de ${trips}`),
  mendsLeft: (mends) => counted(mends, "arreglo"),
  logbook: "Salidas",
  tripUnderWay: "en curso",
  tripToCome: "pendiente",
  skippedMark: "–",
  entry: ({ ending, net }) =>
    ending === "snagged" ? "escollo" : ending === "skipped" ? "saltada" : fish(net),

  nextCast: "Próximo lance",
  chance: (snags, spokes) => `${snags} de ${spokes}`,
  toSnag: "con escollo",
  worth: signed,
  onAverage: "peces de media",

  cast: "Lanzar",
  castRisks: (net) => (net ? `arriesgas ${net}` : "sin riesgo"),
  headHome: "A puerto",
  homeKeeps: (net) => `guardas ${net}`,
  mend: "Arreglar",
  mendCount: (mends) => `tienes ${mends}`,
  whichSpoke: "¿Cuál arreglas?",
  aboutMending: "Deja de ser un Escollo, y tu próximo lance vale más.",
  worthIfMended: (worth) => `lance ${signed(worth)}`,
  cancel: "Cancelar",
  waiting: (boats) => (boats === 1 ? "Después vas tú." : `${boats} barcos antes del tuyo.`),
  orderUnsettled: "La última salida va por puntos, de más a menos.",
  allTripsMade: "Tu barco ya amarró. Cruza los dedos.",

  log: {
    caught(name, spoke, count, net) {
      if (net === 0) return `${name} da con el ${spokeName(spoke)} con la red vacía.`;
      const how = typeof spoke === "number" ? "pesca" : `da con el ${spokeName(spoke)} y saca`;
      return `${name} ${how} ${fish(count)}. En la red hay ${net}.`;
    },
    mended: (name, spoke) => `${name} arregla el ${spokeName(spoke)}.`,
    lastTripOrder: (names) => `La última salida va por puntos: ${names.join(", luego ")}.`,
    ended: {
      home: (name, net) => `${name} vuelve a puerto con ${fish(net)}.`,
      wore_out: (name, net) => `${name} gasta todo el timón y vuelve con ${fish(net)}.`,
      snagged: (name, net, sunk) =>
        net
          ? `${name} da con un Escollo y pierde ${fish(net)}.${sunk ? ` El naufragio suma ${sunk}.` : ""}`
          : `${name} da con un Escollo con la red vacía.`,
      skipped: (name, net) =>
        `La salida de ${name} no puntúa${net ? `: adiós a ${fish(net)}` : ""}.`,
    },
  },

  marram: {
    opening: "Lanza para pescar y vuelve para guardar. Un Escollo te vacía la red.",
    firstWear: "Cada casilla que sale se vuelve Escollo. Lanza otra vez o vuelve.",
    leaderFirst: "Última salida. Zarpa quien va ganando, y el resto por puntos.",
    mended: "Como nuevo. Bueno, como del martes.",
    emptyShoal: "El doble de nada. He repasado la cuenta.",
    shoal: "Un cardumen. Doble de peces, doble de nervios.",
    wreck: "Rescatados. Alguien les tenía cariño.",
    richWreck: (count) => `${fish(count)} en el naufragio. Yo solo lo comento.`,
    behind: (count) => `Última salida: con ${count} más, a la cabeza.`,
    ahead: "Esa red va ganando, si es que llega al muelle.",
    calm: [
      "Queda timón de sobra.",
      "Algo es algo. He desayunado más.",
      "La suerte sonríe. Suele empezar así.",
      "Aún cabe más en la red.",
    ],
    close: [
      "Puede pasar de todo. Esperaré sobre una pata.",
      "Aquí las cuentas no ayudan. Prueba con carácter.",
      "Un barco sensato iría pensando en la cena.",
    ],
    rash: [
      "Las cuentas dicen que a puerto. Por eso nadie las invita.",
      "Bollard ya puso el agua a hervir.",
      "Eso que cruje es el timón, o mis nervios.",
      "Yo volvería. Pero soy una garza.",
    ],
    ragged: ["Eso es más agujero que timón.", "No puedo mirar. Luego me cuentas."],
    after: {
      noHaul: [() => "A puerto con la red vacía. A salvo, eso sí."],
      smallHaul: [
        (count) => `${fish(count)}. Sacaremos los platos de postre.`,
        (count) => `A puerto con ${count}. Nadie le hará una canción.`,
      ],
      haul: [
        (count) => `${fish(count)} en el muelle. Nada mal.`,
        (count) => `A puerto con ${count}. Bollard finge alegrarse.`,
        (count) => `${count} en tierra, y la red de una pieza.`,
      ],
      greatHaul: [
        (count) => `${fish(count)}. Quizá tenga que alzar una ceja.`,
        (count) => `${count} en tierra. El muelle se ladea.`,
      ],
      woreOut: [(count) => `${fish(count)} y adiós timón. Mandaré la factura.`],
      emptySnag: [
        () => "Un escollo con la red vacía. Qué eficacia.",
        () => "No pescó nada, y lo perdió todo.",
      ],
      snag: [
        (count) => `Escollo, y ${count} al agua. Bollard, el cangrejo, está feliz.`,
        (count) => `Adiós a ${fish(count)}. Siempre es ese lance de más.`,
        (count) => `Escollo, con ${count} a bordo. Bollard ya puso la mesa.`,
      ],
      greatSnag: [
        (count) => `${fish(count)}. Bollard necesitará una tetera más grande.`,
        (count) => `Adiós a ${fish(count)}. No hablaremos de ello. Mucho.`,
      ],
      skipped: [() => "Salida saltada. Los peces lo agradecen."],
      skippedAtSea: [(count) => `Salida saltada en alta mar: adiós a ${fish(count)}.`],
    },
    won: (name) => `${name} gana, y olerá a victoria durante días.`,
    tied: "Empate. El pescado se limpia a medias.",
    record: (name) => `Récord del puerto para ${name}. Traeré la tiza.`,
    alone: (count) => `${fish(count)}. Primer puesto, y también último.`,
    nothing: "Ni un pez. Vuelve a ganar el mar.",
  },

  results: "Fin de la faena",
  moment(moment) {
    switch (moment.kind) {
      case "wore_out_the_wheel":
        return `Gastó el timón por ${fish(moment.fish)}`;
      case "raised_the_wreck":
        return `Sacó ${fish(moment.fish)} del naufragio`;
      case "got_away":
        return `Tenía ${fish(moment.fish)} y volvió a lanzar`;
      case "never_snagged":
        return "Siempre volvió a puerto";
      case "best_haul":
        return `Pescó ${moment.fish} en ${counted(moment.casts, "lance")}`;
      case "empty_handed":
        return "Disfrutó del aire libre";
    }
  },
  bestScores: "Las mejores pescas",
  wreckWaits: (count) => `El naufragio guarda ${fish(count)}.`,
};
