/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/classic.js" */

/** @import { ClassicPart, ClassicSpoke } from "../wire.js" */

import { wasSkipped } from "../words/view.js";
import { counted, dollars, inRow, listed } from "./counting.js";
import { text as common, does, lit } from "./words.js";

const spokes = { bankrupt: "Pleite", lose_turn: "Zug weg", free_play: "Freizug" };
/** @param {ClassicSpoke} spoke */
const spokeName = (spoke) =>
  spoke.kind === "money" ? dollars(spoke.value) : `„${spokes[spoke.kind]}“`;

const phases = {
  voting: "Die Wahl",
  toss_up: "Wettraten",
  round: "Runde",
  speed: "Temporunde",
  tiebreak: "Stechen",
  bonus: "Bonusrunde",
  over: "Ergebnis",
};

/** @type {Record<ClassicPart, string>} */
const during = {
  toss_up: "beim Wettraten",
  round: "in einer Runde",
  speed: "in der Temporunde",
  tiebreak: "im Stechen",
  bonus: "in der Bonusrunde",
};

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_enough_money: ({ price, held }) =>
      `Ein Vokal kostet ${dollars(price)} Rundengeld, du hast ${dollars(held)}.`,
    free_play_first: "Du hast einen Freizug. Nenn gratis einen Buchstaben oder löse.",
    already_declared: "Du wolltest lösen. Antworte oder passe.",
    pick_first: "Wähl erst deine Buchstaben.",
    consonants_picked: "Die Konsonanten hast du. Jetzt ein Vokal.",
    vowel_picked: "Den Vokal hast du. Jetzt nur noch Konsonanten.",
    picking_is_over: "Deine Buchstaben leuchten. Jetzt löse.",
  },

  advice: {
    tossUp: (prize, mayRing, opensRound) =>
      `Es geht um ${dollars(prize)}${opensRound ? " und den ersten Zug" : ""}. ${mayRing ? "Läute, wenn du’s weißt." : "Wer’s weiß, läutet."}`,
    someOut: (players, several) =>
      `${players} ${several ? "sind" : "ist"} raus, der Rest rät weiter.`,
    tiebreak: (players) => `Gleichstand. Um die Bonusrunde läuten ${players}.`,
    poorestStarts: (name) => `Niemand? Dann beginnt das kleinste Konto: ${name}.`,
    tieBroken: (sides, seat) => `Das wäre geklärt. ${does(sides, seat, "spielt")} die Bonusrunde.`,
    stillTied: "Immer noch gleichauf. Wenn das so weitergeht, lose ich.",

    choose: "Dreh, kauf einen Vokal oder löse. Nur Lösen füllt das Konto.",
    tooPoor: "Dreh oder löse. Für einen Vokal reicht das Rundengeld nicht.",
    noVowels: "Alle Vokale leuchten. Dreh oder löse.",
    onlyVowels: "Nur Vokale sind dunkel, das Rad ruht. Kauf einen oder löse.",
    onlySolve: "Nichts zu drehen, nichts zu kaufen. Löse oder passe.",
    call: (value) => `Nenn einen Konsonanten, für ${dollars(value)} pro Laterne.`,
    theirCall: (name, value) =>
      `${name} sucht einen Konsonanten, für ${dollars(value)} pro Laterne.`,
    freePlay: "Freizug: Nenn einen Buchstaben oder löse. Irren kostet nichts.",
    theirFreePlay: (name) => `${name} hat einen Freizug und darf sich gefahrlos irren.`,
    afterRound(solved, shown) {
      const { game } = shown;
      const next = game.round === game.rounds ? "Jetzt die Temporunde." : "Jetzt wieder Wettraten.";
      return `${solved ? "Wer löst, kassiert. Der Rest hatte Spaß." : common.advice.unsolved(shown)} ${game.in_order ? common.advice.toCome(game) : next}`;
    },

    speedSpin: "Temporunde. Das Rad setzt einen Preis für alle Konsonanten.",
    speed: (timed) =>
      `Nenn Buchstaben, bis ein Konsonant fehlt. ${timed ? "Nach „Lösen“ wird die Zeit knapp." : "Löse, wenn du’s weißt."}`,
    theirSpeed: (name) => `${name} rät, bis ein Konsonant fehlt. Vokale gehen aufs Haus.`,
    solving: (seconds) =>
      `${seconds ? `${seconds} Sekunden, ein` : "Ein"} Versuch. Lass dich von mir nicht stören.`,
    theirSolving: (name, seconds) =>
      `${name} glaubt es zu wissen und hat ${seconds ? `${seconds} Sekunden` : "einen Versuch"}.`,
    afterSpeed: (solved, shown) =>
      `${solved ? "Stifte weg." : common.advice.unsolved(shown)} Um den Umschlag spielt, ${shown.room.finalist === null ? "wer führt" : "wen der Host bestimmt"}.`,

    pick(consonants, vowels) {
      const left = [
        consonants ? counted(consonants, "Konsonanten", "Konsonanten") : "",
        vowels ? counted(vowels, "Vokal", "Vokale") : "",
      ];
      return `Wähl ${listed(left.filter(Boolean))}. Erst dann geht das Licht an.`;
    },
    theirPick: (sides, seat) =>
      `${does(sides, seat, "spielt")} allein um den Umschlag. Nicht vorsagen.`,
    bonus: "Tipp nur die dunklen Buchstaben. Rate, sooft du willst.",
    theirBonus: (sides, seat, seconds) =>
      `${does(sides, seat, "hat", "haben")} ${seconds ? `${seconds} Sekunden` : "den ganzen Abend"}. Auch Flüstern höre ich.`,
    opening: (won) =>
      won
        ? "Gelöst. Geduld, ich öffne das mit dem Schnabel."
        : "Nicht gelöst. Wir öffnen ihn trotzdem, aus Gemeinheit.",
    opened: (won) =>
      won ? "Gib es klug aus. Es ist nicht echt." : "Am besten nicht drüber nachdenken.",

    finalistLeft: "Unser Finale ist davongesegelt. Dann war’s das.",
    consolation: (amount) =>
      `Wer leer ausging, bekommt ${dollars(amount)}. An Plätzen und Punkten ändert das nichts.`,
  },

  events: {
    hung: (event) =>
      `${text.title(event.phase, event.round)}: Die Kategorie ist „${event.category}“.`,
    spun({ seat, spoke }, name) {
      if (seat !== null) return `${name(seat)} dreht ${spokeName(spoke)}.`;
      return spoke.kind === "money"
        ? `Das Rad sagt: ${spokeName(spoke)} pro Konsonant.`
        : `${spokeName(spoke)} ist kein Betrag, das Rad dreht noch mal.`;
    },
    bankrupted: (event) =>
      event.dollars > 0
        ? `Bollard zieht mit ${dollars(event.dollars)} ab.`
        : "Für Bollard ist nichts zu holen.",
    turn_lost: () => "Das kostet nur den Zug.",
    called(event, name) {
      const said = `${name(event.seat)} nennt ${event.letter}: ${lit(event.lanterns)}`;
      if (event.dollars > 0) return `${said}, macht ${dollars(event.dollars)}.`;
      return event.free && event.lanterns === 0 ? `${said}, macht aber nichts.` : `${said}.`;
    },
    vowel_bought: (event, name) =>
      `${name(event.seat)} kauft ${event.letter} für ${dollars(event.price)}: ${lit(event.lanterns)}.`,
    declared: ({ seat }, name) => `${name(seat)} will lösen.`,
    picked: ({ seat, letter }, name) => `${name(seat)} wählt ${letter}.`,
    picks_lit: ({ letters, lanterns }) =>
      letters ? `${inRow([...letters])}: ${lit(lanterns)}.` : "Kein Buchstabe gewählt.",
    revealed(
      { phase, phrase, outcome: { solver, banked, raised, lost } },
      name,
      { sides, events },
    ) {
      const said = `Die Lösung war „${phrase}“.`;
      if (wasSkipped(events)) return said;
      const stalled = solver === null && (phase === "round" || phase === "speed");
      if (stalled) return [common.payout.abandoned, said];
      if (solver === null) return `${said} ${common.payout.title([], name)}`;
      if (phase === "bonus") return `${said} ${common.payout.title([solver], sides.name)}`;
      return [
        `${said} ${does(sides, solver, "kassiert")} ${dollars(banked)}${raised ? ", den Mindestgewinn" : ""}.`,
        ...new Set(
          Object.entries(lost).map(
            ([seat, amount = 0]) =>
              `${does(sides, Number(seat), "verliert")} ${dollars(amount)} Rundengeld.`,
          ),
        ),
      ];
    },
    envelope_opened: (event) =>
      `Im Umschlag waren ${dollars(event.dollars)}${event.won ? "" : ", die niemand bekommt"}.`,
  },

  howToPlay: [
    {
      heading: "Die Idee",
      lines: [
        "Jede dunkle Laterne verbirgt einen Buchstaben. Wer Rätsel löst, bekommt Spieldollar aufs Konto. Das größte Konto gewinnt.",
        "Dein Konto ist sicher. Das Rundengeld beginnt bei jedem Rätsel mit 0 $ und gehört dir nur, wenn du löst.",
        "Ihr wählt Kategorien und spielt bis zu viermal ein Wettraten und eine Runde. Dann folgen Temporunde und Bonusrunde.",
      ],
    },
    {
      heading: "Wettraten",
      lines: [
        "Die Buchstaben leuchten nach und nach auf. Alle dürfen läuten und dann die Lösung tippen.",
        "Wer richtig liegt, beginnt die Runde und kassiert vom ersten bis zum vierten Wettraten 1.000 $, 2.000 $, 3.000 $ und 1.000 $.",
        "Wer falsch liegt, ist bei diesem Wettraten raus. Löst niemand, beginnt das kleinste Konto.",
      ],
    },
    {
      heading: "Eine Runde",
      lines: [
        "Bist du dran, kannst du drehen, einen Vokal kaufen, lösen oder passen. Lösen geht in deinem Zug jederzeit.",
        "Zeigt das Rad einen Betrag, nenn einen Konsonanten: Jede Laterne, die angeht, bringt den Betrag, und du bleibst dran.",
        "Ein Vokal kostet 250 $ Rundengeld, ob er vorkommt oder nicht. Zwischen Drehen und Konsonant gibt es keinen.",
        "Ein Fehlgriff, eine falsche Antwort oder die Uhr beendet deinen Zug. Dein Rundengeld bleibt dir.",
        "Wer löst, kassiert das eigene Rundengeld, mindestens 1.000 $. Das der anderen verfällt.",
        "Ist kein Konsonant mehr dunkel, ruht das Rad; ohne dunklen Vokal gibt es nichts zu kaufen. Stockt die Runde, kassiert niemand.",
      ],
    },
    {
      heading: "Drei besondere Speichen",
      lines: [
        "Pleite, die Teekanne: Bollard holt dein ganzes Rundengeld, und dein Zug endet.",
        "Zug weg, der Anker: Dein Zug endet, sonst kostet es nichts.",
        "Freizug, der Rettungsring: Nenn irgendeinen Buchstaben oder löse. Du bleibst dran, auch wenn du irrst. Ein Konsonant bringt 500 $ pro Laterne, ein Vokal ist gratis.",
      ],
    },
    {
      heading: "Temporunde",
      lines: [
        "Das Rad dreht von selbst, bis es einen Betrag zeigt. Den bringt jeder Konsonant pro Laterne.",
        "Das kleinste Konto beginnt. Nenn Buchstaben, bis ein Konsonant fehlt. Vokale sind gratis, bringen nichts und beenden nie den Zug.",
        "„Lösen“ startet eine kürzere Uhr. Liegst du falsch oder läuft eine Uhr ab, endet dein Zug.",
        "Wer löst, kassiert, was die eigenen Buchstaben gebracht haben, und sei es wenig. Die anderen gehen leer aus.",
      ],
    },
    {
      heading: "Bonusrunde",
      lines: [
        "Wer führt, spielt allein, außer der Host bestimmt jemanden. Bei Gleichstand gibt es ein Stechen um 1.000 $; nach drei ungelösten entscheidet das Los.",
        "Sechs häufige Buchstaben sind geschenkt. Wähl drei Konsonanten und einen Vokal, die zusammen aufleuchten. Was du nicht rechtzeitig wählst, verfällt.",
        "Dann löst du gegen die Uhr, mit so vielen Versuchen, wie du schaffst. Die dunklen Buchstaben reichen.",
        "Im Umschlag stecken 500 $ bis 25.000 $, gezahlt werden mindestens 1.000 $. Geöffnet wird er so oder so.",
      ],
    },
    {
      heading: "Ergebnis",
      lines: [
        "Das Konto bestimmt den Platz. Wer 0 $ hat und nichts gelöst hat, bekommt danach 1.000 $ zum Trost. Am Platz ändert das nichts.",
      ],
    },
  ],

  lesson: {
    ropes: ["G_T_ F_H_T"],
    tossUp: {
      title: "Erst läuten",
      line: "Beim Wettraten gehen die Laternen von selbst an. Läute, tipp die Lösung, kassiere. Liegst du falsch, schaust du zu.",
    },
    spin: {
      title: "Drehen und raten",
      line: "Jede Laterne mit deinem Konsonanten bringt Rundengeld. Davon kaufst du Vokale. Ein Fehlgriff beendet den Zug.",
    },
    bank: {
      title: "Lösen oder leer ausgehen",
      line: "Nur wer löst, bekommt das Rundengeld aufs Konto. Bei „Pleite“ holt es Bollard. Quittungen gibt er keine.",
    },
    finale: {
      title: "Dann der Umschlag",
      line: "Nach der Temporunde spielt, wer führt, allein um einen geheimen Preis. Ich habe nicht gelinst.",
      picked:
        "Nach der Temporunde spielt, wen der Host bestimmt, um einen geheimen Preis. Ich habe nicht gelinst.",
    },
  },

  dollars,
  spokes,
  title: (phase, round) => (phase === "round" ? `${phases.round} ${round}` : phases[phase]),
  race: "Wettraten",
  over: "Kassensturz",
  phases,
  phase({ game }) {
    const { phase, round, rounds } = game;
    const name = phases[phase];
    if (["voting", "tiebreak", "over"].includes(phase)) return name;
    if (game.in_order) return common.numbered(name, game);
    return phase === "toss_up" || phase === "round" ? `${name} ${round} von ${rounds}` : name;
  },
  ringFor: (prize) => `Um ${dollars(prize)}`,
  onceMore: "Noch einmal",

  bank: "Konto",
  roundMoney: "Runde",
  stakes: { prize: "Preis", solve: "Fürs Lösen", lantern: "Je Laterne", envelope: "Umschlag" },
  sealed: "Geheim",
  legend: {
    bankrupt: "Pleite: Rundengeld weg",
    lose_turn: "Zug weg: Geld bleibt",
    free_play: "Freizug: Irren erlaubt",
  },
  scoresKey: "Konto (+Rundengeld)",
  speedLegend: {
    consonants: (value) => (value ? `Konsonanten: ${dollars(value)}` : "Das Rad sucht den Preis"),
    vowels: "Vokale: gratis, ohne Risiko",
  },

  solve: "Lösen",
  safeAnswer: "Deine Antwort: Irren erlaubt",
  timedAnswer: (seconds) => `Deine Antwort: ein Versuch${seconds ? `, ${seconds} Sekunden` : ""}`,
  free: "gratis",
  vowelPrice: (price) => `Ein Vokal kostet ${dollars(price)}`,
  vowelTooDear: (price, held) => `Vokal: ${dollars(price)}. Du hast ${dollars(held)}`,

  bankrupt: {
    loss: (sides, seat, amount) =>
      amount > 0
        ? `${does(sides, seat, "verliert")} ${dollars(amount)}`
        : `${does(sides, seat, "hatte", "hatten")} nichts zu verlieren`,
  },
  bonus: {
    given: "Gratis",
    picks: "Gewählt",
    consonant: "noch ein Konsonant",
    vowel: "noch ein Vokal",
    opening: "Und im Umschlag…",
    won: (sides, seat, banked) => `${does(sides, seat, "kassiert")} ${dollars(banked)}`,
    raised: (held, banked) =>
      `Statt ${dollars(held)} gibt es den Mindestgewinn: ${dollars(banked)}.`,
    lost: "Das behält Marram",
  },

  payout: {
    banked: (part, raised) =>
      raised ? "aufs Konto: der Mindestgewinn" : `fürs Lösen ${during[part]}`,
    lost: "Rundengeld verfallen",
  },
  bestMoment: (moment) => `Glanzstück: ${dollars(moment.dollars)} ${during[moment.phase]}`,
  consoled: "Trostgeld, zählt nicht für den Platz",
};
