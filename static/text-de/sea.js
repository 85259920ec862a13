/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/sea.js" */

import { counted, listed, nth, plural } from "./counting.js";

/** Digits, since a word would need a gender. */
export const ordinal = nth;

/** Nominative or accusative. @param {number} count */
export const spaces = (count) => counted(count, "Feld", "Felder");

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    already_asked_to_end: "Du hast schon fürs Aufhören gestimmt.",
    not_asked_to_end: "Du hast nicht fürs Aufhören gestimmt.",
    bot_cannot_vote: "Bots stimmen nicht mit ab.",
  },

  tasks: {
    motto: "Erfinde einen Wahlspruch für diesen Hafen und verkünde ihn mit Stolz.",
    forecast: "Verlies den Seewetterbericht für das Zimmer, in dem du gerade bist.",
    launch: "Taufe das Boot der Person nach dir, mit einer kurzen Festrede.",
    postcard: "Lies die Postkarte vor, die eine Möwe aus dem Urlaub schickt.",
    foghorn: "Mach ein Nebelhorn nach, das die Mittagsruhe einhalten will.",
    last_meal: "Beschreib dein letztes Essen wie einen Schatz aus der Tiefe.",
    nearest_object:
      "Halt den nächstbesten Gegenstand hoch und erklär, warum er auf jedes Boot gehört.",
    compliment: "Mach der Person nach dir ein Kompliment, das eines Admirals würdig ist.",
    anthem: "Summ ein paar Takte der Inselhymne. Du hast sie komponiert.",
    odd_crate: "Verrate uns, was in der seltsamsten Kiste an Bord steckt.",
    ferry_delay: "Sag durch, dass die Fähre Verspätung hat. Grund dafür ist…",
    knot: "Erfinde einen Knoten. Wie heißt er, und wozu ist er gut?",
    crab_wave: "Zeig uns, wie ein Krebs zum Abschied winkt.",
    stamp: "Beschreib die Sondermarke, die dir zu Ehren erscheinen sollte.",
    ship_jobs: "Gib allen hier einen Posten auf deinem Schiff.",
    walrus: "Bestell ein Fischbrötchen, als sehr höfliches Walross.",
    holiday: "Erfinde einen Feiertag für diese Insel. Wie wird er begangen?",
    top_story: "Verlies die Topmeldung des Tages aus dem Wattenmeer.",
    shanty: "Dichte zwei Zeilen eines Shantys. Reimen ist freiwillig.",
    new_fish: "Du hast einen Fisch entdeckt. Wie heißt er, und was treibt er so?",
    lighthouse: "Sei fünf Sekunden lang ein Leuchtturm.",
    damp_cargo: "Entschuldige dich in aller Form für eine leicht feuchte Ladung.",
    law: "Verkünde das einzige Gesetz auf deiner eigenen Insel.",
    bucket: "Verkauf uns einen Eimer mit Loch.",
    bottle: "Was steht in deiner Flaschenpost? Etwa fünf Wörter passen hinein.",
    ice_cream: "Erfinde eine Eissorte für Seeleute.",
    directions: "Beschreib den Weg zu deiner Küche wie den zu einem vergrabenen Schatz.",
    whales: "Begrüß die Runde in der Sprache der Wale.",
    packing: "Nenn drei Dinge, die du für eine Woche im Leuchtturm einpackst.",
    pep_talk: "Sprich einer nervösen Qualle Mut zu.",
    crows_nest: "Beschreib die Aussicht von deinem Mastkorb.",
    salute: "Erfinde einen geheimen Gruß für diese Flotte und bring ihn uns bei.",
    gulls: "Übersetz uns, was die Möwen wirklich sagen.",
    tide: "Mach das Geräusch der Flut, die kommt und es sich dann anders überlegt.",
    review: "Bewerte die bisherige Reise mit bis zu fünf Seesternen. Mit Begründung.",
    ships_pet: "Stell uns dein Bordtier vor, samt seiner einen schlechten Angewohnheit.",
    thanks: "Bedank dich bei jemandem hier für eine Kleinigkeit.",
    proverb: "Vollende die Seemannsregel: „Sitzt die Möwe auf dem Mast, …“",
    limpet_race: "Kommentiere den Endspurt zweier Wattschnecken.",
    flag: "Beschreib die Flagge, die an deinem Mast wehen soll.",
    got_away: "Erzähl von dem Fisch, der dir entwischt ist. Seemannsgarn erwünscht.",
    captains_log: "Lies den heutigen Eintrag aus deinem Logbuch vor.",
    wind: "Erfinde einen Namen für den Wind, der einem die Mütze klaut.",
    special_delivery: "Sag „Moin, die Post ist da“ in drei verschiedenen Stimmungen.",
    lullaby: "Sing eine Zeile Schlaflied für eine müde Robbe.",
    destination: "Wohin würdest du gern mal segeln, und warum?",
    safety_talk: "Gib die Sicherheitshinweise für die Fahrgäste eines Papierboots.",
    octopus: "Empfiehl einem Kraken ein Hobby für den freien Nachmittag.",
    famous_for: "Erzähl uns, wofür diese Insel berühmt ist. Niemand kann es prüfen.",
    toast: "Bring einen Trinkspruch auf das Boot aus, das es noch am weitesten hat.",
    land_ho: "Entdecke Land, nach vierzig Tagen auf See.",
    soup: "Erfinde die Tagessuppe für das Hafencafé.",
    something_blue: "Such etwas Blaues in deiner Nähe und erzähl, wie es angespült wurde.",
    sea_serpent: "Sprich einer Seeschlange kurz auf die Mailbox.",
    constellation: "Benenne ein neues Sternbild und erklär, wie man danach steuert.",
    bicycle: "Erklär einem Fisch, was ein Fahrrad ist.",
    grand_title: "Verleih der Person nach dir einen Adelstitel, mit „von und zu“.",
    book: "Wie heißt das Buch, das du über diese Reise schreiben wirst?",
    purring_crate: "Zeig dein Gesicht, wenn die Kiste in deinen Armen zu schnurren beginnt.",
    address: "Erfinde eine Adresse, so abgelegen, dass selbst die Post seufzt.",
    engine: "Mach das Geräusch deines Bootsmotors. Es ist kein gewöhnlicher Motor.",
    lost_and_found: "Mach eine Durchsage fürs Fundbüro: Eine Meerjungfrau hat etwas verloren.",
    sound_of_home: "Welches Geräusch klingt für dich nach Zuhause?",
    medal: "Verleih der Person vor dir einen Orden und sag, wofür.",
    dream_house: "Preise einem Einsiedlerkrebs sein Traumhaus an. Es geht um deine Provision.",
    dialect: "Bring uns ein Wort im Inseldialekt bei, mit Beispielsatz.",
    prediction: "Sag der Person nach dir voraus, was sie morgen Schönes am Strand findet.",
    museum: "Eröffne das Heimatmuseum der Insel und beschreib sein einziges Exponat.",
    gale: "Zähl bis fünf, auf der Brücke bei Windstärke zwölf.",
    letterbox: "Was war das Beste, das je in deinem Briefkasten lag? Oder liegen könnte?",
    cloud: "Überrede eine Wolke, woanders zu regnen.",
    choir: "Dirigiere einen Papageitaucherchor durchs große Finale.",
  },

  settings: { tasks: { label: "Partyaufgaben", option: (on) => (on ? "An" : "Aus") } },
  aroundOnePhone: {
    heading: "Rund um ein Handy",
    lines: [
      "Tragt alle Namen auf einem Gerät ein und legt es flach hin. Setz dich dorthin, wo dein Name steht.",
    ],
  },

  homeQuay: "Heimatkai",
  lastLight: "Endlicht",
  north: "N",
  plus: (amount) => `+${amount}`,
  minus: (amount) => `−${amount}`,
  arrived: (place) => `${ordinal(place)} im Ziel`,

  chart: {
    label: (boats) => `Die Seekarte. ${boats.join(" ")}`,
    boat: (name, left) =>
      left ? `${name} hat noch ${spaces(left)} bis Endlicht.` : `${name} ist im Ziel.`,
    whole: "Ganze Seekarte",
    clock: "Zeit auf See",
  },

  prompt: {
    label: (name) => `${name} ist dran`,
    spin: "Rad drehen",
    laneLength: spaces,
    decline: "Nichts kaufen",
    done: (amount) => `Erledigt! +${amount}`,
  },

  marram: {
    theirs: {
      spin: (name) => `${name} darf drehen.`,
      lane: (name) => `${name} berät sich mit der Boje.`,
      chandlery: (name) => `${name} ist einkaufen.`,
      task: (name) => `Bühne frei für ${name}.`,
    },
    botTask: (name) => `${name} tritt auf. Gewissermaßen.`,
    spinning: "Es dreht sich.",
    sailing: "Leinen los.",
    ending: { too_few_players: "Ein Boot ist kein Rennen. Lassen wir’s gut sein." },
  },

  log: {
    askedToEnd: (name) => `${name} möchte aufhören.`,
    playedOn: (name) => `${name} spielt weiter.`,
  },

  vote: {
    open: "Aufhören",
    heading: "Vorzeitig aufhören?",
    rule: "Schluss ist, wenn mehr als die Hälfte dafür stimmt. Wer offline ist, bekommt eine Frist.",
    atOnce: "Das Spiel endet sofort, für alle.",
    confirm: "Jetzt aufhören",
    asked: (names) => `${listed(names)} ${plural(names.length, "möchte", "möchten")} aufhören.`,
    ask: "Ich bin dafür",
    askAs: (name) => `${name} ist dafür`,
    withdraw: "Doch weiterspielen",
    withdrawAs: (name) => `${name} spielt doch weiter`,
    waiting: (names) => `Wir warten auf ${listed(names)}.`,
    close: "Zurück zur Seekarte",
  },

  results: { total: "Summe", time: (time) => `${time} auf See` },
};
