/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight.js" */

import { wasSkipped } from "../words/view.js";
import { counted } from "./counting.js";
import { text as common, does, lit, names } from "./words.js";

/** @param {number} count */
const pearls = (count) => counted(count, "perla");
/** @param {number} count */
const drops = (count) => counted(count, "gota");

const spokes = { squall: "Borrasca", drift: "Deriva", spyglass: "Catalejo", high_tide: "Pleamar" };

const phases = {
  voting: "Votación",
  lookout: "Guardia",
  round: "Ronda",
  regatta: "Regata",
  tiebreak: "Desempate",
  lighthouse: "Faro",
  over: "Resultados",
};

const deeds = {
  lookout: "una buena guardia",
  letter: "una letra",
  high_tide: "una pleamar",
  spyglass: "el catalejo",
  solve: "resolver la ronda",
  half_catch: "media red",
  bottle: "una botella acertada",
  regatta_letter: "una letra en la regata",
  regatta_answer: "resolver la regata",
  lighthouse: "resolver el faro",
};

const OBVIOUS = "Obvio, en cuanto alguien lo dice.";

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    too_many_parts: ({ lookouts, rounds, regattas }) =>
      `Una partida tiene como mucho ${lookouts} guardias, ${rounds} rondas y ${regattas} regatas.`,
    no_parts: "Una partida necesita al menos una parte.",
    spy_first: "Tienes el catalejo. Elige un farol apagado, responde o pasa.",
    no_letters_left: ({ most }) =>
      `Con tanta gente, son ${most} letras por turno. Responde o pasa.`,
    not_enough_pearls: (params) =>
      `Una vocal cuesta ${pearls(params.price)}, y en tu red hay ${params.catch}.`,
    not_dark: "Apunta el catalejo a un farol apagado.",
    own_turn: "Es tu turno: puedes responder sin más. Las botellas son para los demás.",
    already_sealed: "Ya sellaste tu botella en este enigma.",
    already_acted: "Ya jugaste esta manga. Enseguida viene otra.",
    already_answered: "Ya respondiste. Los demás siguen pensando.",
    not_enough_oil: ({ letter, price, oil }) =>
      `No te alcanza el aceite: la ${letter} cuesta ${price} y tienes ${oil}.`,
    keeper_has_finished: "En el faro ya terminaron. Solo quedan las botellas.",
  },

  lesson: {
    ropes: ["L_C_S D_L", "M_E_L_"],
    lookout: {
      title: "Lee los faroles",
      line: "Cada uno esconde una letra. En la guardia se encienden solos: toca la campana cuando sepas la frase, no antes.",
    },
    open: {
      title: "Lee los faroles",
      line: "Cada uno esconde una letra y se encienden solos. Todos dan una respuesta secreta: cuanto antes, más paga.",
    },
    regatta: {
      title: "Todos a la vez",
      line: "En la regata, elige una letra o responde, en secreto. Se encienden las favoritas. Gana el cofre más lleno.",
    },
    round: {
      title: "Gira y pide",
      line: "Pide una consonante: cada farol paga lo que marque el timón. Las vocales cuestan perlas. Yo no hago las reglas.",
    },
    bottle: {
      title: "Responde o embotella",
      line: "Acierta en tu turno y te llevas tu red y la poza. ¿No te toca? Sella tu respuesta en una botella y disimula.",
    },
    finale: {
      title: "Llena tu cofre",
      line: "Al final, una regata con todos a la vez. El cofre más lleno gana y cuida el faro. Es casi todo escaleras.",
    },
    lighthouse: {
      title: "Por último, el faro",
      line: "Quien lo cuida juega una frase más y quema aceite por cada letra. Es casi todo escaleras.",
    },
  },

  advice: {
    ring: "¿Sabes la frase? Toca y escríbela. Cuanto antes, más paga.",
    open: "Todos responden, una vez y en secreto. Cuanto antes, más paga.",
    answered: "Ya está. Pon cara de misterio.",
    tiebreak: (players) => `Un empate, qué desorden. Se juegan el faro: ${players}.`,
    lastLetter: "Con tanta gente, son dos letras por turno. Te queda una.",
    lastWord: "Esa era tu ración de letras. Responde o pasa.",
    call: (value) => `${pearls(value)} por farol. Pide una consonante.`,
    highTide: (pool) =>
      `¡Pleamar! Pide una consonante${pool > 0 ? `: si está, sumas ${pool} de la poza` : ". La poza, ay, está vacía"}.`,
    spy: "El catalejo. Elige un farol apagado y yo lo enciendo.",
    theirTurnSeal: (name) => `${name} lleva el timón. ¿Ya la sabes? Sella una botella.`,
    theirTurnSealed: (name) => `${name} lleva el timón. Tu botella se abre al acabar la ronda.`,
    theirCall: (name, value) => `${name} busca consonante, a ${pearls(value)} el farol.`,
    theirHighTide: (name, pool) =>
      pool > 0
        ? `Pleamar. Una buena consonante y ${name} se lleva la poza.`
        : `Pleamar para ${name}, con la poza vacía.`,
    theirSpy: (name) => `${name} tiene el catalejo y busca un farol.`,
    pick: "Elige una letra en secreto o responde. Las vocales no pagan.",
    pickAfterMiss: "No era esa. Elige una letra o prueba otra respuesta.",
    picking: (players) => `Jugadas secretas. Esperamos a ${players || "la marea"}.`,
    keep: (won) =>
      `${won ? "¡Ganaste! Una frase de propina" : "Cuidas el faro. Última frase"}: las letras gastan aceite, responder es gratis.`,
    keepDry: "No hay más letras. Prueba cuantas veces quieras.",
    keeping: (sides, seat, won) =>
      `${won ? does(sides, seat, "gana y cuida", "ganan y cuidan") : does(sides, seat, "cuida")} el faro. Una última frase.`,
    keepingSeal: (sides, seat, won, prize) =>
      `${won ? does(sides, seat, "gana") : `${does(sides, seat, "cuida")} el faro`}. Si aciertas, aún te llevas hasta ${pearls(prize)}.`,
    lastBottles: (solved, maySeal) =>
      `${solved ? "En el faro la tienen." : "En el faro terminaron."} ${maySeal ? "Último aviso para tu botella." : "Esperamos las últimas botellas."}`,
    solved: `Ahí está. ${OBVIOUS}`,
    unsolved: "Nadie la sabía. No volveré a mencionarlo.",
    afterRound: (solved, shown) =>
      `${solved ? OBVIOUS : common.advice.unsolved(shown)} ${shown.game.round === shown.game.rounds ? "Ahora, la regata: todos a la vez." : "Volvemos a la campana."}`,
    afterPuzzle: (solved, shown) =>
      `${solved ? OBVIOUS : common.advice.unsolved(shown)} ${common.advice.toCome(shown.game)}`,
    afterRegatta: "Fin de la regata. Veamos qué cofre pesa más.",
    afterLighthouse: (solved) =>
      `${solved ? "El faro alumbra." : "Los barcos se las arreglarán."} Ahora, a contar perlas.`,
    keeperLeft: "El faro se quedó sin nadie, así que se acabó.",
  },

  events: {
    hung: ({ phase, round, category }) =>
      `${text.banner(phase, round)}. La categoría es ${category}.`,
    spun: ({ seat, spoke }, name) =>
      `${name(seat)} saca ${spoke.kind === "pearls" ? spoke.value : spokes[spoke.kind]}.`,
    washed_away: (event) =>
      event.pearls > 0
        ? `Bollard se lleva ${pearls(event.pearls)} a la poza.`
        : "No había más que perder que el turno.",
    drifted: () => "Se acaba el turno, pero su próxima vocal es gratis.",
    called: (event, name) =>
      `${name(event.seat)} pide la ${event.letter}: ${lit(event.lanterns)}${event.pearls > 0 ? `, ${pearls(event.pearls)}` : ""}.`,
    vowel_bought: ({ seat, letter, lanterns, price }, name) =>
      `${name(seat)} ${price > 0 ? `paga ${pearls(price)} por` : "se lleva gratis"} la ${letter}: ${lit(lanterns)}.`,
    spied: (event, name) =>
      `${name(event.seat)} avista la ${event.letter}: ${lit(event.lanterns)}, ${pearls(event.pearls)}.`,
    pool_taken: (event) =>
      event.pearls > 0 ? `La marea trae ${event.pearls} más.` : "La poza estaba vacía.",
    pool_rose: (event) => `La poza suma ${event.pearls}.`,
    sealed: ({ seat }, name) => `${name(seat)} sella una botella.`,
    acted: ({ seat }, name, { game }) =>
      `${name(seat)} ya ${game.phase === "lookout" ? "respondió" : "eligió"}.`,
    beat_ended: ({ result }, _, { sides: { name, inSentence } }) => [
      `Fin de la manga ${result.beat}.`,
      ...result.letters.map(
        ({ letter, lanterns, pickers, pearls_each }) =>
          `La ${letter}, ${lit(lanterns)}${pearls_each > 0 ? `: ${pearls(pearls_each)}${new Set(pickers.map(name)).size > 1 ? " por cabeza" : ""} para ${names(pickers, inSentence)}` : ""}.`,
      ),
      ...(result.wrong.length > 0 ? [text.beat.note(result, inSentence)] : []),
    ],
    oil_spent: (event, name) =>
      `${name(event.seat)} quema ${drops(event.drops)} en la ${event.letter}: ${lit(event.lanterns)}.`,
    keeper_solved: ({ seat }, name) => `¡${name(seat)} da con la respuesta!`,
    revealed: ({ phase, phrase, outcome }, _, { sides, events }) => [
      ...(phase === "round" && outcome.solvers.length === 0 && !wasSkipped(events)
        ? [common.payout.abandoned]
        : []),
      `Era «${phrase}». ${text.payout.verdict(outcome) ?? common.payout.title(outcome.solvers, sides.inSentence)}`,
      ...outcome.payments.map(
        (paid) =>
          `${does(sides, paid.seat, "gana")} ${pearls(paid.pearls)} por ${deeds[paid.deed]}.`,
      ),
      ...outcome.bottles
        .filter(({ right }) => !right)
        .map(({ seat }) => `La botella de ${sides.inSentence(seat)} falló.`),
    ],
  },

  howToPlay: [
    {
      heading: "La idea",
      lines: [
        "Una frase cuelga sobre el puerto en faroles apagados. Enciéndelos, adivínala y acaba con más perlas que nadie.",
        "Las perlas de tu cofre están a salvo. Las de tu red son de esta ronda y aún pueden perderse.",
      ],
    },
    {
      heading: "Guardia",
      lines: [
        "Los faroles se encienden solos. Toca la campana cuando sepas la frase y escríbela.",
        "Si aciertas: 5 perlas, una más por cada farol apagado y el primer turno. Si fallas, quedas fuera de esta guardia.",
        "En una guardia abierta no hay campana. Todos dan una respuesta secreta y cada acierto cobra.",
      ],
    },
    {
      heading: "Ronda",
      lines: [
        "Gira y pide una consonante. Cada farol que encienda suma a tu red el número del timón, y sigues tú. Si fallas, pasa el turno.",
        "Las vocales se pagan con tu red. Empiezan en 2 perlas y suben cada vez. Lo pagado va a la poza.",
        "Acierta y guardas en el cofre tu red, la poza y 10 más. Los demás guardan media red.",
        "¿No te toca? Sella tu respuesta en una botella, una vez por ronda. Si aciertas, ganas una perla por cada farol que seguía apagado, hasta 15.",
      ],
    },
    {
      heading: "En el timón",
      lines: [
        "Pleamar vale 4 y, si la letra está, te llevas también la poza.",
        "Catalejo enciende el farol que elijas y todos los de la misma letra.",
        "Borrasca acaba tu turno, y media red va a la poza.",
        "Deriva acaba tu turno, pero tu próxima vocal es gratis.",
      ],
    },
    {
      heading: "Regata",
      lines: [
        "Todos juegan a la vez. En cada manga, elige una letra o prueba una respuesta, en secreto.",
        "Se encienden las cuatro letras más elegidas. Las consonantes pagan, y el doble si nadie más las eligió. Acertar es lo que más paga, y acaba la regata.",
      ],
    },
    {
      heading: "Faro",
      lines: [
        "Quien tiene el cofre más lleno gana y juega una última frase con 12 gotas de aceite. Las letras comunes queman más.",
        "Los demás pueden sellar una botella para decidir los otros puestos.",
        "Si el anfitrión elige quién cuida el faro, nadie gana hasta contar las perlas.",
      ],
    },
    {
      heading: "Con teclado",
      lines: [
        "Espacio toca la campana. Escribe una letra para pedirla o comprarla. Tab llega a todo lo demás.",
      ],
    },
  ],

  spokes,
  legend: {
    high_tide: "Gana la poza",
    spyglass: "Enciende un farol",
    squall: "Pierde mitad y turno",
    drift: "Vocal gratis, sin turno",
  },
  spyglass: { previous: "Farol anterior", light: "Encender este", next: "Farol siguiente" },
  drops,

  phases,
  phase(game, numbered) {
    const { phase, step, round, rounds, regatta } = game;
    if (regatta && step !== "reveal") {
      const beat = `manga ${regatta.beat} de ${regatta.beats}`;
      return numbered ? `Enigma ${game.puzzle} de ${game.puzzles} · ${beat}` : `Regata · ${beat}`;
    }
    if (numbered && step && phase !== "tiebreak") return common.numbered(phases[phase], game);
    return phase === "lookout" || phase === "round"
      ? `${phases[phase]} ${round} de ${rounds}`
      : phases[phase];
  },
  race: "guardia",
  over: "Perlas contadas",
  banner: (phase, round) => (phase === "round" ? `Ronda ${round}` : phases[phase]),

  catch: "Red",
  chest: "Cofre",
  stakes: { pool: "Poza", oil: "Aceite", prize: "Premio" },
  marks: {
    sealed: "selló una botella",
    acted: "ya eligió",
    answered: "ya respondió",
    free_vowel: "tiene una vocal gratis",
  },
  gain: (count) => common.change(count, String),
  missesLeft: (tries, racers) =>
    racers > tries ? `${counted(tries, "intento")} más en total` : "Un intento por cabeza",

  vowelPrice: (price) => `Vocales a ${price}`,
  freeVowel: "Una vocal gratis",
  openAnswer: (prize) => `Tu respuesta: un intento, por ${pearls(prize)}`,
  bottle: {
    open: "Responder en una botella",
    label: (prize) => `Respuesta secreta: un intento, hasta ${pearls(prize)}`,
    send: "Sellar",
  },

  beat: {
    first: "Todos a la vez",
    last: (beat) => `Elegidas en la manga ${beat}`,
    rules: (multiplier) =>
      `Se encienden las cuatro más elegidas. Una consonante paga ${pearls(2 * multiplier)} por farol si solo la eliges tú; si no, ${multiplier}.`,
    lit: (count) => `×${count}`,
    note({ wrong, letters }, nameOf) {
      if (wrong.length > 0) return `Fallo de ${names(wrong, nameOf)}.`;
      return letters.length > 0 ? "" : "Nadie eligió letra.";
    },
    teams: (count) => `${count} equipos`,
    ownPick: "Tu letra secreta",
    ownAnswer: "Respuesta enviada. Se juzga al acabar la manga.",
    ownMove: "Jugada enviada.",
  },
  lighthouse: { theRest: "las demás", prize: (prize) => `Resolver ahora paga ${pearls(prize)}` },
  payout: {
    everyone: "¡Acertaron todos!",
    verdict({ solvers, bottles }) {
      const right = bottles.filter((bottle) => bottle.right).length;
      if (solvers.length > 0 || right === 0) return undefined;
      return right === 1 ? "Solo acertó una botella." : "Solo acertaron las botellas.";
    },
    reason(deed, share) {
      if (share !== null) return `${share} por ${deeds[deed]}`;
      return deed === "solve" ? "red + poza + premio" : deeds[deed];
    },
    unpaidBottle: (right) => (right ? "botella acertada, sin premio" : "botella fallida"),
  },
  bestMoment: (moment) =>
    moment ? `Lo mejor: ${pearls(moment.pearls)} por ${deeds[moment.deed]}` : "Vino por la brisa",
};
