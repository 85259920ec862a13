/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/starboard.js" */

/** @import { StarboardSide } from "../wire.js" */
/** @import { SpokeWords } from "../text/starboard.js" */

import { counted, number } from "./counting.js";

const sides = { port: "Backbord", starboard: "Steuerbord" };

/** @param {number} points */
const score = (points) => `${points < 0 ? "−" : ""}${number(Math.abs(points))}`;
/** @param {number} change */
const signed = (change) => `${change > 0 ? "+" : ""}${score(change)}`;

/** @type {(side: StarboardSide) => SpokeWords} */
const aSide = (side) => ({
  name: sides[side],
  about: (stake) =>
    `Hast du ${sides[side]} gerufen, gewinnst du ${stake}. Sonst verlierst du ${stake}.`,
});
/** @type {(side: StarboardSide) => SpokeWords} */
const aLoss = (side) => ({
  name: `${sides[side]} weg`,
  label: "−1",
  about: () => `Du verlierst einen ${sides[side]}-Ruf, falls du einen hast.`,
});
/** @type {(side: StarboardSide) => SpokeWords} */
const aGain = (side) => ({
  name: `${sides[side]} dazu`,
  label: "+1",
  about: () => `Du bekommst einen ${sides[side]}-Ruf dazu und drehst also einmal mehr.`,
});

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    no_calls: ({ side }) => `Du hast keinen ${sides[side]}-Ruf mehr.`,
    must_call_again: ({ side }) => `Das Rad sagt „Noch mal“, also ruf ${sides[side]}.`,
    prize_first: "Die Glocke hat geläutet. Dreh das Preisrad.",
    no_prize: "Ans Preisrad darf nur, wer „Preis“ dreht.",
  },

  howToPlay: [
    {
      heading: "Ruf eine Seite und dreh",
      lines: [
        "Du hast drei Rufe für Backbord und drei für Steuerbord. Jeder Dreh kostet einen.",
        "Hält das Rad auf deiner Seite, gewinnst du 100. Auf der anderen verlierst du 100.",
        "Sind alle Rufe verbraucht, gewinnt die höchste Punktzahl, selbst unter 0.",
      ],
    },
    {
      heading: "Die anderen Speichen",
      lines: [
        "Vier geben oder nehmen einen Ruf. Tipp eine Speiche an, um zu sehen, was sie tut.",
        "„Noch mal“ gibt dir den Ruf zurück, und du musst ihn sofort wiederholen.",
      ],
    },
    {
      heading: "Die Glocke",
      lines: [
        "Bei „Preis“ drehst du das Preisrad: um einen Tombolapreis, einen Ruf oder die Kasse.",
        "Jeder Dreh am großen Rad legt 10 in die Kasse. Sie wartet Spiel um Spiel, bis jemand sie gewinnt.",
      ],
    },
  ],

  score,
  signed,
  sides,
  initials: { port: "B", starboard: "S" },
  callsLeft: (calls) => (calls ? `noch ${calls}` : "keiner mehr"),
  tally: (port, starboard) => `B${port} S${starboard}`,
  done: "an Land",
  turnOf(name, isPrize) {
    if (isPrize) return name ? `Preis für ${name}` : "Dein Preis";
    return name ? `${name} ruft` : "Du rufst";
  },
  spinPrize: "Preisrad drehen",
  explainSpoke: "Nächste Speiche erklären",
  tapToLearn: "Antippen erklärt Speichen und Preise.",

  spokes: {
    port: aSide("port"),
    starboard: aSide("starboard"),
    lose_port: aLoss("port"),
    lose_starboard: aLoss("starboard"),
    gain_port: aGain("port"),
    gain_starboard: aGain("starboard"),
    again: {
      name: "Noch mal",
      about: () => "Du bekommst den Ruf zurück und musst ihn sofort wiederholen.",
    },
    prize: { name: "Preis", about: () => "Die Glocke läutet, und du drehst das Preisrad." },
  },

  prizes: "Auf dem Preisrad",
  aCall: (side) => `Ein ${sides[side]}-Ruf`,
  bank: "Kasse",
  theBank: "Die Kasse",
  aboutBank: (step) =>
    `Sie schluckt ${step} bei jedem Ruf. Triffst du sie am Preisrad, gehört alles dir.`,
  bankWaits: (bank) =>
    bank
      ? `In der Kasse warten ${score(bank)} aufs nächste Spiel.`
      : "Die Kasse ist leer und schmollt.",
  worth: (blurb, value) => `${blurb} Wert: ${value}.`,
  raffle: {
    boot: {
      name: "Ein linker Gummistiefel",
      blurb: "Wird vermietet übergeben.",
      moment: "Hüpfte in einem Gummistiefel heim",
    },
    fog: {
      name: "Ein Glas feinster Nebel",
      blurb: "Vom letzten Herbst. Die Fähre ist noch drin.",
      moment: "Gewann ein Glas Nebel und verlief sich",
    },
    anchor: {
      name: "Ein Strickanker",
      blurb: "Hält nichts, das aber warm. Nicht nass machen.",
      moment: "Trieb am Strickanker davon",
    },
    gull: {
      name: "Das Sorry einer Möwe",
      blurb: "Das erste überhaupt. Eine Fritte liegt bei.",
      moment: "Bekam ein Sorry von einer Möwe",
    },
    island: {
      name: "Eine Teilzeitinsel",
      blurb: "Ganz deine, zweimal täglich bei Ebbe.",
      moment: "Hat eine Insel, bis die Flut kommt",
    },
  },

  ledger: "Zuletzt gedreht",
  causes: {
    spun: (called, spoke) => `ruft ${sides[called]}, dreht „${spoke}“`,
    won: (prize) => `gewinnt „${prize}“`,
    skipped: "wird übersprungen",
  },
  gain({ score: points, port, starboard }) {
    if (port) return `${signed(port)} ${sides.port}`;
    if (starboard) return `${signed(starboard)} ${sides.starboard}`;
    return points ? signed(points) : "";
  },
  logged: (name, cause, change) => `${name} ${cause}${change && `: ${change}`}.`,
  wentAshore: (name, points) => `${name} hat keinen Ruf mehr und endet bei ${score(points)}.`,

  marram: {
    opening: (stake) => `Ruf eine Seite. Kommt sie, gibt’s ${stake}. Die andere kostet ${stake}.`,
    right: [
      "Richtig. Nennen wir es Seemannschaft.",
      "Richtig, und das mit offenen Augen.",
      "Das Rad stimmt zu. Das tut es selten.",
      "Stimmt. Sag ruhig allen, du hattest es im Gefühl.",
      "Volltreffer. Das Hafenamt ist informiert.",
    ],
    wrong: [
      "Nein, das andere Links.",
      "Knapp. Nur eine Bootsbreite daneben.",
      "Falsch, aber mit Haltung.",
      "Das ist die nasse Seite.",
      "Bollard dankt für deinen Einkauf.",
      "Mit dem Rücken zum Bug hätte es gestimmt.",
      "Schreib’s dir doch auf die Fäustlinge.",
    ],
    gained: [
      "Ein Ruf wurde angespült. Erst abwischen.",
      "Noch ein Ruf. Er lag hinterm Barometer.",
      "Nimm noch einen. Die vermehren sich unterm Steg.",
      "Ein Extraruf, nur leicht angekaut.",
      "Den hat eine Robbe abgegeben.",
    ],
    lost: [
      "Eine Möwe hat einen deiner Rufe gefressen.",
      "Ruf über Bord. Er hatte kein Seepferdchen.",
      "Der Ruf hat auf einem größeren Boot angeheuert.",
      "Ein Ruf wurde abgeschleppt. Er lag im Halteverbot.",
      "Ein Ruf weniger. Ich saß drauf.",
    ],
    nothingToLose: [
      "Davon hattest du gar keinen. Raffiniert.",
      "Die Möwe wollte einen Ruf und zog hungrig ab.",
    ],
    again: [
      "Noch mal. Dieselbe Seite, diesmal mit Gefühl.",
      "Das Rad hat nicht zugehört. Noch mal dieselbe Seite.",
      "Wie bitte? Dieselbe Seite noch mal, ins gute Ohr.",
    ],
    prize: [
      "Die Glocke! Dreh das Preisrad. Da musst du jetzt durch.",
      "Tombola! Dreh und üb schon mal, dankbar zu gucken.",
      "Die Glocke! Dreh das Preisrad, wir brauchen den Platz im Regal.",
    ],
    spareCall: "Es hätte eine Insel sein können. Aber Ruf ist Ruf.",
    bank: (points) => `Die Kasse spuckt ${points} aus. Klopf ihr auf den Rücken.`,
    skipped: "Keine Antwort. Der Ruf kommt zurück ins Meer.",
    ashore(name, points) {
      if (points === 0) return `${name} hat keinen Ruf mehr und ist so weit wie vorher.`;
      return points > 0
        ? `${name} hat keinen Ruf mehr und geht mit ${score(points)} an Land.`
        : `${name} hat keinen Ruf mehr und schuldet dem Meer ${score(-points)}.`;
    },
    won: (name) => `${name} gewinnt und nennt es spätestens morgen Können.`,
    lostLeast: (name) => `${name} gewinnt durch langsamstes Sinken.`,
    tied: "Gleichstand. Verteilt euch auf Backbord und Steuerbord.",
    record: (name) => `Hafenrekord für ${name}, durch reines Raten.`,
    alone: (points) =>
      points > 0
        ? `${counted(points, "Punkt", "Punkte")}, und keiner davon verdient. Bravo.`
        : `Du endest bei ${score(points)} und liegst trotzdem vorn. Erzähl es geschickt.`,
    unplayed: "Niemand hat gerufen. Das Rad hat sich prima erholt.",
  },

  results: "Alle an Land",
  moments: {
    bank: (points) => `Holte ${score(points)} aus der Kasse`,
    calls(right, wrong) {
      if (right + wrong === 0) return "Lag nie falsch. Richtig auch nicht";
      if (wrong === 0) return "Wurde kein einziges Mal nass";
      return right === 0 ? "Stand durchweg falsch herum" : `${right} richtig, ${wrong} falsch`;
    },
    absent: "Blieb unter Deck",
  },
  bestScores: "Die Glückspilze hier",
};
