/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight.js" */

/** @import { QuaylightDeed } from "../wire.js" */

import { wasSkipped } from "../words/view.js";
import { counted } from "./counting.js";
import { text as common, does, lit, names } from "./words.js";

/** @param {number} count */
const pearls = (count) => counted(count, "Perle", "Perlen");
/** @param {number} count */
const drops = (count) => `${count} Tropfen`;

const spokes = { squall: "Bö", drift: "Flaute", spyglass: "Fernrohr", high_tide: "Flut" };

const phases = {
  voting: "Die Wahl",
  lookout: "Ausguck",
  round: "Runde",
  regatta: "Regatta",
  tiebreak: "Stechen",
  lighthouse: "Leuchtturm",
  over: "Ergebnis",
};

/** Each follows a number of pearls, or stands beside one. @type {Record<QuaylightDeed, string>} */
const deeds = {
  lookout: "im Ausguck",
  letter: "für einen Buchstaben",
  high_tide: "bei Flut",
  spyglass: "mit dem Fernrohr",
  solve: "fürs Lösen der Runde",
  half_catch: "als halben Fang",
  bottle: "per Flaschenpost",
  regatta_letter: "für einen Regatta-Buchstaben",
  regatta_answer: "fürs Lösen der Regatta",
  lighthouse: "im Leuchtturm",
};

const obvious = "Ganz klar, wenn’s erst jemand sagt.";

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    too_many_parts: ({ lookouts, rounds, regattas }) =>
      `Ein Spiel hat höchstens ${lookouts} Ausgucke, ${rounds} Runden und ${regattas} Regatten.`,
    no_parts: "Ein Spiel braucht mindestens einen Teil.",
    spy_first: "Du hast das Fernrohr. Wähl eine dunkle Laterne, löse oder passe.",
    no_letters_left: ({ most }) =>
      `Bei so vielen hat ein Zug höchstens ${most} Buchstaben. Löse oder passe.`,
    not_enough_pearls: ({ price, catch: held }) =>
      `Ein Vokal kostet ${pearls(price)}, im Fang hast du ${held}.`,
    not_dark: "Richte das Fernrohr auf eine dunkle Laterne.",
    own_turn: "Du bist dran und darfst offen lösen. Flaschenpost ist für die anderen.",
    already_sealed: "Deine Flaschenpost ist schon unterwegs.",
    already_acted: "Diese Etappe hast du gespielt. Gleich kommt die nächste.",
    already_answered: "Du hast geantwortet. Die anderen grübeln noch.",
    not_enough_oil: ({ letter, price, oil }) =>
      `${letter} kostet ${drops(price)} Öl, du hast ${oil}.`,
    keeper_has_finished: "Die Turmwache ist fertig. Jetzt geht nur noch Flaschenpost.",
  },

  lesson: {
    ropes: ["L_CHT AN", "A_ KA_"],
    lookout: {
      title: "Lies die Laternen",
      line: "Jede verbirgt einen Buchstaben. Im Ausguck gehen sie von selbst an: Läute, wenn du die Lösung weißt. Nicht vorher.",
    },
    open: {
      title: "Lies die Laternen",
      line: "Jede verbirgt einen Buchstaben und geht von selbst an. Alle tippen geheim eine Antwort: je früher, desto mehr Perlen.",
    },
    regatta: {
      title: "Alle zugleich",
      line: "In der Regatta wählst du geheim einen Buchstaben oder löst. Die beliebtesten leuchten. Die vollste Truhe gewinnt.",
    },
    round: {
      title: "Drehen und raten",
      line: "Nenn einen Konsonanten: Jede Laterne bringt die Zahl vom Rad. Vokale kosten Perlen. Ich mache die Regeln nicht.",
    },
    bottle: {
      title: "Lösen oder verkorken",
      line: "Löse in deinem Zug, und Fang und Priel sind dein. Nicht dran? Rate per Flaschenpost und guck unschuldig.",
    },
    finale: {
      title: "Füll deine Truhe",
      line: "Zuletzt die Regatta, alle zugleich. Die vollste Truhe gewinnt und darf auf den Leuchtturm. Er ist vor allem Treppe.",
    },
    lighthouse: {
      title: "Zuletzt der Leuchtturm",
      line: "Die Turmwache spielt noch ein Rätsel und zahlt jeden Buchstaben mit Öl. Der Rest ist Treppe.",
    },
  },

  advice: {
    ring: "Du weißt es? Läuten, dann tippen. Je früher, desto mehr Perlen.",
    open: "Alle antworten, einmal und geheim. Früher bringt mehr.",
    answered: "Das war’s für dich. Guck unergründlich.",
    tiebreak: (players) => `Gleichstand, wie unordentlich. Um den Leuchtturm läuten ${players}.`,
    lastLetter: "Bei so vielen hat ein Zug zwei Buchstaben. Einen hast du noch.",
    lastWord: "Mehr Buchstaben gibt’s nicht. Löse oder passe.",
    call: (value) => `${pearls(value)} pro Laterne. Nenn einen Konsonanten.`,
    highTide: (pool) =>
      `Flut! Nenn einen Konsonanten${pool > 0 ? `: Ein Treffer holt auch ${pool} aus dem Priel` : ". Der Priel ist leider leer"}.`,
    spy: "Das Fernrohr. Wähl eine dunkle Laterne, ich zünde sie an.",
    theirTurnSeal: (name) => `${name} steht am Rad. Du weißt es? Schick Flaschenpost.`,
    theirTurnSealed: (name) => `${name} steht am Rad. Deine Flasche öffne ich nach der Runde.`,
    theirCall: (name, value) =>
      `${name} sucht einen Konsonanten, für ${pearls(value)} pro Laterne.`,
    theirHighTide: (name, pool) =>
      pool > 0
        ? `Flut. Ein guter Konsonant, und ${name} leert den Priel.`
        : `Flut für ${name}, bei leerem Priel.`,
    theirSpy: (name) => `${name} hat das Fernrohr und sucht eine Laterne.`,
    pick: "Wähl geheim einen Buchstaben oder löse. Vokale bringen nichts.",
    pickAfterMiss: "Das war falsch. Wähl einen Buchstaben oder rate neu.",
    picking: (players) => `Geheime Wahl. Wir warten auf ${players || "die Flut"}.`,
    keep: (won) =>
      `${won ? "Gewonnen! Eine Zugabe" : "Du bist Turmwache. Letztes Rätsel"}: Buchstaben kosten Öl, Antworten nichts.`,
    keepDry: "Keine Buchstaben mehr. Rate, sooft du willst.",
    keeping: (sides, seat, won) =>
      won
        ? `${does(sides, seat, "hat", "haben")} gewonnen. Auf zum Leuchtturm, ein letztes Rätsel.`
        : `${does(sides, seat, "hütet", "hüten")} den Leuchtturm. Ein letztes Rätsel.`,
    keepingSeal: (sides, seat, won, prize) =>
      `${does(sides, seat, "hat", "haben")} ${won ? "gewonnen" : "den Leuchtturm"}. Flaschenpost bringt dir noch bis zu ${pearls(prize)}.`,
    lastBottles: (solved, maySeal) =>
      `Die Turmwache ${solved ? "hat gelöst" : "ist fertig"}. ${maySeal ? "Letzte Leerung für Flaschenpost." : "Wir warten auf die letzten Flaschen."}`,
    solved: `Da steht’s. ${obvious}`,
    unsolved: "Niemand kam drauf. Ich erwähne es nie wieder.",
    afterRound: (solved, shown) =>
      `${solved ? obvious : common.advice.unsolved(shown)} ${shown.game.round === shown.game.rounds ? "Jetzt die Regatta: alle zugleich." : "Zurück an die Glocke."}`,
    afterPuzzle: (solved, shown) =>
      `${solved ? obvious : common.advice.unsolved(shown)} ${common.advice.toCome(shown.game)}`,
    afterRegatta: "Alle im Ziel. Mal sehen, wessen Truhe am vollsten ist.",
    afterLighthouse: (solved) =>
      `${solved ? "Das Licht brennt." : "Die Schiffe kommen schon klar."} Zählen wir die Perlen.`,
    keeperLeft: "Die Turmwache hat Feierabend gemacht. Dann wir auch.",
  },

  events: {
    hung: ({ phase, round, category }) =>
      `${text.banner(phase, round)}. Die Kategorie ist „${category}“.`,
    spun: ({ seat, spoke }, name) =>
      `${name(seat)} dreht ${spoke.kind === "pearls" ? `eine ${spoke.value}` : `„${spokes[spoke.kind]}“`}.`,
    washed_away: (event) =>
      event.pearls > 0
        ? `Bollard schleppt ${pearls(event.pearls)} in den Priel.`
        : "Außer dem Zug war nichts zu verlieren.",
    drifted: () => "Der Zug endet, dafür ist der nächste Vokal gratis.",
    called: (event, name) =>
      `${name(event.seat)} nennt ${event.letter}: ${lit(event.lanterns)}${event.pearls > 0 ? `, ${pearls(event.pearls)}` : ""}.`,
    vowel_bought: ({ seat, letter, lanterns, price }, name) =>
      `${name(seat)} ${price > 0 ? `kauft ${letter} für ${pearls(price)}` : `nimmt ${letter} gratis`}: ${lit(lanterns)}.`,
    spied: (event, name) =>
      `${name(event.seat)} erspäht ${event.letter}: ${lit(event.lanterns)}, ${pearls(event.pearls)}.`,
    pool_taken: (event) =>
      event.pearls > 0 ? `Die Flut bringt noch ${pearls(event.pearls)}.` : "Der Priel war leer.",
    pool_rose: (event) => `${pearls(event.pearls)} mehr im Priel.`,
    sealed: ({ seat }, name) => `${name(seat)} schickt Flaschenpost.`,
    acted: ({ seat }, name, { game }) =>
      `${name(seat)} hat ${game.phase === "lookout" ? "geantwortet" : "gewählt"}.`,
    beat_ended: ({ result }, _, { sides: { name, inSentence } }) => [
      `Etappe ${result.beat} ist vorbei.`,
      ...result.letters.map(
        ({ letter, lanterns, pickers, pearls_each }) =>
          `${letter}: ${lit(lanterns)}${pearls_each > 0 ? `, ${new Set(pickers.map(name)).size > 1 ? "je " : ""}${pearls(pearls_each)} für ${names(pickers, inSentence)}` : ""}.`,
      ),
      ...(result.wrong.length > 0 ? [text.beat.note(result, name)] : []),
    ],
    oil_spent: (event, name) =>
      `${name(event.seat)} verbrennt ${drops(event.drops)} für ${event.letter}: ${lit(event.lanterns)}.`,
    keeper_solved: ({ seat }, name) => `${name(seat)} hat die Lösung!`,
    revealed: ({ phase, phrase, outcome }, _, { sides, events }) => [
      ...(phase === "round" && outcome.solvers.length === 0 && !wasSkipped(events)
        ? [common.payout.abandoned]
        : []),
      `Die Lösung war „${phrase}“. ${text.payout.verdict(outcome) ?? common.payout.title(outcome.solvers, sides.name)}`,
      ...outcome.payments.map(
        (paid) =>
          `${does(sides, paid.seat, "bekommt")} ${pearls(paid.pearls)} ${deeds[paid.deed]}.`,
      ),
      ...outcome.bottles
        .filter(({ right }) => !right)
        .map(({ seat }) => `${does(sides, seat, "liegt")} mit der Flaschenpost falsch.`),
    ],
  },

  howToPlay: [
    {
      heading: "Die Idee",
      lines: [
        "Über dem Hafen hängt ein Rätsel aus dunklen Laternen. Zünde sie an, finde die Lösung und sammle die meisten Perlen.",
        "Perlen in deiner Truhe sind sicher. Dein Fang gehört zur laufenden Runde und kann noch verloren gehen.",
      ],
    },
    {
      heading: "Ausguck",
      lines: [
        "Die Laternen gehen von selbst an. Läute, wenn du die Lösung weißt, und tipp sie ein.",
        "Richtig: 5 Perlen, eine weitere pro dunkler Laterne und der erste Zug. Falsch: Bei diesem Ausguck bist du raus.",
        "Ein offener Ausguck hat keine Glocke. Alle antworten einmal geheim, und jede richtige Antwort bringt Perlen.",
      ],
    },
    {
      heading: "Runde",
      lines: [
        "Dreh und nenn einen Konsonanten. Jede Laterne, die angeht, bringt die Zahl vom Rad in deinen Fang, und du bleibst dran. Ein Fehlgriff beendet den Zug.",
        "Vokale zahlst du aus dem Fang. Sie kosten erst 2 Perlen und werden jedes Mal teurer. Die Perlen sammeln sich im Priel, einer Rinne im Watt.",
        "Löst du, kommen dein Fang, der Priel und 10 Perlen extra in deine Truhe. Die anderen behalten ihren halben Fang.",
        "Nicht dran? Schick einmal pro Runde eine Antwort per Flaschenpost. Stimmt sie, bringt jede noch dunkle Laterne eine Perle, höchstens 15.",
      ],
    },
    {
      heading: "Auf dem Rad",
      lines: [
        "Die Flut zählt 4, und ein Treffer leert dazu den Priel.",
        "Das Fernrohr zündet eine Laterne deiner Wahl an, und alle mit demselben Buchstaben.",
        "Die Bö beendet deinen Zug und weht den halben Fang in den Priel.",
        "Die Flaute beendet deinen Zug, dafür ist dein nächster Vokal gratis.",
      ],
    },
    {
      heading: "Regatta",
      lines: [
        "Alle spielen zugleich. In jeder Etappe wählst du geheim einen Buchstaben oder versuchst zu lösen.",
        "Die vier beliebtesten Buchstaben leuchten. Konsonanten bringen Perlen, doppelt, wenn nur du sie gewählt hast. Die Lösung bringt am meisten und beendet die Regatta.",
      ],
    },
    {
      heading: "Leuchtturm",
      lines: [
        "Wer die vollste Truhe hat, gewinnt und spielt als Turmwache ein letztes Rätsel mit 12 Tropfen Öl. Häufige Buchstaben verbrauchen am meisten.",
        "Die anderen spielen per Flaschenpost um die übrigen Plätze.",
        "Bestimmt der Host die Turmwache, steht der Sieg erst nach dem Zählen fest.",
      ],
    },
    {
      heading: "Mit Tastatur",
      lines: [
        "Die Leertaste läutet. Tipp einen Buchstaben, um ihn zu nennen oder zu kaufen. Tab erreicht alles andere.",
      ],
    },
  ],

  spokes,
  legend: {
    high_tide: "Hol dir den Priel",
    spyglass: "Laterne nach Wahl",
    squall: "Hälfte weg, Zug weg",
    drift: "Gratisvokal, Zug weg",
  },
  spyglass: { previous: "Vorige Laterne", light: "Anzünden", next: "Nächste Laterne" },
  drops,

  phases,
  phase(game, numbered) {
    const { phase, step, round, rounds, regatta } = game;
    if (regatta && step !== "reveal") {
      const beat = `Etappe ${regatta.beat}/${regatta.beats}`;
      return numbered ? `Rätsel ${game.puzzle}/${game.puzzles} · ${beat}` : `Regatta · ${beat}`;
    }
    if (numbered && step && phase !== "tiebreak") return common.numbered(phases[phase], game);
    return phase === "lookout" || phase === "round"
      ? `${phases[phase]} ${round} von ${rounds}`
      : phases[phase];
  },
  race: "Ausguck",
  over: "Die Perlen sind gezählt",
  banner: (phase, round) => (phase === "round" ? `Runde ${round}` : phases[phase]),

  catch: "Fang",
  chest: "Truhe",
  stakes: { pool: "Priel", oil: "Öl", prize: "Preis" },
  marks: {
    sealed: "hat Flaschenpost geschickt",
    acted: "hat gewählt",
    answered: "hat geantwortet",
    free_vowel: "hat einen Gratisvokal",
  },
  gain: (count) => common.change(count, String),
  missesLeft: (tries, racers) =>
    racers > tries ? `Insgesamt noch ${counted(tries, "Versuch", "Versuche")}` : "Je ein Versuch",

  vowelPrice: (price) => `Vokale kosten ${price}`,
  freeVowel: "Ein Vokal gratis",
  openAnswer: (prize) => `Deine Antwort: ein Versuch, für ${pearls(prize)}`,
  bottle: {
    open: "Per Flaschenpost raten",
    label: (prize) => `Ein geheimer Versuch, bis zu ${pearls(prize)}`,
    send: "Senden",
  },

  beat: {
    first: "Alle zugleich",
    last: (beat) => `Gewählt in Etappe ${beat}`,
    rules: (multiplier) =>
      `Die vier beliebtesten Buchstaben leuchten. Ein Konsonant bringt ${pearls(2 * multiplier)} pro Laterne, wenn nur du ihn wählst, sonst ${multiplier}.`,
    lit: (count) => `×${count}`,
    note({ wrong, letters }, nameOf) {
      if (wrong.length > 0) return `Falsch geraten: ${names(wrong, nameOf)}.`;
      return letters.length > 0 ? "" : "Niemand hat einen Buchstaben gewählt.";
    },
    teams: (count) => `${count} Teams`,
    ownPick: "Deine geheime Wahl",
    ownAnswer: "Antwort notiert. Gewertet wird nach der Etappe.",
    ownMove: "Ist notiert.",
  },
  lighthouse: { theRest: "alle anderen", prize: (prize) => `Lösen bringt jetzt ${pearls(prize)}` },
  payout: {
    everyone: "Alle kamen drauf!",
    verdict({ solvers, bottles }) {
      const onlyBottles = solvers.length === 0 && bottles.some(({ right }) => right);
      return onlyBottles ? "Nur die Flaschenpost stimmte." : undefined;
    },
    reason(deed, share) {
      if (share !== null) return `${share} ${deeds[deed]}`;
      return deed === "solve" ? "Fang + Priel + Bonus" : deeds[deed];
    },
    unpaidBottle: (right) => (right ? "Flaschenpost richtig, ohne Lohn" : "Flaschenpost falsch"),
  },
  bestMoment: (moment) =>
    moment
      ? `Glanzstück: ${pearls(moment.pearls)} ${deeds[moment.deed]}`
      : "War wegen der Seeluft da",
};
