/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/voyage.js" */

/** @import { Thing } from "../text/voyage.js" */

import { counted, inRow, listed } from "./counting.js";
import { ordinal, text as shared, spaces } from "./sea.js";

/** @param {number} amount */
const coins = (amount) => counted(amount, "Münze", "Münzen");

/** @type {(name: string, push: "smooth_water" | "gust" | "swell" | "tide_race", quip: string) => typeof english.things.gust} */
const pushing = (name, push, quip) => ({
  name,
  does: (amounts) => `Schiebt dich ${spaces(amounts[push])} vor.`,
  brief: (amounts) => `${amounts[push]} vor`,
  quip,
});

/** @type {Translated<typeof english.things>} */
const things = {
  open_water: { name: "Offene See", does: () => "Hier passiert nichts." },
  purse: {
    name: "Geldbeutel",
    does: ({ purse }) => `Du bekommst ${coins(purse)}.`,
    brief: ({ purse }) => `+${purse}`,
    quip: "Den wird jemand vermissen. Du nicht.",
  },
  sea_chest: {
    name: "Seekiste",
    does: ({ sea_chest }) =>
      `Du bekommst ${coins(sea_chest)} und Ausrüstung, wenn im Spind Platz ist.`,
    brief: ({ sea_chest }) => `+${sea_chest}, Ausrüstung`,
    quip: "Nicht mal abgeschlossen. Leute gibt’s.",
  },
  oyster_bed: {
    name: "Austernbank",
    does: ({ oyster_bed, oyster_drag }) =>
      `Du bekommst ${coins(oyster_bed)}. Dein nächster Dreh zählt ${oyster_drag} weniger.`,
    brief: ({ oyster_bed }) => `+${oyster_bed}, bremst`,
    quip: "Ein paar haben beschlossen mitzufahren.",
  },
  fish_market: {
    name: "Fischmarkt",
    does: ({ fish_market }) =>
      `Du bekommst ${coins(fish_market)} und lässt ein Fass hinter dir treiben.`,
    brief: ({ fish_market }) => `+${fish_market}`,
    quip: "Verkauft. Aufräumen dürfen andere.",
  },
  lobster_ground: {
    name: "Hummergrund",
    does: ({ lobster_pot, lobster_turns }) =>
      `Du setzt einen Korb. Er bringt nach ${lobster_turns} weiteren Zügen ${coins(lobster_pot)}, wenn du noch auf See bist.`,
    brief: ({ lobster_pot }) => `später +${lobster_pot}`,
    quip: "Hummer lassen sich nicht hetzen.",
  },
  fair_weather: {
    name: "Schönwetter",
    does: ({ fair_weather }) => `Alle bekommen ${coins(fair_weather)}. Das passiert nur einmal.`,
    brief: ({ fair_weather }) => `alle +${fair_weather}`,
    quip: "Das war der Sommer. Ich hoffe, er hat gefallen.",
  },
  smooth_water: pushing("Brise", "smooth_water", "Kaum ein Hauch, aber ein hilfsbereiter."),
  gust: pushing("Bö", "gust", "Da fliegt eine Mütze."),
  swell: pushing("Dünung", "swell", "Es geht aufwärts. Das Mittagessen auch."),
  tide_race: pushing("Flutstrom", "tide_race", "Bitte gut festhalten."),
  stray_float: {
    name: "Treibfass",
    does: ({ setback, stray_float }) =>
      `Geh ${spaces(setback)} zurück und verlier ${coins(stray_float)}. Das Fass ist dann weg.`,
    brief: ({ setback, stray_float }) => `${setback} zurück, −${stray_float}`,
    quip: "So viel Meer, und du triffst das Fass.",
  },
  eddy: {
    name: "Strudel",
    does: ({ setback }) => `Geh ${spaces(setback)} zurück.`,
    brief: ({ setback }) => `${setback} zurück`,
    quip: "Da hinten war’s doch auch schön.",
  },
  gulls: {
    name: "Möwen",
    does: ({ gulls }) => `Du verlierst ${coins(gulls)}.`,
    brief: ({ gulls }) => `−${gulls}`,
    quip: "Sie nennen es Kurtaxe.",
  },
  drift_net: {
    name: "Treibnetz",
    does: () => "Du setzt einmal aus.",
    brief: () => "aussetzen",
    quip: "Der Fang des Tages.",
  },
  sandbank: {
    name: "Sandbank",
    does: () => "Du setzt einmal aus.",
    brief: () => "aussetzen",
    quip: "Glückwunsch. Du hast Land entdeckt.",
  },
  customs_launch: {
    name: "Zollboot",
    does: ({ customs, setback }) =>
      `Zahl ${coins(customs)}, gib Ausrüstung ab oder geh ${spaces(setback)} zurück.`,
    brief: () => "Strafe",
  },
  chandlery: {
    name: "Bootsladen",
    does: () => "Du darfst ein Stück Ausrüstung kaufen, auch im Vorbeifahren.",
    brief: () => "einkaufen",
  },
  gathering: {
    name: "Hafenfest",
    does: ({ task, skipped_task }) =>
      `Erledige eine Partyaufgabe für ${coins(task)} oder drück dich und zahl ${skipped_task}.`,
    brief: ({ task }) => `Aufgabe +${task}`,
  },
  flotsam: {
    name: "Treibgut",
    does: () => "Zieh eine Karte. Die meisten sind nett.",
    brief: () => "Karte",
    quip: "Da klopft etwas an den Rumpf.",
  },
  buoy: { name: "Boje", does: () => "Wähl die kurze, riskante Route oder die lange, sichere." },
  lock: {
    name: "Schleuse",
    does: ({ toll }) => `Wähl eine Route. Die kurze kostet ${coins(toll)} Maut.`,
  },
  light: {
    name: shared.lastLight,
    does: () => "Das Ziel. Du musst es nicht genau treffen.",
    quip: "Land, und ein Licht im Fenster.",
  },

  dolphins: {
    name: "Delfine",
    does: ({ dolphins }) => `Du bekommst ${coins(dolphins)} und drehst noch mal.`,
    quip: "Angeber. Aber großzügige.",
  },
  moonpath: {
    name: "Mondschein",
    does: ({ moonpath }) => `Du bekommst ${coins(moonpath)} und segelst ein Feld weiter.`,
    quip: "Der Mond hat das Licht für dich angelassen.",
  },

  boathook: {
    name: "Haken",
    does: ({ boathook }) =>
      `Räumt das nächste Treibfass oder Treibnetz weg, bis zu ${spaces(boathook)} voraus.`,
    brief: () => "Räumt Netz, Fass",
  },
  fender: {
    name: "Fender",
    does: () =>
      "Hängt er, fängt er den nächsten Rückschlag oder Münzverlust ab. Maut, Einkäufe und ausgelassene Aufgaben zahlst du selbst.",
    brief: () => "Schützt einmal",
  },
  topsail: {
    name: "Toppsegel",
    does: ({ topsail }) => `Dein nächster Dreh zählt ${topsail} mehr.`,
    brief: ({ topsail }) => `Ein Dreh +${topsail}`,
  },
  knife: {
    name: "Messer",
    does: () =>
      "Rettet den Zug, den ein Netz oder eine Sandbank kosten würde. Du wirst dann gefragt.",
    brief: () => "Rettet einen Zug",
  },
  second_wind: {
    name: "Extrawind",
    does: () => "Nach diesem Dreh drehst du noch mal.",
    brief: () => "Zweimal drehen",
  },
  shore_pass: {
    name: "Attest",
    does: () => "Befreit dich gratis von einer Partyaufgabe. Du wirst dann gefragt.",
    brief: () => "Spart eine Aufgabe",
  },
};

/** Of the things that a sentence names, the rest are neuter. @type {Thing[]} */
const MASCULINE = ["boathook", "fender", "second_wind"];
/** In the accusative. @param {Thing} thing */
const one = (thing) => `${MASCULINE.includes(thing) ? "einen" : "ein"} ${things[thing].name}`;

/** @type {(...names: Thing[]) => Record<string, string>} */
const namesOf = (...names) => Object.fromEntries(names.map((name) => [name, things[name].name]));

/** @type {Record<string, string>} */
const causes = {
  ...namesOf("purse", "sea_chest", "oyster_bed", "fish_market", "fair_weather", "dolphins"),
  ...namesOf("moonpath", "stray_float", "eddy", "gulls", "chandlery"),
  start: "Zum Start",
  lobster_pot: "Hummerkorb",
  task: "Partyaufgabe",
  relief: "Nothilfe",
  customs: "Zoll",
  skipped_task: "Aufgabe ausgelassen",
  toll: "Maut",
};

const LEADS = {
  progress: "ist aber weiter gekommen",
  coins: "hat aber mehr Münzen",
  time: "war aber früher da",
};

/** @type {(label: string, ...causes: string[]) => Record<string, string>} */
const row = (label, ...causes) => Object.fromEntries(causes.map((cause) => [cause, label]));

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_in_locker: ({ item }) => `Du hast k${one(item)} im Spind.`,
    locker_empty: "Dein Spind ist leer. Zahl oder geh zurück.",
    item_already_used: "Nur ein Stück Ausrüstung pro Zug. Das andere hält sich.",
    nothing_to_clear: "Der Haken reicht an kein Fass und kein Netz.",
    fender_already_hung: "Bei dir hängt schon ein Fender.",
    nothing_to_cut: "Behalt das Messer. Du wirst gefragt, bevor du aussetzt.",
    no_task_to_skip: "Behalt das Attest. Bei einer Aufgabe wirst du gefragt.",
    too_few_coins: ({ price, coins: held }) => `Das kostet ${coins(price)}, du hast ${held}.`,
    already_rolled: "Du hast schon gewürfelt.",
    roll_awaited: "Erst klären die Würfel, wer beginnt.",
    knife_awaited: "Nimm erst das Messer oder setz aus.",
    spin_awaited: "Erst drehen.",
    lane_awaited: "Wähl erst eine Route.",
    purchase_awaited: "Kauf erst etwas oder verlass den Bootsladen.",
    task_awaited: "Erledige erst die Aufgabe oder lass sie aus.",
    customs_awaited: "Erst ist der Zoll dran.",
  },

  settings: {
    end_needs_majority: {
      label: "Vorzeitig beenden",
      option: (majority) => (majority ? "Nur Mehrheit" : "Dürfen alle"),
    },
  },

  howToPlay: [
    {
      heading: "Komm mit den meisten Münzen an",
      lines: [
        "Segle über neun Meere nach Endlicht. Sind alle Boote da, gewinnt, wer die meisten Münzen hat.",
        "Hört ihr vorzeitig auf, gewinnt das Boot, das Endlicht am nächsten ist. Bei Gleichstand zählen die Münzen, dann, wer zuerst da war.",
      ],
    },
    {
      heading: "Drehen und segeln",
      lines: [
        "Alle würfeln, die höchste Zahl beginnt. Bist du dran, dreh das Rad. Das Feld, auf dem du hältst, hat etwas mit dir vor.",
        "An jeder Boje wählst du eine Route. Die kurze ist voller Schätze und Ärger, die lange sicher und mager. An einer Schleuse kostet die kurze Maut.",
        "Tipp ein Feld an, um zu sehen, was es tut. Im Logbuch sind alle erklärt.",
      ],
    },
    {
      heading: "Ausrüstung",
      lines: [
        "Kauf sie im Bootsladen oder finde sie in einer Seekiste. Vor dem Drehen darfst du ein Stück nutzen.",
        "Tipp einen Namen an, um zu sehen, was dort an Bord ist und was es kann.",
      ],
    },
    {
      heading: "Keine Münzen mehr",
      lines: ["Du setzt einmal aus, dann gibt dir die Nothilfe des Hafens ein paar."],
    },
    shared.aroundOnePhone,
  ],

  things,
  causes,
  coins,
  signed: (amount) => (amount < 0 ? shared.minus(-amount) : shared.plus(amount)),
  toGo: (amount) => `noch ${spaces(amount)}`,
  lanes: { short: "Kurz", long: "Lang" },

  seas: {
    shallows: { name: "Planschbucht", quip: "Knietief, wenn man meine Knie hat." },
    kelp: { name: "Tüdelwasser", quip: "Die Otter nennen es Garten. Gejätet wird nicht." },
    fog: { name: "Waschküche", quip: "Die Aussicht soll hier herrlich sein." },
    ice: { name: "Bibbersund", quip: "Bitte nicht an der Landschaft lecken." },
    coral: { name: "Prunkriff", quip: "Sehr hübsch, und überall scharf." },
    storm: { name: "Grummelsee", quip: "Das klart gleich auf. Hat es noch nie, aber gleich." },
    embers: { name: "Kesseltief", quip: "Das Wasser ist warm. Frag lieber nicht, warum." },
    doldrums: { name: "Großes Gähnen", quip: "Hier passiert nichts, und das den ganzen Tag." },
    moonlight: { name: "Silberförde", quip: "Fast da. Tu so, als wäre alles Absicht gewesen." },
  },
  seaNumber: (number, count) => `Meer ${number} von ${count}`,

  states: {
    relief: {
      name: "Blank",
      does: ({ relief }) => `Setzt einmal aus und bekommt dann ${coins(relief)}.`,
    },
    missed_turn: {
      name: "Sitzt fest",
      does: (_, turns) => `Setzt ${counted(turns, "Zug", "Züge")} aus.`,
    },
    fender: {
      name: "Fender hängt",
      does: () => "Fängt den nächsten Rückschlag oder Münzverlust ab.",
    },
    topsail: {
      name: "Toppsegel gesetzt",
      does: ({ topsail }) => `Der nächste Dreh zählt ${topsail} mehr.`,
    },
    oyster_bed: {
      name: "Austern an Bord",
      does: ({ oyster_drag }) => `Der nächste Dreh zählt ${oyster_drag} weniger.`,
    },
    lobster_pot: {
      name: "Hummerkorb",
      does: ({ lobster_pot }, turns) =>
        `Bringt ${turns ? `in ${counted(turns, "Zug", "Zügen")}` : "nach diesem Zug"} ${coins(lobster_pot)}.`,
    },
  },

  dice: {
    roll: "Wurf",
    rollFor: (name) => `Wurf für ${name}`,
    shows: (name, face) => `${name} hat ${face ? `eine ${face}` : "noch nicht"} gewürfelt`,
  },

  prompt: {
    use: (item) => `${things[item].name} nutzen`,
    handOver: (item) => `${things[item].name} abgeben`,
    buy: (item, price) => `${things[item].name} für ${coins(price)} kaufen:`,
    toll: (amount) => `Maut ${amount}`,
    cannotPay: "Die Maut ist zu teuer",
    endsOn: "Endet:",
    reaches: "Bis:",
    risk: { short: "riskant", long: "sicher" },
    skip: (amount) => `Auslassen −${amount}`,
    pay: (amount) => `${amount} zahlen`,
    back: (amount) => `${amount} zurück`,
    fended: "Dein Fender schützt",
    cut: "Losschneiden",
    stay: "Aussetzen",
  },

  news: {
    sails: (name, steps) => `${name} segelt ${spaces(steps)}`,
    adjusted(number, steps, topsail) {
      if (steps < number) return `${number} gedreht, doch die Austern machen ${steps} daraus.`;
      return `${number} gedreht, mit Toppsegel${steps - number < topsail ? " und Austern" : ""} macht das ${steps}.`;
    },
    spins: (name) => `${name} dreht`,
    fended: "Abgefangen",
  },

  marram: {
    roll: "Alle würfeln. Die höchste Zahl legt zuerst ab.",
    rollAgain: "Gleichstand. Wer vorn liegt, würfelt noch mal.",
    goesFirst: (name) => `${name} legt zuerst ab. Bitte nicht so grinsen.`,
    goal: "Dreh und segle. Am Ende gewinnt, wer die meisten Münzen hat.",
    firstLane: "Kurz hat mehr Schätze und mehr Ärger. Lang ist sicher.",
    tip: "Tipp ein Feld oder einen Namen an, ich erklär’s dir.",
    again: "Noch ein Dreh. Manche haben einfach Wind.",
    yourSpin: (name) => `${name} ist dran. Das Meer wird nicht kürzer.`,
    yours: {
      spin: "Du bist dran. Das Meer wird nicht kürzer.",
      lane: "Schätze und Ärger oder deine Ruhe?",
      chandlery: "Höchstens ein Stück. Jede Münze fehlt dir im Ziel.",
      task: "Ein Fest. Man erwartet einen Beitrag.",
      customs: "Der Zoll. Er nimmt, was du am wenigsten vermisst.",
      knife: "Festgefahren. Aber du hast ja dieses Messer.",
    },
    theirs: {
      ...shared.marram.theirs,
      customs: (name) => `${name} erklärt dem Zoll so einiges.`,
      knife: (name) => `${name} sitzt fest und betrachtet ein Messer.`,
    },
    sailedBy: "Kein Platz oder keine Münzen. Im Laden bleibt man sitzen.",
    fended: "Rums. Dafür hing er da.",
    ranOut: "Keine Münze mehr. Dafür hat der Hafen einen Topf.",
    relief: "Ein Zug geht für den Antrag drauf.",
    held: "Sitzt immer noch fest. Aber die Aussicht!",
    pot: "Die Hummer haben ein Einsehen.",
    ending: {
      ...shared.marram.ending,
      all_arrived: "Alle Boote sind da.",
      vote: "Auf See abgeblasen.",
    },
    decidedAll: {
      progress: "Die Strecke hat entschieden.",
      coins: "Die Münzen haben entschieden.",
      time: "Strecke und Münzen gleich, also entschied die Zeit.",
      nothing: "Niemand kam vom Fleck, die Plätze werden geteilt.",
    },
    decided: (ahead, behind, decider) =>
      `${ahead} liegt mit ${behind} gleichauf${decider === "nothing" ? "" : `, ${LEADS[decider]}`}.`,
  },

  help: {
    logbook: "Logbuch",
    emptyLog: "Nichts passiert, seit die Seite offen ist.",
    key: "Legende",
    close: "Schließen",
    turn: "Umdrehen",
    about: (name, aboard) => `Über ${name}: ${inRow(aboard)}`,
    locker: (count, room) => `Spind: ${count} von ${room}`,
    accounts: "Münzen bisher",
  },

  log: {
    tied: (names) => `${listed(names)} liegen gleichauf und würfeln noch mal.`,
    goesFirst: (name) => `${name} beginnt.`,
    spun: (name, number, steps) =>
      `${name} dreht eine ${number}${steps === number ? "" : ` und segelt ${steps}`}.`,
    entered: (name, sea) => `${name} erreicht ein neues Meer: ${sea}.`,
    lane: (name, lane) => `${name} nimmt die ${lane === "short" ? "kurze" : "lange"} Route.`,
    landed: (name, space) => `${things[space].name} für ${name}.`,
    drew: (name, card) => `${name} zieht eine Karte: ${things[card].name}.`,
    coins: (name, by, cause, total) =>
      `${name} ${by < 0 ? `gibt ${coins(-by)} ab` : `bekommt ${coins(by)}`} (${causes[cause]}) und hat jetzt ${total}.`,
    item_used: (name, item) => `${name} nutzt ${one(item)}.`,
    stowed: (name, item) => `${name} findet ${one(item)}.`,
    bought: (name, item) => `${name} kauft ${one(item)}.`,
    handed_over: (name, item) => `${name} gibt dem Zoll ${one(item)}.`,
    cleared: (name, space) => `${name} räumt ${one(space)} weg.`,
    fended: (name, cause) => `Der Fender schützt ${name} (${causes[cause]}).`,
    ended: (name) => `${name} beendet das Spiel.`,
    float_left: (name) => `${name} lässt ein Fass treiben.`,
    ran_out: (name) => `${name} ist blank.`,
    spins_again: (name) => `${name} dreht noch mal.`,
    turnedBack: (name) => `${name} kehrt vor dem Zoll lieber um.`,
    missed: {
      relief: (name) => `${name} setzt aus und beantragt Nothilfe.`,
      held: (name) => `${name} sitzt fest und setzt aus.`,
    },
    arrived: (name, place) => `${name} kommt als ${ordinal(place)} an.`,
  },

  results: {
    placing: "Es zählen erst Strecke, dann Münzen, dann Zeit.",
    heading: "Woher die Münzen kamen",
    earned: {
      start: causes.start,
      ...row("Schätze", "purse", "sea_chest"),
      ...row("Fischerei", "oyster_bed", "fish_market", "lobster_pot"),
      task: "Aufgaben",
      ...row("Glück", "fair_weather", "dolphins", "moonpath"),
      relief: causes.relief,
    },
    lost: {
      ...row("Pech", "stray_float", "gulls"),
      ...row("Gebühren", "toll", "customs", "skipped_task"),
      chandlery: "Einkäufe",
    },
    moment: {
      start: () => "War wegen der Aussicht da",
      purse: (amount) => `Fand ${coins(amount)} einfach so`,
      sea_chest: (amount) => `Holte ${coins(amount)} aus Seekisten`,
      oyster_bed: (amount) => `Knackte Austern für ${coins(amount)}`,
      fish_market: (amount) => `Verkaufte Fisch für ${coins(amount)}`,
      lobster_pot: (amount) => `Saß die Hummer aus: ${coins(amount)}`,
      task: (amount) => `Trat für ${coins(amount)} auf`,
      dolphins: () => "Konnte gut mit Delfinen",
      moonpath: () => "Folgte dem Mond",
      relief: () => "Ist mit der Nothilfe per Du",
    },
  },
};
