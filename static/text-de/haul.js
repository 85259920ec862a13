/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/haul.js" */

/** @import { HaulSpoke } from "../wire.js" */

import { counted, decimal, plural } from "./counting.js";

const SPOKES = { snag: "Riss", shoal: "Schwarm", wreck: "Wrack" };
const ACCUSATIVES = { snag: "den Riss", shoal: "den Schwarm", wreck: "das Wrack" };

/** @param {number} amount */
const signed = (amount) => `${amount < 0 ? "−" : "+"}${decimal(Math.abs(amount))}`;
/** @param {HaulSpoke} spoke */
const the = (spoke) => (typeof spoke === "number" ? `die ${spoke}` : ACCUSATIVES[spoke]);
/** Nominative or accusative. @param {number} count */
const fish = (count) => counted(count, "Fisch", "Fische");

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_cast_yet: "Wirf mindestens einmal aus, bevor du heimfährst.",
    no_mends: "Beide Flicken sind verbraucht.",
    not_worn: "Flicken kannst du nur, was auf dieser Fahrt gerissen ist.",
  },

  howToPlay: [
    {
      heading: "Fünf Fahrten pro Boot",
      lines: [
        "Wirf aus, und das Rad dreht sich. Eine Zahl bringt so viele Fische ins Netz.",
        "Wirf noch mal oder fahr heim und sichere den Fang. Wer die meisten Fische hat, gewinnt.",
        "Zur letzten Fahrt legt zuerst ab, wer führt. Der Rest folgt nach Punktestand.",
      ],
    },
    {
      heading: "Das Rad nutzt sich ab",
      lines: [
        "Jede Speiche, die du triffst, wird bis zum Ende der Fahrt zum Riss.",
        "Triffst du einen Riss, ist das Netz leer. Die Hälfte sinkt ins Wrack, den Rest holt Bollard.",
      ],
    },
    {
      heading: "Schwarm und Wrack",
      lines: [
        "Der Schwarm verdoppelt deinen Fang.",
        "Das Wrack gibt dir alle Fische, die darin liegen, auch die aus früheren Spielen.",
      ],
    },
    {
      heading: "Zwei Flicken",
      lines: [
        "Vor einem Wurf macht ein Flicken eine Speiche wieder heil. Deine zwei müssen fürs ganze Spiel reichen.",
      ],
    },
  ],

  spokeName: (spoke) => (typeof spoke === "number" ? String(spoke) : SPOKES[spoke]),
  doubles: "×2",
  gained: (count) => `+${count}`,
  lost: (count) => `−${count}`,
  snagged: "Riss!",
  net: "Netz",
  wreck: "Wrack",
  fish: "Fische",

  yourTrip: "Deine Fahrt",
  tripOf: (name) => `${name} fischt`,
  tripCount: (trip, trips) => (trip === trips ? "Letzte Fahrt" : `Fahrt ${trip} von ${trips}`),
  mendsLeft: (mends) => `noch ${mends} Flicken`,
  logbook: "Fahrten",
  tripUnderWay: "unterwegs",
  tripToCome: "kommt noch",
  skippedMark: "–",
  entry: ({ ending, net }) =>
    ending === "snagged" ? "gerissen" : ending === "skipped" ? "übersprungen" : fish(net),

  nextCast: "Nächster Wurf",
  chance: (snags, spokes) => `${snags} von ${spokes}`,
  toSnag: "reißen",
  worth: signed,
  onAverage: "Fische im Schnitt",

  cast: "Werfen",
  castRisks: (net) => (net ? `${net} riskieren` : "ohne Risiko"),
  headHome: "Heim",
  homeKeeps: (net) => `${net} sichern`,
  mend: "Flicken",
  mendCount: (mends) => `noch ${mends}`,
  whichSpoke: "Was flicken?",
  aboutMending: "Der Riss ist weg, und dein nächster Wurf lohnt sich mehr.",
  worthIfMended: (worth) => `Wurf ${signed(worth)}`,
  cancel: "Abbrechen",
  waiting: (boats) => (boats === 1 ? "Gleich bist du dran." : `Noch ${boats} Boote vor dir.`),
  orderUnsettled: "Letzte Fahrt: Wer führt, legt zuerst ab.",
  allTripsMade: "Dein Boot ist im Hafen. Jetzt hoffen.",

  log: {
    caught(name, spoke, count, net) {
      if (net === 0) return `${name} trifft ${the(spoke)} mit leerem Netz.`;
      const how = typeof spoke === "number" ? "fängt" : `trifft ${the(spoke)} und fängt`;
      return `${name} ${how} ${fish(count)}. Im Netz: ${net}.`;
    },
    mended: (name, spoke) => `${name} flickt ${the(spoke)}.`,
    lastTripOrder: (names) => `Die letzte Fahrt geht nach Punktestand: ${names.join(", dann ")}.`,
    ended: {
      home: (name, net) => `${name} bringt ${fish(net)} heim.`,
      wore_out: (name, net) => `${name} hat das Rad verschlissen und bringt ${fish(net)} heim.`,
      snagged: (name, net, sunk) =>
        net
          ? `${name} trifft einen Riss und verliert ${fish(net)}.${sunk ? ` Das Wrack bekommt ${sunk}.` : ""}`
          : `${name} trifft einen Riss mit leerem Netz.`,
      skipped: (name, net) =>
        `${name} geht leer aus${net ? ` und lässt ${fish(net)} schwimmen` : ""}.`,
    },
  },

  marram: {
    opening: "Wirf das Netz aus und bring den Fang heim. Ein Riss, und er ist weg.",
    firstWear: "Jeder Treffer wird zum Riss. Noch ein Wurf oder heim?",
    leaderFirst: "Letzte Fahrt. Wer führt, legt zuerst ab, der Rest nach Punkten.",
    mended: "Wie neu. Na ja, wie Dienstag.",
    emptyShoal: "Zweimal nichts. Ich habe nachgerechnet.",
    shoal: "Ein Schwarm. Doppelt Fisch, doppelt Sorgen.",
    wreck: "Bergungsgut. An denen hing mal jemand.",
    richWreck: (count) => `${fish(count)} im Wrack. Ich sag’s ja nur.`,
    behind: (count) => `Letzte Fahrt. Noch ${fish(count)} bis zur Führung.`,
    ahead: "Das Netz bringt die Führung, falls es je den Kai sieht.",
    calm: [
      "Noch reichlich Rad übrig.",
      "Ein Anfang. Ich habe schon größer gefrühstückt.",
      "Die Chancen sind freundlich. So fangen sie oft an.",
      "Im Netz ist noch Platz.",
    ],
    close: [
      "Kann so oder so ausgehen. Ich stell mich auf ein Bein.",
      "Rechnen hilft hier nicht. Versuch’s mit Charakter.",
      "Ein vernünftiges Boot dächte jetzt ans Abendbrot.",
    ],
    rash: [
      "Die Mathematik sagt: heim. Sie wird selten eingeladen.",
      "Bollard setzt schon mal Wasser auf.",
      "Was da knarrt, ist das Rad. Oder meine Nerven.",
      "Ich würde heimfahren. Aber ich bin ein Reiher.",
    ],
    ragged: ["Das ist mehr Loch als Rad.", "Ich kann nicht hinsehen. Erzähl’s mir nachher."],
    after: {
      noHaul: [() => "Mit leerem Netz daheim. Immerhin trocken."],
      smallHaul: [
        (count) => `${fish(count)}. Wir nehmen die kleinen Teller.`,
        (count) => `${fish(count)}. Ein Shanty wird da nicht draus.`,
      ],
      haul: [
        (count) => `${fish(count)} auf dem Kai. Ordentlich.`,
        (count) => `${fish(count)} daheim. Bollard bemüht sich zu lächeln.`,
        (count) => `${fish(count)}, und das Netz noch am Stück.`,
      ],
      greatHaul: [
        (count) => `${fish(count)}. Da kann man nicht meckern.`,
        (count) => `${fish(count)}. Der Kai hat Schlagseite.`,
      ],
      woreOut: [(count) => `${fish(count)} und kein Rad mehr. Rechnung folgt.`],
      emptySnag: [
        () => "Gerissen, und das leer. Effizient.",
        () => "Nichts gefangen, und alles davon verloren.",
      ],
      snag: [
        (count) => `Gerissen, ${fish(count)} weg. Bollard, der Krebs, ist entzückt.`,
        (count) => `${fish(count)} weg. Es ist immer der eine Wurf zu viel.`,
        (count) => `Gerissen, ${fish(count)} über Bord. Bollard deckt den Tisch.`,
      ],
      greatSnag: [
        (count) => `${fish(count)}. Bollard muss an die Teekanne anbauen.`,
        (count) => `${fish(count)} weg. Wir reden nicht darüber. Nicht oft.`,
      ],
      skipped: [() => "Die Fahrt fällt aus. Die Fische lassen danken."],
      skippedAtSea: [(count) => `Fahrt auf See abgebrochen: ${fish(count)} wieder frei.`],
    },
    won: (name) => `${name} gewinnt und wird noch tagelang danach riechen.`,
    tied: "Gleichstand. Ausnehmen dürft ihr gemeinsam.",
    record: (name) => `Hafenrekord für ${name}. Ich hole die Kreide.`,
    alone: (count) => `${fish(count)}. Erster Platz, und auch letzter.`,
    nothing: "Kein einziger Fisch. Wieder gewinnt das Meer.",
  },

  results: "Netze eingeholt",
  moment(moment) {
    switch (moment.kind) {
      case "wore_out_the_wheel":
        return `Verschliss das Rad für ${fish(moment.fish)}`;
      case "raised_the_wreck":
        return `Barg ${fish(moment.fish)} aus dem Wrack`;
      case "got_away":
        return `Hatte ${fish(moment.fish)} und warf noch mal`;
      case "never_snagged":
        return "Kam jedes Mal heil heim";
      case "best_haul":
        return `Fing ${moment.fish} mit ${counted(moment.casts, "Wurf", "Würfen")}`;
      case "empty_handed":
        return "Genoss die frische Luft";
    }
  },
  bestScores: "Die besten Fänge hier",
  wreckWaits: (count) => `Im Wrack ${plural(count, "wartet", "warten")} ${fish(count)}.`,
};
