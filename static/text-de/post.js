/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/post.js" */

import { counted } from "./counting.js";
import { ordinal, text as shared, spaces } from "./sea.js";

/** @param {number} amount */
const stamps = (amount) => counted(amount, "Marke", "Marken");

/** `one` is in the accusative. */
const gear = {
  jib: { name: "Fock", one: "eine Fock", does: "+3 Felder" },
  anchor: { name: "Anker", one: "einen Anker", does: "Nur 1 Feld" },
  tarpaulin: { name: "Plane", one: "eine Plane", does: "Schützt 1×" },
  spare_sack: { name: "Sack", one: "einen Postsack", does: "+1 Paket" },
};
const lanes = { channel: "Rinne", coast: "Küste" };

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_in_locker: (params) => `Du hast k${gear[params.gear].one} im Spind.`,
    gear_already_used: "Nur ein Stück Ausrüstung pro Zug. Das andere hält sich.",
    works_by_itself: "Die Plane wehrt die nächste Gefahr von selbst ab.",
    locker_full: "Dein Spind ist voll.",
    too_few_stamps: ({ price, stamps: held }) => `Das kostet ${stamps(price)}, du hast ${held}.`,
    spin_awaited: "Erst drehen.",
    number_awaited: "Nimm erst eine Zahl: vom Rad oder aus dem Sog.",
    lane_awaited: "Wähl erst eine Route.",
    purchase_awaited: "Kauf erst etwas oder verlass den Bootsladen.",
    task_awaited: "Sag erst, ob du die Aufgabe erledigt hast.",
    no_such_chart: ({ short, full }) => `Eine Seekarte hat ${short} oder ${full} Inseln.`,
  },

  islands: {
    "Little Mumble": "Klein Nuscheln",
    "Great Mumble": "Groß Nuscheln",
    "Puffin's Elbow": "Möwenknie",
    "Teacup Rock": "Teetassenriff",
    "Old Sock": "Altsocken",
    "The Dumpling": "Kloßholm",
    "Drizzle Holm": "Nieseloog",
    "Nether Winkle": "Niederschneck",
    "Upper Winkle": "Oberschneck",
    "Gannet's Hat": "Tölpelhut",
    "Sheep's Regret": "Schafsreue",
    "Long Yawn": "Langegähn",
    "Kettle Stack": "Kesselklipp",
    "Thimble Holm": "Fingerhutholm",
    "Limpet Major": "Groß Muschel",
    "Limpet Minor": "Lütt Muschel",
    "Lost Mitten": "Fäustlingsruh",
    "Barnacle End": "Seepockenend",
    "Two Goats": "Zweiziegen",
    "Sleeping Aunt": "Tantenschlaf",
    "Crumb Skerry": "Krümelschäre",
    "Fog Pocket": "Nebeltasche",
    "Seal's Pillow": "Robbenkissen",
    "Nearly There": "Gleichda",
    "Wrong Turning": "Falschrum",
    "Porridge Point": "Kap Haferbrei",
    "The Doorstop": "Türstopp",
    "Cormorant's Nap": "Kormoranpause",
    "Button Holm": "Knopfholm",
    "Windy Biscuit": "Windbeutel",
    "Far Enough": "Weitgenug",
    "Samphire Knoll": "Quellerwarft",
    "Otter's Pantry": "Otterkammer",
    "Damp Hollow": "Bad Klamm",
    "Three Chimneys": "Dreischlot",
    "Whelk's Rest": "Wattwurmsruh",
    "Marmalade Rock": "Marmeland",
    "Tuesday Holm": "Dienstagsoog",
    "Pebble Royal": "Königskiesel",
    "Low Whisper": "Flüstersiel",
  },

  settings: {
    reaches: { label: "Strecke", option: (count) => `${count} Inseln` },
    ...shared.settings,
  },

  howToPlay: [
    {
      heading: "Sammle die meisten Briefmarken",
      lines: [
        "Segle mit drei Paketen vom Heimatkai nach Endlicht.",
        "Eine Insel zahlt 5 Marken für ihr erstes Paket, 4 fürs zweite und danach 3.",
        "Endlicht zahlt je nach Ankunft 8, 5, 3, 2 und 1, dazu 1 pro übrigem Paket. Im Ziel bekommst du 2 pro Zug, solange andere noch segeln.",
      ],
    },
    {
      heading: "Drehen, dann wählen",
      lines: [
        "Segle die Zahl vom Rad oder die im Sog. Die andere bleibt für das nächste Boot liegen.",
        "Das Los bestimmt, wer beginnt. Spätere Boote bekommen im ersten Zug eine Vorgabe.",
        "An jeder Boje wählst du eine Route. Die Rinne ist kurz und hat zwei Gefahren. Die Küste ist lang und hat die Insel.",
      ],
    },
    {
      heading: "Wo du hältst",
      lines: [
        "Tang verkürzt deinen nächsten Zug um 2.",
        "Möwen werfen ein Paket über Bord, fürs nächste Boot, oder klauen 2 Marken.",
        "Treibgut bringt Marken, ein Paket, Ausrüstung oder eine günstige Strömung.",
        "Beim Hafenfest gibt es eine Partyaufgabe für 2 Marken. Nein sagen geht immer.",
      ],
    },
    {
      heading: "Ausrüstung",
      lines: [
        "Am Bootsladen kannst du im Vorbeifahren ein Stück kaufen. In den Spind passen zwei, pro Zug nutzt du eins.",
        "Mit der Fock segelst du 3 weiter, mit dem Anker nur 1, und ein Postsack ist ein Paket mehr. Die Plane wehrt von selbst die nächste Gefahr ab.",
      ],
    },
    shared.aroundOnePhone,
  ],

  gear,
  lanes,
  pulls: { kelp: "im Tang", current: "mit Strömung" },
  aside: (words) => `· ${words}`,
  stamps,
  parcels: (amount) => counted(amount, "Paket", "Pakete"),

  chart: {
    wake: "Sog",
    spaces: {
      water: "Offene See. Erholsam, bringt aber nichts ein.",
      buoy: "Eine Boje. Beim Ablegen wählst du die Route.",
      island: "Ein Steg. Bring ein Paket vorbei, und er zahlt, was dransteht.",
      chandlery: "Ein Bootsladen. Hier gibt’s Ausrüstung im Vorbeifahren.",
      gathering: "Ein Hafenfest. Anhalten kann sich lohnen.",
      flotsam: "Treibgut. Wer hier hält, findet etwas.",
      kelp: "Tang. Hältst du hier, wird dein nächster Zug um 2 kürzer.",
      gulls: "Möwen. Hältst du hier, klauen sie ein Paket oder 2 Marken.",
    },
  },

  prompt: {
    unspun: "Erst drehen",
    afterSpin: "Wählbar nach dem Drehen",
    take: { spun: (number) => `Rad ${number}`, wake: (number) => `Sog ${number}` },
    either: (number) => `Beide ${number}`,
    sail: (count) => `${spaces(count)} segeln.`,
    leaves: (number) => `${number} bleibt im Sog`,
    buy: (piece, price) => `${gear[piece].name} für ${stamps(price)} kaufen:`,
    with: (piece) => `mit ${gear[piece].name}`,
    headStart: (count) => `+${count} Vorgabe`,
    tooLate: "Nützt nichts mehr",
    notDone: "Nein, danke",
  },

  ahead: {
    water: "offene See",
    buoy: "Boje",
    fork: "nächste Boje",
    delivery: (amount) => `Post +${amount}`,
    nothing_to_deliver: "kein Paket",
    salvage: "+1 Paket",
    chandlery: "Laden",
    nothing_to_buy: "kein Einkauf",
    task: (amount) => `Aufgabe +${amount}`,
    gathering: (amount) => `Fest +${amount}`,
    flotsam: "Treibgut",
    kelp: "danach −2",
    gulls_take_parcel: "−1 Paket",
    gulls_take_stamps: (amount) => (amount ? `Möwen −${amount}` : "Möwen"),
    sheltered: "Plane schützt",
    arrival: (amount) => (amount ? `Endlicht +${amount}` : "Endlicht"),
  },

  marram: {
    settingOut: {
      spin: "Inselpost bringt Marken. Wer die meisten hat, gewinnt.",
      sail: "Nimm Rad oder Sog. Die andere Zahl erbt das nächste Boot.",
    },
    headStart: (name, count) => `${name} startet später und bekommt ${spaces(count)} Vorgabe.`,
    noChoice: "Rad und Sog sind sich einig. Eine Sorge weniger.",
    yourSpin: (name) => `${name} ist dran. Die Post kommt nicht von allein.`,
    yours: {
      spin: "Du bist dran. Die Post kommt nicht von allein.",
      sail: "Nimm eine. Die andere bleibt im Sog.",
      lane: "Kurz und riskant oder lang und bezahlt?",
      chandlery: "Ein Stück pro Boot. Kein Umtausch.",
      task: "Die Insel will was sehen. Du darfst ablehnen.",
    },
    theirs: { ...shared.marram.theirs, sail: (name) => `${name} sucht sich eine Zahl aus.` },
    delivery: (island) => `Post für ${island}. Kaum feucht.`,
    nothing_to_deliver: (island) => `Nichts für ${island}. Man winkt trotzdem.`,
    salvage: "Da treibt ein Paket. Wer’s findet, stellt zu.",
    nothing_to_buy: "Kein Platz oder keine Marken. Im Laden seufzt es.",
    gathering: "Der Hut ist rumgegangen.",
    flotsam: "Da dümpelt etwas.",
    kelp: "Tang. Der hat Zeit, und das Boot jetzt auch.",
    gulls_take_parcel: "Das Paket wurde bei den Möwen abgegeben.",
    gulls_take_stamps: "Kein Paket? Die Möwen nehmen auch Marken.",
    nothingForGulls: "Kein Paket, keine Marken. Die Möwen ziehen hungrig ab.",
    sheltered: "Die Plane hält. Dieses eine Mal.",
    arrival: "Endlicht. Der Tee zieht schon.",
    tieBreak: (ahead, behind, arrived) =>
      `${ahead} hat so viele Marken wie ${behind}, ${arrived ? "war aber früher da" : "ist aber näher an Endlicht"}.`,
    ending: {
      all_arrived: "Alle Boote sind da, und fast die ganze Post.",
      vote: "Die Crews haben für Tee gestimmt.",
      ...shared.marram.ending,
    },
  },

  log: {
    spun: (name, number) => `${name} dreht eine ${number}.`,
    used: (name, piece) => `${name} nutzt ${gear[piece].one}.`,
    setSail: (name, count, wake) => `${name} segelt ${count} und lässt ${wake} im Sog.`,
    lane: (name, lane) => `${name} nimmt die ${lanes[lane]}.`,
    delivery: (name, island, amount) => `${name} beliefert ${island} für ${stamps(amount)}.`,
    salvage: (name) => `${name} fischt ein Paket aus dem Wasser.`,
    gathering: (name, amount) => `${name} verdient ${stamps(amount)} beim Hafenfest.`,
    declined: (name) => `${name} lässt die Aufgabe aus.`,
    kelp: (name) => `${name} hängt im Tang.`,
    gulls: (name, loss) => `${name} verliert ${loss} an die Möwen.`,
    nothingForGulls: (name) => `Bei ${name} finden die Möwen nichts.`,
    sheltered: (name) => `Die Plane schützt ${name}.`,
    arrival: (name, place, amount) =>
      `${name} kommt als ${ordinal(place)} an${amount ? `, für ${stamps(amount)}` : ""}.`,
    found: (name, find) => `${name} findet ${find}.`,
    current: "eine Strömung, die 2 Felder bringt",
    bought: (name, piece) => `${name} kauft ${gear[piece].one}.`,
    waited: (name, amount) => `${name} verdient ${stamps(amount)} in Endlicht.`,
  },

  results: {
    placing: "Es zählen die Marken, so wie es jetzt steht.",
    heading: "Woher die Marken kamen",
    earned: {
      start: "Zum Start",
      deliveries: "Zustellung",
      gatherings: "Hafenfeste",
      flotsam: "Treibgut",
      arrival: "Ankunft",
      parcels: "Restpakete",
      waiting: "Warten",
    },
    lost: { gear: "Ausrüstung", gulls: "Möwen" },
    moment: {
      start: () => "Hielt die Post trocken",
      deliveries: (amount) => `Stellte für ${stamps(amount)} zu`,
      gatherings: (amount) => `Feierte ${stamps(amount)} zusammen`,
      flotsam: (amount) => `Fischte ${stamps(amount)} aus dem Meer`,
      arrival: (amount) => `Flitzte für ${stamps(amount)} ins Ziel`,
      parcels: () => "Fuhr die Post spazieren",
      waiting: (amount) => `Verdiente ${stamps(amount)} im Liegestuhl`,
    },
  },
};
