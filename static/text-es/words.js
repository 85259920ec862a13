/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words.js" */

import { counted, either, inRow, listed, number, plural } from "./counting.js";

/** @import { SeatId } from "../wire.js" */
/** @import { NameOf } from "../words/contract.js" */
/** @import { Sides } from "../words/sides.js" */

/** @param {number} count */
export const lit = (count) => (count === 0 ? "ningún farol" : counted(count, "farol", "faroles"));

/**
 * A team is named once, however many of its seats there are.
 * @type {(seats: SeatId[], nameOf: NameOf, most?: number) => string}
 */
export function names(seats, nameOf, most = 2) {
  const all = [...new Set(seats.map(nameOf))];
  if (all.length <= most) return listed(all);
  return most === 1 ? `${seats.length} jugadores` : `${all[0]} y ${all.length - 1} más`;
}

/**
 * A side and its verb: "Ana gana", but "Los Erizos ganan".
 * @type {(sides: Sides, seat: SeatId, one: string, many?: string) => string}
 */
export const does = (sides, seat, one, many = `${one}n`) =>
  sides.areTeams ? `Los ${sides.name(seat)} ${many}` : `${sides.name(seat)} ${one}`;

/** @param {string | null} host Null on the host's own device. */
const closing = (host) =>
  host === null ? "Cierra la votación cuando acaben." : `${host} cierra la votación.`;

const NO_VOTE = "Una sola categoría: no se vota.";
const KEY_STATES = { lit: "encendida", missed: "no está en la frase", picked: "elegida" };

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    unknown_category: "Esa categoría no está en la lista. Puedes sugerirla.",
    already_voted: "Ya votaste por esa.",
    no_votes_left: ({ votes }) => `Ya usaste tus ${votes} votos. Retira uno para cambiarlo.`,
    not_voted: "Ahí no tienes voto que retirar.",
    bad_suggestion: ({ longest }) => `Una sugerencia tiene de 1 a ${longest} caracteres.`,
    no_suggestions_left: ({ suggestions }) => `Ya hiciste tus ${suggestions} sugerencias.`,
    suggestions_off: "El anfitrión desactivó las sugerencias.",
    not_a_suggestion: "Solo se pueden borrar las sugerencias.",
    only_the_host_closes: "Solo el anfitrión cierra la votación.",
    nothing_held: "No hay ninguna frase terminada que retirar.",
    no_puzzle_up: "No hay ningún enigma en juego.",
    target_not_playing: ({ name }) => `${name} no juega esta partida.`,
    score_out_of_range: ({ name, score, most }) =>
      `${name} tiene ${number(score)}, y debe quedar entre 0 y ${number(most)}.`,
    no_correction: "Corregir 0 no cambia nada.",
    too_few_puzzles: ({ needed, left }) =>
      `Este juego necesita ${counted(needed, "enigma")} sin usar, y la sala tiene ${left}. El anfitrión puede añadir un paquete, quitar rondas o recuperar los usados.`,
    answer_too_long: ({ longest }) => `Una respuesta tiene como mucho ${longest} caracteres.`,
    wrong_length: ({ expected, given }) =>
      `No encaja: la frase tiene ${counted(expected, "letra")}, y tu respuesta, ${given}.`,
    wrong_letter: ({ shown, given }) =>
      `No encaja: pusiste ${given} donde un farol dice ${shown}. ¿Una errata?`,
    missing_sign: ({ sign, spelt }) =>
      `No encaja: la frase lleva ${sign}. Escribe eso o «${spelt}».`,
    out: "Este ya lo fallaste. Vuelves en el próximo enigma.",
    not_contending: "El desempate es solo para quienes empatan en cabeza.",
    ring_first: "Primero toca la campana.",
    already_rang: "Ya tocaste.",
    bell_undecided: "Un momento: la campana está decidiendo quién tocó antes.",
    bell_taken: ({ name }) => `${name} llegó antes a la campana.`,
    rounds_out_of_range: ({ least, most }) => `Una partida tiene de ${least} a ${most} rondas.`,
    timer_out_of_range: ({ least, most }) => `El tiempo va de ${least} a ${most} segundos.`,
    not_the_spinner: ({ name }) =>
      `${name} gira por tu equipo. Puedes sugerir una letra o responder.`,
    nobody_to_suggest_to: "Puedes sugerir una letra mientras elige alguien de tu equipo.",
    benched: "Un bot solo juega por su equipo si no hay nadie más.",
    not_a_letter: ({ first, last }) => `Elige una letra de la ${first} a la ${last}.`,
    already_called: ({ letter }) => `La ${letter} ya salió. Prueba otra.`,
    not_a_consonant: ({ letter }) =>
      `La ${letter} es vocal, y las vocales se compran. Pide una consonante.`,
    not_a_vowel: ({ letter, vowels }) => `La ${letter} no es vocal. Elige ${either([...vowels])}.`,
    spin_first: "Primero gira el timón.",
    call_first: "Ya giraste. Pide una consonante, responde o pasa.",
    no_consonants_left: "Solo quedan vocales, así que el timón descansa.",
    no_vowels_left: "No quedan vocales apagadas.",
  },

  advice: {
    to: (name, line) => `¡${name}! ${line}`,
    anyHost: "El anfitrión",
    watchingVote: (host) => `Están votando. ${closing(host)}`,
    voting: (host) => `A votar en los teléfonos. ${closing(host)}`,
    vote: (left, host) =>
      `${left > 0 ? `Toca lo que te guste: tienes ${counted(left, "voto")}.` : "Sin votos. Toca uno para retirarlo."} ${closing(host)}`,
    teaching: "Primero, las reglas. Seré breve.",
    teachingHost: `${NO_VOTE} Empezamos cuando leas esto.`,
    noVote: (host) => `${NO_VOTE} ${host === null ? "Tú das" : `${host} da`} la salida.`,
    readers: (players) => `${NO_VOTE} Da tiempo a ${players} para leer las reglas y empieza.`,
    ranking: (leaders, sides) =>
      leaders.length > 1
        ? `Empate en cabeza: ${names(leaders, sides.inSentence)}. Qué desorden.`
        : `${does(sides, leaders[0], "va")} en cabeza. Yo solo llevo la cuenta.`,
    held: (host) =>
      host === null
        ? "Ahí está. Toca Seguir cuando estén todos."
        : `Ahí está. ${host} dirá cuándo seguimos.`,
    toCome: ({ puzzle, puzzles }) =>
      puzzle < puzzles
        ? `${counted(puzzles - puzzle, "enigma")} por delante.`
        : "Ese era el último.",
    paused: "En pausa. Sin prisa.",
    covered: "En pausa. He tapado los faroles, naturalmente.",
    unsolved: ({ game, playedOut }) =>
      playedOut && ["round", "speed"].includes(game.phase)
        ? "Se abandona: demasiados turnos sin pedir letra."
        : "Esa queda sin resolver.",
    ring: "¿Sabes la frase? Toca la campana y escríbela.",
    lighting: "Los faroles se encienden solos. Quien la sepa, que toque.",
    ringing: "Una campanada. Veamos de quién.",
    out: "Esta ya no es tuya. Pon cara de saberla y espera.",
    yourBell: "Campana tuya. Escribe la frase entera, y con brío.",
    theirBell: (name) => `${name} tocó primero y escribe con mucho aplomo.`,
    choose: "Te toca. Gira, compra una vocal o responde si la sabes.",
    spinOrAnswer: "Te toca. Gira el timón o responde si la sabes.",
    onlyVowels: "Solo quedan vocales. Compra una o responde.",
    onlyAnswer: "Ya no hay por qué girar. Responde o pasa.",
    yourSpin: "Vueltas y vueltas. Mirarlo fijo no ayuda.",
    theirTurn: (name) => `${name} lleva el timón. Esperamos.`,
    theirSpin: (name) => `${name} gira. Abran paso.`,
    starter: (name) => `${name} empieza al timón. Ya viene la próxima frase.`,
    revealed: "Ahí está.",
    endings: {
      played_out: (winner) => `La noche es para ${winner}. Ya lo sospechaba.`,
      too_few_players: () => "No queda gente para seguir. Así iba la cosa.",
      out_of_puzzles: () => "Se acabaron las frases. Así iba la cosa.",
    },
  },

  // Each game's `race` is a feminine noun.
  events: (race, format) => ({
    voted: ({ seat, category }, name) => `${name(seat)} vota por ${category}.`,
    unvoted: ({ seat, category }, name) => `${name(seat)} retira su voto por ${category}.`,
    suggested({ seat, category, existing, has_puzzles }, name) {
      const said = `${name(seat)} sugiere «${category}»`;
      if (!has_puzzles) return `${said}. No hay enigmas de eso, así que se descarta.`;
      return existing ? `${said}, que ya está en la lista.` : `${said}.`;
    },
    voting_closed: ({ chosen, passed_over }) => [
      chosen.length > 0
        ? `Lo más votado: ${listed(chosen.slice(0, 4))}.`
        : "Puede salir cualquier categoría.",
      ...(passed_over.length > 0 ? [`Fuera, por no tener enigmas: ${listed(passed_over)}.`] : []),
    ],
    dealt_in: ({ seat }, name) => `${name(seat)} entra en juego.`,
    rang: ({ seat }, name) => `${name(seat)} toca la campana.`,
    bell_won: ({ seat }, name) => `La campana es de ${name(seat)}.`,
    out: ({ seat }, _, { sides }) => `${does(sides, seat, "queda")} fuera de esta ${race}.`,
    turn_began: ({ seat }, name) => `Le toca a ${name(seat)}.`,
    no_consonants_left: () => "No quedan consonantes apagadas: el timón descansa.",
    no_vowels_left: () => "No quedan vocales apagadas.",
    wrong_answer({ seat, text }, name, { events }) {
      if (text !== null) return `${name(seat)} prueba con «${text}». No es.`;
      const ruled = events.some((event) => event.kind === "said_aloud" && event.seat === seat);
      return ruled ? [] : `${name(seat)} prueba una respuesta. No es.`;
    },
    said_aloud: ({ seat, right }, _, { sides }) =>
      `${does(sides, seat, "responde")} en voz alta: ${right ? "acierto" : "fallo"}, dice el anfitrión.`,
    score_adjusted: ({ seat, by }, _, { sides }) =>
      `El anfitrión corrige: ${text.change(by, format)} para ${sides.inSentence(seat)}.`,
    puzzle_skipped: () => "El anfitrión salta este enigma.",
    suggestion_deleted: () => "El anfitrión borra una sugerencia.",
    spinner_changed: ({ seat }, name, { sides }) =>
      `${name(seat)} elige ahora por ${sides.inSentence(seat)}.`,
    passed: ({ seat }, name) => `${name(seat)} pasa.`,
    timed_out: ({ seat }, name) => `${name(seat)} se queda sin tiempo.`,
    turn_skipped: ({ seat }, name) => (seat === null ? [] : `Se salta el turno de ${name(seat)}.`),
    lot_drawn: ({ seat }, _, { sides }) => `El sorteo elige a ${sides.inSentence(seat)}.`,
    game_over: ({ winners }, _, { sides }) =>
      winners.length > 0
        ? `La partida es para ${names(winners, sides.inSentence)}.`
        : "Fin de la partida.",
  }),

  settings: {
    language: "Idioma de los enigmas",
    onlyOwn: "No hay enigmas incluidos en este idioma: se juega con los tuyos.",
    difficulty: "Dificultad",
    difficulties: { any: "Todas", easy: "Fácil", medium: "Media", hard: "Difícil" },
    rounds: "Rondas",
    timer: "Tiempo por jugada",
    seconds: (seconds) => `${seconds} s`,
  },
  supplied: "Paquete del anfitrión",
  seesAnswers: "Quien presenta ve las respuestas",
  numbered: (part, { puzzle, puzzles }) => `${part} · enigma ${puzzle} de ${puzzles}`,
  yourTurn: "Te toca",
  yourTeam: "Tu equipo",
  desk: "Mesa de mando",
  deskInPause: "Mando",
  ruling: (right) => (right ? "Dada por buena" : "Dada por mala"),
  skipped: "Saltado",
  notLoaded: "Parte de la página no se cargó. Reintentar",

  phrase: "La frase",
  covered: "Tapada durante la pausa",
  reading(words) {
    if (words.length === 0) return "";
    const spelt = words.map((word, index) => {
      const letters = word.map(({ character, dark }) => (dark ? "apagado" : character));
      if (word.every(({ dark }) => dark))
        return `Palabra ${index + 1}: ${counted(word.length, "apagado")}.`;
      return `Palabra ${index + 1}: ${letters.join(letters.includes("apagado") ? ", " : "")}.`;
    });
    return `${counted(words.length, "palabra")}. ${spelt.join(" ")}`;
  },
  lantern: (word, letter) => `Palabra ${word}, farol ${letter}`,
  called: "Pedidas",
  calledReading: (letters) => `Letras pedidas: ${inRow(letters)}.`,
  wrongAnswers: "Fallos",

  outOf: (players) => `de ${players}`,
  change: (amount, format) => (amount < 0 ? `−${format(-amount)}` : `+${format(amount)}`),
  dealtInSoon: (race) => `Entras en la próxima ${race}.`,
  dealtInIfAny: (race) => `Entras si hay otra ${race} o ronda.`,
  dealtInNextGame: "Juegas en la próxima partida.",
  playingAs: "Juegas como",
  marks: {
    voted: "ya votó",
    rang: "tocó",
    out: (race) => `fuera de esta ${race}`,
    finalist: "jugará la final",
    waiting: "En espera",
  },

  opening: {
    phase: "Antes de empezar",
    ropes: ["TODOS A BORDO"],
    toVote: "A votar",
    begin: "Empezar",
    done: "Listo",
  },
  lesson: {
    title: "Así se juega",
    next: "Seguir",
    skip: "Saltar",
    again: "Repetir la lección",
    card: (card, cards) => `Tarjeta ${card} de ${cards}`,
  },
  scoreboard: { title: "Así vamos", rose: "sube" },
  ballot: {
    title: "Elige las categorías",
    categories: "Categorías",
    suggestLabel: "Otra categoría",
    suggest: "Añadir",
    close: "Cerrar la votación",
    turnout: (waiting, nameOf) =>
      waiting.length > 0 ? `Sin votar: ${names(waiting, nameOf, 3)}` : "Ya votaron todos.",
    votes: (count) => `, ${counted(count, "voto")}`,
    note({ has_puzzles, supplied, suggested_by }, nameOf) {
      if (!has_puzzles) return "Sin enigmas: se descarta";
      if (supplied) return text.supplied;
      return suggested_by === null ? "" : `de ${nameOf(suggested_by)}`;
    },
  },
  bell: {
    ring: "Tocar",
    out: "Fuera",
    key: "Espacio",
    shared: (name, words) => `${words}: ${name}`,
    waiting: "¿Quién tocará?",
  },

  spin: "Girar",
  pass: "Pasar",
  giveUp: "Me rindo",
  back: "Volver",
  letters: "Letras",
  key(letter, state, price, backers) {
    if (state !== "fresh") return `${letter}, ${KEY_STATES[state]}`;
    return [letter, price, backers && `sugerida por ${backers}`].filter(Boolean).join(", ");
  },
  answer: {
    open: "Resolver",
    label: "Tu respuesta",
    darkLabel: "Tu respuesta: bastan las letras apagadas",
    send: "Enviar",
  },

  payout: {
    title: (solvers, nameOf) =>
      solvers.length > 0 ? `¡Acierto de ${names(solvers, nameOf)}!` : "Nadie acertó.",
    abandoned: "Pasaron demasiados turnos sin pedir letra, así que se abandona.",
    ownTitle: "¡Acertaste!",
    more: (count) => `${plural(count, "Cobra", "Cobran")} ${count} más.`,
    nothing: "Esta vez no cobra nadie.",
  },
};
