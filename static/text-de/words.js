/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words.js" */

/** @import { SeatId } from "../wire.js" */
/** @import { NameOf } from "../words/contract.js" */
/** @import { Sides } from "../words/sides.js" */

import { counted, either, inRow, listed, number, plural } from "./counting.js";

/** @param {number} count */
export const lit = (count) =>
  count === 0 ? "keine Laterne" : counted(count, "Laterne", "Laternen");

/**
 * Nominative or accusative. A team is named once, however many of its seats there are.
 * @type {(seats: SeatId[], nameOf: NameOf, most?: number) => string}
 */
export function names(seats, nameOf, most = 2) {
  const all = [...new Set(seats.map(nameOf))];
  if (all.length <= most) return listed(all);
  return most === 1 ? `${seats.length} Personen` : `${all[0]} und ${all.length - 1} weitere`;
}

/**
 * A side and its verb: "Ann führt", but "Die Robben führen".
 * @type {(sides: Sides, seat: SeatId, one: string, many?: string) => string}
 */
export const does = (sides, seat, one, many = one.replace(/t$/, "en")) =>
  sides.areTeams ? `Die ${sides.name(seat)} ${many}` : `${sides.name(seat)} ${one}`;

/** @param {string | null} host Null on the host's own device. */
const closing = (host) =>
  host === null ? "Beende die Wahl, wenn alle fertig sind." : `${host} beendet die Wahl.`;
/** @param {number} count */
const votes = (count) => counted(count, "Stimme", "Stimmen");

const KEY_STATES = { lit: "leuchtet", missed: "kommt nicht vor", picked: "gewählt" };

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    unknown_category: "Die Kategorie steht nicht zur Wahl. Schlag sie doch vor.",
    already_voted: "Dafür hast du schon gestimmt.",
    no_votes_left: ({ votes }) => `Alle ${votes} Stimmen sind vergeben. Nimm erst eine zurück.`,
    not_voted: "Dafür hast du nicht gestimmt.",
    bad_suggestion: ({ longest }) => `Ein Vorschlag hat 1 bis ${longest} Zeichen.`,
    no_suggestions_left: ({ suggestions }) => `Deine ${suggestions} Vorschläge sind verbraucht.`,
    suggestions_off: "Der Host hat Vorschläge ausgeschaltet.",
    not_a_suggestion: "Nur Vorschläge lassen sich löschen.",
    only_the_host_closes: "Nur der Host kann die Wahl beenden.",
    nothing_held: "„Weiter“ geht erst, wenn eine Lösung hängt.",
    no_puzzle_up: "Gerade läuft kein Rätsel.",
    target_not_playing: ({ name }) => `${name} spielt nicht mit.`,
    score_out_of_range: ({ name, score, most }) =>
      `${name} hat ${number(score)}. Erlaubt ist 0 bis ${number(most)}.`,
    no_correction: "Eine Korrektur um 0 ändert nichts.",
    too_few_puzzles: ({ needed, left }) =>
      `Das Spiel braucht ${counted(needed, "frisches", "frische")} Rätsel, der Raum hat ${left}. Der Host kann in der Lobby ein Paket hinzufügen, Runden streichen oder gespielte Rätsel zurückholen.`,
    answer_too_long: ({ longest }) => `Eine Antwort hat höchstens ${longest} Zeichen.`,
    wrong_length: ({ expected, given }) =>
      `Passt nicht: Die Lösung hat ${counted(expected, "Buchstaben", "Buchstaben")}, deine Antwort ${given}.`,
    wrong_letter: ({ shown, given }) =>
      `Passt nicht: Bei dir steht ${given}, wo ${shown} leuchtet. Vertippt?`,
    missing_sign: ({ sign, spelt }) =>
      `Passt nicht: In der Lösung steht ${sign}. Tipp das oder ${spelt}.`,
    out: "Hier bist du raus. Beim nächsten Rätsel bist du wieder dabei.",
    not_contending: "Ins Stechen kommt nur, wer vorn gleichauf liegt.",
    ring_first: "Erst läuten.",
    already_rang: "Du hast schon geläutet.",
    bell_undecided: "Moment: Die Glocke überlegt noch, wer schneller war.",
    bell_taken: ({ name }) => `${name} war zuerst an der Glocke.`,
    rounds_out_of_range: ({ least, most }) => `Ein Spiel hat ${least} bis ${most} Runden.`,
    timer_out_of_range: ({ least, most }) => `Die Uhr läuft ${least} bis ${most} Sekunden.`,
    not_the_spinner: ({ name }) => `${name} dreht für euch. Schlag einen Buchstaben vor oder löse.`,
    nobody_to_suggest_to: "Vorschlagen geht nur, während jemand aus deinem Team wählt.",
    benched: "Ein Bot spielt nur, wenn sonst niemand vom Team da ist.",
    not_a_letter: ({ first, last }) => `Wähl einen Buchstaben von ${first} bis ${last}.`,
    already_called: ({ letter }) => `${letter} war schon dran. Nimm einen anderen.`,
    not_a_consonant: ({ letter }) =>
      `${letter} ist ein Vokal, und Vokale kosten. Nenn einen Konsonanten.`,
    not_a_vowel: ({ letter, vowels }) => `${letter} ist kein Vokal. Nimm ${either([...vowels])}.`,
    spin_first: "Erst drehen.",
    call_first: "Du hast gedreht. Nenn einen Konsonanten, löse oder passe.",
    no_consonants_left: "Nur noch Vokale sind dunkel, das Rad ruht.",
    no_vowels_left: "Kein Vokal ist mehr dunkel.",
  },

  advice: {
    to: (name, line) => `${name}! ${line}`,
    anyHost: "Der Host",
    watchingVote: (host) => `Es wird gewählt. ${closing(host)}`,
    voting: (host) => `Wählt auf euren Handys. ${host} beendet die Wahl.`,
    vote: (left, host) =>
      `${left > 0 ? `Was darf’s sein? Noch ${votes(left)}.` : "Alle Stimmen weg. Antippen holt eine zurück."} ${closing(host)}`,
    teaching: "Erst die Regeln. Ich fasse mich kurz.",
    teachingHost: "Eine Kategorie, also keine Wahl. Lies das, dann geht’s los.",
    noVote: (host) =>
      `Eine Kategorie, also keine Wahl. ${host === null ? "Du gibst" : `${host} gibt`} das Startzeichen.`,
    readers: (players) =>
      `Eine Kategorie, also keine Wahl. Warte kurz auf ${players}: Regeln wollen gelesen sein.`,
    ranking: (leaders, sides) =>
      leaders.length > 1
        ? `${names(leaders, sides.name)} liegen gleichauf. Wie unordentlich.`
        : `${does(sides, leaders[0], "führt")}. Ich zähle hier nur.`,
    held: (host) =>
      host === null
        ? "Da steht’s. Drück „Weiter“, wenn alle so weit sind."
        : `Da steht’s. ${host} sagt, wann es weitergeht.`,
    toCome: ({ puzzle, puzzles }) =>
      puzzle < puzzles ? `Noch ${puzzles - puzzle} Rätsel.` : "Das war das letzte.",
    paused: "Pause. Nur keine Eile.",
    covered: "Pause. Die Laternen habe ich natürlich verhängt.",
    unsolved: ({ game, playedOut }) =>
      playedOut && ["round", "speed"].includes(game.phase)
        ? "Abgebrochen: zu viele Züge ohne Buchstaben."
        : "Das bleibt ungelöst.",
    ring: "Du weißt es? Erst läuten, dann tippen.",
    lighting: "Die Laternen gehen von selbst an. Wer’s weiß, läutet.",
    ringing: "Es läutet. Mal sehen, bei wem.",
    out: "Hier bist du raus. Guck weise und warte.",
    yourBell: "Deine Glocke. Tipp die ganze Lösung, und zwar flott.",
    theirBell: (name) => `${name} hat zuerst geläutet und tippt sehr überzeugt.`,
    choose: "Du bist dran. Dreh, kauf einen Vokal oder löse.",
    spinOrAnswer: "Du bist dran. Dreh das Rad oder löse, wenn du kannst.",
    onlyVowels: "Nur Vokale sind noch dunkel. Kauf einen oder löse.",
    onlyAnswer: "Es hat sich ausgedreht. Löse oder passe.",
    yourSpin: "Es dreht sich. Anstarren hilft nicht.",
    theirTurn: (name) => `${name} steht am Rad. Wir warten.`,
    theirSpin: (name) => `${name} dreht. Bitte zurücktreten.`,
    starter: (name) => `${name} darf zuerst ans Rad. Gleich kommt das nächste Rätsel.`,
    revealed: "Da steht’s.",
    endings: {
      played_out: (winner) => `Der Abend geht an ${winner}. Ich ahnte es.`,
      too_few_players: () => "Wir sind zu wenige. So stand es zuletzt.",
      out_of_puzzles: () => "Die Rätsel sind alle. So stand es zuletzt.",
    },
  },

  events: (race, format) => ({
    voted: ({ seat, category }, name) => `${name(seat)} stimmt für „${category}“.`,
    unvoted: ({ seat, category }, name) =>
      `${name(seat)} nimmt die Stimme für „${category}“ zurück.`,
    suggested({ seat, category, existing, has_puzzles }, name) {
      const said = `${name(seat)} schlägt „${category}“ vor.`;
      if (!has_puzzles) return `${said} Dazu passt kein Rätsel, also entfällt es.`;
      return existing ? `${said} Das steht schon zur Wahl.` : said;
    },
    voting_closed: ({ chosen, passed_over }) => [
      chosen.length > 0 ? `Gewählt: ${listed(chosen.slice(0, 4))}.` : "Jede Kategorie kann kommen.",
      ...(passed_over.length > 0 ? [`Mangels Rätseln gestrichen: ${listed(passed_over)}.`] : []),
    ],
    dealt_in: ({ seat }, name) => `${name(seat)} steigt ein.`,
    rang: ({ seat }, name) => `${name(seat)} läutet.`,
    bell_won: ({ seat }, name) => `${name(seat)} hat die Glocke.`,
    out: ({ seat }, _, { sides }) => `${does(sides, seat, "ist", "sind")} bei diesem ${race} raus.`,
    turn_began: ({ seat }, name) => `${name(seat)} ist dran.`,
    no_consonants_left: () => "Kein Konsonant ist mehr dunkel, das Rad ruht.",
    no_vowels_left: () => "Kein Vokal ist mehr dunkel.",
    wrong_answer({ seat, text }, name, { events }) {
      if (text !== null) return `${name(seat)} versucht „${text}“. Falsch.`;
      const ruled = events.some((event) => event.kind === "said_aloud" && event.seat === seat);
      return ruled ? [] : `${name(seat)} versucht zu lösen. Falsch.`;
    },
    said_aloud: ({ seat, right }, _, { sides }) =>
      `${does(sides, seat, "löst")} per Zuruf: ${right ? "richtig" : "falsch"}, sagt der Host.`,
    score_adjusted: ({ seat, by }, _, { sides }) =>
      `Der Host korrigiert: ${text.change(by, format)} für ${sides.inSentence(seat)}.`,
    puzzle_skipped: () => "Der Host lässt dieses Rätsel aus.",
    suggestion_deleted: () => "Der Host streicht einen Vorschlag.",
    spinner_changed: ({ seat }, name, { sides }) =>
      `${name(seat)} wählt jetzt für ${sides.inSentence(seat)}.`,
    passed: ({ seat }, name) => `${name(seat)} passt.`,
    timed_out: ({ seat }, name) => `Die Zeit für ${name(seat)} ist um.`,
    turn_skipped: ({ seat }, name) => (seat === null ? [] : `${name(seat)} wird übersprungen.`),
    lot_drawn: ({ seat }, _, { sides }) => `Das Los fällt auf ${sides.inSentence(seat)}.`,
    game_over: ({ winners }, _, { sides }) =>
      winners.length > 0
        ? `Das Spiel geht an ${names(winners, sides.inSentence)}.`
        : "Das Spiel ist vorbei.",
  }),

  settings: {
    language: "Sprache der Rätsel",
    onlyOwn: "In dieser Sprache sind keine Rätsel eingebaut. Ihr spielt eure eigenen.",
    difficulty: "Schwierigkeit",
    difficulties: { any: "Alle", easy: "Leicht", medium: "Mittel", hard: "Schwer" },
    rounds: "Runden",
    timer: "Zeit pro Zug",
    seconds: (seconds) => `${seconds} s`,
  },
  supplied: "Vom Host mitgebracht",
  seesAnswers: "Moderation sieht Lösungen",
  numbered: (part, { puzzle, puzzles }) => `${part} · Rätsel ${puzzle} von ${puzzles}`,
  yourTurn: "Dein Zug",
  yourTeam: "Dein Team",
  desk: "Regiepult",
  deskInPause: "Pult",
  ruling: (right) => `Gilt als ${right ? "richtig" : "falsch"}`,
  skipped: "Ausgelassen",
  notLoaded: "Ein Teil der Seite fehlt. Noch mal laden",

  phrase: "Das Rätsel",
  covered: "In der Pause verhängt",
  reading(words) {
    if (words.length === 0) return "";
    const spelt = words.map((word, index) => {
      const letters = word.map(({ character, dark }) => (dark ? "dunkel" : character));
      if (word.every(({ dark }) => dark)) return `Wort ${index + 1}: ${word.length} dunkel.`;
      return `Wort ${index + 1}: ${letters.join(letters.includes("dunkel") ? ", " : "")}.`;
    });
    return `${counted(words.length, "Wort", "Wörter")}. ${spelt.join(" ")}`;
  },
  lantern: (word, letter) => `Wort ${word}, Laterne ${letter}`,
  called: "Genannt",
  calledReading: (letters) => `Bisher genannt: ${inRow(letters)}.`,
  wrongAnswers: "Falsche Antworten",

  outOf: (players) => `von ${players}`,
  change: (amount, format) => (amount < 0 ? `−${format(-amount)}` : `+${format(amount)}`),
  dealtInSoon: (race) => `Du steigst beim nächsten ${race} ein.`,
  dealtInIfAny: (race) => `Du steigst ein, falls noch ein ${race} oder eine Runde kommt.`,
  dealtInNextGame: "Im nächsten Spiel bist du dabei.",
  playingAs: "Du spielst als",
  marks: {
    voted: "hat gewählt",
    rang: "hat geläutet",
    out: (race) => `bei diesem ${race} raus`,
    finalist: "fürs Finale gesetzt",
    waiting: "Wartet",
  },

  opening: {
    phase: "Vorab",
    ropes: ["ALLE AN BORD"],
    toVote: "Zur Wahl",
    begin: "Los geht’s",
    done: "Fertig",
  },
  lesson: {
    title: "So geht’s",
    next: "Weiter",
    skip: "Kenn ich",
    again: "Erklärung noch mal zeigen",
    card: (card, cards) => `Karte ${card} von ${cards}`,
  },
  scoreboard: { title: "Zwischenstand", rose: "aufgerückt" },
  ballot: {
    title: "Wählt die Kategorien",
    categories: "Kategorien",
    suggestLabel: "Eigene Kategorie",
    suggest: "Dazu",
    close: "Wahl beenden",
    turnout: (waiting, nameOf) =>
      waiting.length > 0 ? `Wir warten auf ${names(waiting, nameOf, 3)}` : "Alle haben gewählt.",
    votes: (count) => `, ${votes(count)}`,
    note({ has_puzzles, supplied, suggested_by }, nameOf) {
      if (!has_puzzles) return "Keine Rätsel: entfällt";
      if (supplied) return text.supplied;
      return suggested_by === null ? "" : `von ${nameOf(suggested_by)}`;
    },
  },
  bell: {
    ring: "Läuten",
    out: "Raus",
    key: "Leertaste",
    shared: (name, words) => `${words}: ${name}`,
    waiting: "Wer läutet?",
  },

  spin: "Drehen",
  pass: "Passen",
  giveUp: "Aufgeben",
  back: "Zurück",
  letters: "Buchstaben",
  key(letter, state, price, backers) {
    if (state !== "fresh") return `${letter}, ${KEY_STATES[state]}`;
    return [letter, price, backers && `${backers}-mal vorgeschlagen`].filter(Boolean).join(", ");
  },
  answer: {
    open: "Lösen",
    label: "Deine Antwort",
    darkLabel: "Die dunklen Buchstaben reichen",
    send: "Senden",
  },

  payout: {
    // A greeting, since a verb would have to know whether one name is a team.
    title: (solvers, nameOf) =>
      solvers.length > 0 ? `Bravo, ${names(solvers, nameOf)}!` : "Niemand kam drauf.",
    abandoned: "Zu viele Züge ohne Buchstaben: Das Rätsel wird abgebrochen.",
    ownTitle: "Du hast’s!",
    more: (count) => `Noch ${count} ${plural(count, "bekommt", "bekommen")} etwas.`,
    nothing: "Diesmal gibt es nichts.",
  },
};
