/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/classic.js" */

import { wasSkipped } from "../words/view.js";
import { counted, dollars, either, inRow, listed } from "./counting.js";
import { text as common, does, lit } from "./words.js";

const spokes = { bankrupt: "Ruina", lose_turn: "Sin turno", free_play: "Tiro libre" };
/** @param {import("../wire.js").ClassicSpoke} spoke */
const spokeName = (spoke) => (spoke.kind === "money" ? dollars(spoke.value) : spokes[spoke.kind]);

const phases = {
  voting: "Votación",
  toss_up: "Carrera",
  round: "Ronda",
  speed: "Ronda rápida",
  tiebreak: "Desempate",
  bonus: "Ronda final",
  over: "Resultados",
};

const parts = {
  toss_up: "una carrera",
  round: "una ronda",
  speed: "la ronda rápida",
  tiebreak: "el desempate",
  bonus: "la ronda final",
};

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_enough_money: ({ price, held }) =>
      `Una vocal cuesta ${dollars(price)} del dinero de la ronda, y tienes ${dollars(held)}.`,
    free_play_first: "Tienes un Tiro libre. Pide gratis cualquier letra o resuelve.",
    already_declared: "Dijiste que resolverías. Responde o pasa.",
    pick_first: "Primero elige tus letras.",
    consonants_picked: "Ya tienes tus consonantes. Ahora, una vocal.",
    vowel_picked: "Ya tienes tu vocal. El resto son consonantes.",
    picking_is_over: "Tus letras están encendidas. Ahora resuelve.",
  },

  advice: {
    tossUp: (prize, mayRing, opensRound) =>
      `${dollars(prize)} ${opensRound ? "y el primer turno" : "por esta"}. ${mayRing ? "Toca cuando la sepas." : "Quien la sepa, que toque."}`,
    someOut: (players, several) =>
      `${players} ${several ? "quedan" : "queda"} fuera, y la carrera sigue.`,
    tiebreak: (players) => `Empate en cabeza. Se juegan la ronda final: ${players}.`,
    poorestStarts: (name) => `Nadie se anima. El banco más flaco empieza: ${name}.`,
    tieBroken: (sides, seat) => `Asunto resuelto. ${does(sides, seat, "pasa")} a la ronda final.`,
    stillTied: "Sigue el empate. Como esto dure, lo echo a suertes.",

    choose: "Gira, compra una vocal o resuelve. Solo cobra quien resuelve.",
    tooPoor: "Gira o resuelve. No te alcanza para una vocal.",
    noVowels: "Ya están todas las vocales. Gira o resuelve.",
    onlyVowels: "Solo quedan vocales: no se gira. Compra una o resuelve.",
    onlySolve: "Ni giro ni vocal a tu alcance. Resuelve o pasa.",
    call: (value) => `Pide una consonante, a ${dollars(value)} el farol.`,
    theirCall: (name, value) => `${name} busca consonante, a ${dollars(value)} el farol.`,
    freePlay: "Tiro libre: cualquier letra, o resuelve. Por una vez, fallar es gratis.",
    theirFreePlay: (name) => `${name} tiene Tiro libre y puede fallar con toda tranquilidad.`,
    afterRound(solved, shown) {
      const { game } = shown;
      const next = game.round === game.rounds ? "Ahora, ronda rápida." : "Ahora, una carrera.";
      return `${solved ? "Quien resuelve cobra. El resto pasó un buen rato." : common.advice.unsolved(shown)} ${game.in_order ? common.advice.toCome(game) : next}`;
    },

    speedSpin: "Ronda rápida. El timón fija un precio para todas las consonantes.",
    speed: (timed) =>
      `Pide letras hasta fallar una consonante. ${timed ? "Al tocar Resolver, corre el reloj." : "Resuelve cuando la sepas."}`,
    theirSpeed: (name) => `${name} pide hasta fallar una consonante. A las vocales invita la casa.`,
    solving: (seconds) =>
      `${seconds ? `${seconds} segundos y un` : "Un"} intento. No dejes que te distraiga.`,
    theirSolving: (name, seconds) =>
      `${name} dice que la sabe, y tiene ${seconds ? `${seconds} segundos` : "un intento"}.`,
    afterSpeed: (solved, shown) =>
      `${solved ? "Lápices abajo." : common.advice.unsolved(shown)} Va por el sobre ${shown.room.finalist === null ? "el mayor banco" : "quien eligió el anfitrión"}.`,

    pick(consonants, vowels) {
      const left = [
        consonants ? counted(consonants, "consonante") : "",
        vowels ? counted(vowels, "vocal", "vocales") : "",
      ];
      return `Elige ${listed(left.filter(Boolean))}. Se encienden todas al final.`;
    },
    theirPick: (sides, seat) =>
      `${does(sides, seat, "juega")} a solas por el sobre. No vale soplar.`,
    bonus: "Escribe solo las letras apagadas. Prueba cuantas veces quieras.",
    theirBonus: (sides, seat, seconds) =>
      `${does(sides, seat, "tiene")} ${seconds ? `${seconds} segundos` : "toda la noche"}. Esos labios, quietos.`,
    opening: (won) =>
      won
        ? "Resuelta. Paciencia: los abro con el pico."
        : "Sin resolver. Lo abrimos igual, por crueldad.",
    opened: (won) => (won ? "Gástalo con cabeza. No es de verdad." : "Mejor no darle vueltas."),

    finalistLeft: "Nuestro finalista zarpó, así que lo dejamos aquí.",
    consolation: (amount) =>
      `Quien no ganó nada recibe ${dollars(amount)}, que no cambian puestos ni dan puntos.`,
  },

  events: {
    hung: (event) => `${text.title(event.phase, event.round)}: la categoría es ${event.category}.`,
    spun({ seat, spoke }, name) {
      if (seat !== null) return `${name(seat)} cae en ${spokeName(spoke)}.`;
      return spoke.kind === "money"
        ? `El timón fija ${spokeName(spoke)} por consonante.`
        : `${spokeName(spoke)} no es una cantidad: el timón gira otra vez.`;
    },
    bankrupted: (event) =>
      event.dollars > 0
        ? `Bollard se lleva ${dollars(event.dollars)}.`
        : "Bollard no encuentra qué llevarse.",
    turn_lost: () => "Solo cuesta el turno.",
    called(event, name) {
      const said = `${name(event.seat)} pide la ${event.letter}: ${lit(event.lanterns)}`;
      if (event.dollars > 0) return `${said}, ${dollars(event.dollars)}.`;
      return event.free && event.lanterns === 0 ? `${said}, y no pasa nada.` : `${said}.`;
    },
    vowel_bought: (event, name) =>
      `${name(event.seat)} compra la ${event.letter} por ${dollars(event.price)}: ${lit(event.lanterns)}.`,
    declared: ({ seat }, name) => `${name(seat)} va a resolver.`,
    picked: ({ seat, letter }, name) => `${name(seat)} elige la ${letter}.`,
    picks_lit: ({ letters, lanterns }) =>
      letters ? `Con ${inRow([...letters])}: ${lit(lanterns)}.` : "No se eligió ninguna letra.",
    revealed(
      { phase, phrase, outcome: { solver, banked, raised, lost } },
      name,
      { sides, events },
    ) {
      const said = `La frase era «${phrase}».`;
      if (wasSkipped(events)) return said;
      const stalled = solver === null && (phase === "round" || phase === "speed");
      if (stalled) return [common.payout.abandoned, said];
      if (solver === null) return `${said} ${common.payout.title([], name)}`;
      if (phase === "bonus") return `${said} ${common.payout.title([solver], sides.inSentence)}`;
      return [
        `${said} ${does(sides, solver, "cobra")} ${dollars(banked)}${raised ? ", el mínimo garantizado" : ""}.`,
        ...new Set(
          Object.entries(lost).map(
            ([seat, amount = 0]) =>
              `${does(sides, Number(seat), "pierde")} ${dollars(amount)} de la ronda.`,
          ),
        ),
      ];
    },
    envelope_opened: (event) =>
      `En el sobre había ${dollars(event.dollars)}${event.won ? "" : ", que nadie gana"}.`,
  },

  howToPlay: [
    {
      heading: "La idea",
      lines: [
        "Cada farol apagado esconde una letra de una frase. Resuelve frases para llevar dólares de juguete a tu banco. Gana el mayor banco.",
        "Tu banco no lo toca nadie. El dinero de la ronda parte de cero en cada frase, y solo es tuyo si la resuelves.",
        "Tras votar las categorías vienen una carrera y una ronda, hasta cuatro veces. Luego, la ronda rápida y la ronda final.",
      ],
    },
    {
      heading: "Carrera",
      lines: [
        "Las letras se encienden de una en una. Cualquiera puede tocar la campana y escribir la frase.",
        `Quien acierta empieza la ronda y cobra ${either([1000, 2000, 3000, 1000].map(dollars))}, de la primera carrera a la cuarta.`,
        "Si fallas, quedas fuera de esa carrera. Si nadie la resuelve, empieza el banco más pequeño.",
      ],
    },
    {
      heading: "Una ronda",
      lines: [
        "En tu turno, gira, compra una vocal, resuelve o pasa. Puedes resolver en cualquier momento del turno.",
        "Si caes en una cantidad, pide una consonante: cada farol que encienda paga esa cantidad, y sigues tú.",
        `Una vocal cuesta ${dollars(250)} del dinero de la ronda, esté o no. No se compra entre un giro y su consonante.`,
        "Una letra que no está, una respuesta errónea o el reloj acaban tu turno. Conservas el dinero de la ronda.",
        `Quien resuelve cobra su dinero de la ronda, con un mínimo de ${dollars(1000)}. El de los demás se pierde.`,
        "Sin consonantes apagadas no se gira, y sin vocales no se compra. Si la ronda se atasca, nadie cobra.",
      ],
    },
    {
      heading: "Tres casillas especiales",
      lines: [
        "Ruina, la tetera: Bollard se lleva todo tu dinero de la ronda y se acaba tu turno.",
        "Sin turno, el ancla: se acaba tu turno, y nada más.",
        `Tiro libre, el salvavidas: pide cualquier letra o resuelve; si fallas, sigues tú. Una consonante paga ${dollars(500)} por farol, y la vocal es gratis.`,
      ],
    },
    {
      heading: "Ronda rápida",
      lines: [
        "El timón gira solo hasta marcar una cantidad. Cada consonante paga eso por farol.",
        "Empieza el banco más pequeño. Pide letras hasta fallar una consonante. Las vocales son gratis, no pagan y nunca quitan el turno.",
        "Al tocar Resolver corre un reloj más corto. Un fallo o cualquiera de los relojes acaba tu turno.",
        "Quien resuelve cobra lo que ganaron sus letras, por poco que sea. Los demás, nada.",
      ],
    },
    {
      heading: "Ronda final",
      lines: [
        `Juega a solas quien va en cabeza, salvo que el anfitrión elija a alguien. Si hay empate, decide una carrera por ${dollars(1000)}; tras tres sin resolver, un sorteo.`,
        "Se regalan seis letras comunes. Elige tres consonantes y una vocal, que se encienden juntas. Las que no elijas a tiempo se pierden.",
        "Luego resuelve contra el reloj, con cuantos intentos puedas. Basta con escribir las letras apagadas.",
        `El sobre cerrado guarda entre ${dollars(500)} y ${dollars(25_000)}, y paga al menos ${dollars(1000)}. Se abre ganes o pierdas.`,
      ],
    },
    {
      heading: "Resultados",
      lines: [
        `El banco decide los puestos. Después, quien no tenga ni haya resuelto nada recibe ${dollars(1000)}, que no cambian su puesto.`,
      ],
    },
  ],

  lesson: {
    ropes: ["B_E_ V_E_T_"],
    tossUp: {
      title: "Primero, la campana",
      line: "En la carrera, los faroles se encienden solos. Toca y escribe la frase para cobrar. Si fallas, a mirar.",
    },
    spin: {
      title: "Gira y pide consonante",
      line: "Cada farol que enciendes suma a tu dinero de la ronda. Con él compras vocales. Si fallas, pasa el turno.",
    },
    bank: {
      title: "Resuelve o despídete",
      line: "Solo cobra quien resuelve. Si antes caes en Ruina, tu dinero se lo lleva Bollard. No da recibo.",
    },
    finale: {
      title: "Y al final, el sobre",
      line: "Tras la ronda rápida, el mayor banco juega una última frase por un premio secreto. Yo no he mirado.",
      picked:
        "Tras la ronda rápida, quien elija el anfitrión juega por un premio secreto. Yo no he mirado.",
    },
  },

  dollars,
  spokes,
  title: (phase, round) => (phase === "round" ? `${phases.round} ${round}` : phases[phase]),
  race: "carrera",
  over: "Así quedan los bancos",
  phases,
  phase({ game }) {
    const { phase, round, rounds } = game;
    const name = phases[phase];
    if (["voting", "tiebreak", "over"].includes(phase)) return name;
    if (game.in_order) return common.numbered(name, game);
    return phase === "toss_up" || phase === "round" ? `${name} ${round} de ${rounds}` : name;
  },
  ringFor: (prize) => `Por ${dollars(prize)}`,
  onceMore: "Otra vez",

  bank: "Banco",
  roundMoney: "Ronda",
  stakes: { prize: "Premio", solve: "Al resolver", lantern: "Por farol", envelope: "Sobre" },
  sealed: "Cerrado",
  legend: {
    bankrupt: "Ruina: la ronda a cero",
    lose_turn: "Sin turno: no pagas",
    free_play: "Tiro libre: sin riesgo",
  },
  scoresKey: "Banco (+ronda)",
  speedLegend: {
    consonants: (value) => (value ? `Consonantes: ${dollars(value)}` : "Buscando precio"),
    vowels: "Vocales: gratis y sin riesgo",
  },

  solve: "Resolver",
  safeAnswer: "Tu respuesta: fallar es gratis",
  timedAnswer: (seconds) => `Tu respuesta: un intento${seconds ? `, en ${seconds} segundos` : ""}`,
  free: "gratis",
  vowelPrice: (price) => `Compra vocal por ${dollars(price)}`,
  vowelTooDear: (price, held) => `Vocal: ${dollars(price)}. Tienes ${dollars(held)}`,

  bankrupt: {
    loss: (sides, seat, amount) =>
      amount > 0
        ? `${does(sides, seat, "pierde")} ${dollars(amount)}`
        : `${does(sides, seat, "no tenía")} nada que perder`,
  },
  bonus: {
    given: "De regalo",
    picks: "Elegidas",
    consonant: "una consonante por elegir",
    vowel: "una vocal por elegir",
    opening: "Y en el sobre…",
    won: (sides, seat, banked) => `${does(sides, seat, "cobra")} ${dollars(banked)}`,
    raised: (held, banked) => `De ${dollars(held)} sube al mínimo: ${dollars(banked)}.`,
    lost: "Se lo queda Marram",
  },

  payout: {
    banked: (part, raised) =>
      raised ? "al banco: el mínimo garantizado" : `al banco por resolver ${parts[part]}`,
    lost: "de la ronda, perdidos",
  },
  bestMoment: (moment) => `Lo mejor: ${dollars(moment.dollars)} en ${parts[moment.phase]}`,
  consoled: "Un consuelo, que no cambia los puestos",
};
