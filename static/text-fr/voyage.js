/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/voyage.js" */

/** @import { Entry, Thing } from "../text/voyage.js" */

import { counted, de, inRow, listed } from "./counting.js";
import { ordinal, text as shared } from "./sea.js";

/** @param {number} amount */
const coins = (amount) => counted(amount, "pièce");
/** @param {number} amount */
const spaces = (amount) => counted(amount, "case");

/** @type {(name: string, push: "smooth_water" | "gust" | "swell" | "tide_race", quip: string) => Entry} */
const pushing = (name, push, quip) => ({
  name,
  does: (amounts) => `Avance de ${spaces(amounts[push])}.`,
  brief: (amounts) => `avance de ${amounts[push]}`,
  quip,
});

/** @type {Record<Thing, Entry>} */
const things = {
  open_water: { name: "Pleine mer", does: () => "Il ne se passe rien ici." },
  purse: {
    name: "Bourse",
    does: ({ purse }) => `Gagne ${coins(purse)}.`,
    brief: ({ purse }) => `+${purse}`,
    quip: "Elle va manquer à quelqu’un. Pas à toi.",
  },
  sea_chest: {
    name: "Coffre",
    does: ({ sea_chest }) =>
      `Gagne ${coins(sea_chest)}, et un objet s’il reste de la place en soute.`,
    brief: ({ sea_chest }) => `+${sea_chest}, un objet`,
    quip: "Pas même fermé. Les gens sont négligents.",
  },
  oyster_bed: {
    name: "Parc à huîtres",
    does: ({ oyster_bed, oyster_drag }) =>
      `Gagne ${coins(oyster_bed)}. Ton prochain tirage perd ${oyster_drag}.`,
    brief: ({ oyster_bed }) => `+${oyster_bed}, ralentit`,
    quip: "Quelques-unes ont décidé de venir.",
  },
  fish_market: {
    name: "Criée",
    does: ({ fish_market }) => `Gagne ${coins(fish_market)}, et laisse un flotteur derrière toi.`,
    brief: ({ fish_market }) => `+${fish_market}`,
    quip: "Adjugé. D’autres feront le ménage.",
  },
  lobster_ground: {
    name: "Coin à homards",
    does: ({ lobster_pot, lobster_turns }) =>
      `Pose un casier. Il rapporte ${coins(lobster_pot)} après ${lobster_turns} de tes tours, si tu es encore en mer.`,
    brief: ({ lobster_pot }) => `+${lobster_pot} plus tard`,
    quip: "On ne presse pas un homard.",
  },
  fair_weather: {
    name: "Éclaircie",
    does: ({ fair_weather }) => `Tout le monde gagne ${coins(fair_weather)}. Une seule fois.`,
    brief: ({ fair_weather }) => `+${fair_weather} à tous`,
    quip: "C’était l’été. J’espère qu’il vous a plu.",
  },
  smooth_water: pushing("Vaguelette", "smooth_water", "À peine une ride, mais serviable."),
  gust: pushing("Rafale", "gust", "Tiens, le chapeau de quelqu’un."),
  swell: pushing("Houle", "swell", "Ça monte. Le déjeuner pourrait suivre."),
  tide_race: pushing("Fort courant", "tide_race", "Accroche-toi à quelque chose."),
  stray_float: {
    name: "Flotteur",
    does: ({ setback, stray_float }) =>
      `Recule de ${spaces(setback)} et perds ${coins(stray_float)}. Le flotteur disparaît.`,
    brief: ({ setback, stray_float }) => `recul ${setback}, −${stray_float}`,
    quip: "Toute cette mer, et tu trouves le flotteur.",
  },
  eddy: {
    name: "Remous",
    does: ({ setback }) => `Recule de ${spaces(setback)}.`,
    brief: ({ setback }) => `recule de ${setback}`,
    quip: "Le coin t’avait plu, j’espère.",
  },
  gulls: {
    name: "Mouettes",
    does: ({ gulls }) => `Perds ${coins(gulls)}.`,
    brief: ({ gulls }) => `−${gulls}`,
    quip: "Elles appellent ça un pourboire.",
  },
  drift_net: {
    name: "Filet",
    does: () => "Tu perds ton prochain tour.",
    brief: () => "tour perdu",
    quip: "La pêche du jour.",
  },
  sandbank: {
    name: "Banc de sable",
    does: () => "Tu perds ton prochain tour.",
    brief: () => "tour perdu",
    quip: "Félicitations. Tu as découvert une terre.",
  },
  customs_launch: {
    name: "Douane",
    does: ({ customs, setback }) =>
      `Paie ${coins(customs)}, cède un objet, ou recule de ${spaces(setback)}.`,
    brief: () => "amende",
  },
  chandlery: {
    name: "Comptoir",
    does: () => "En t’arrêtant ou en passant, tu peux acheter un objet.",
    brief: () => "achats",
  },
  gathering: {
    name: "Fête",
    does: ({ task, skipped_task }) =>
      `Relève un défi pour ${coins(task)}, ou refuse et paie ${skipped_task}.`,
    brief: ({ task }) => `défi +${task}`,
  },
  flotsam: {
    name: "Trouvaille",
    does: () => "Pioche une carte. La plupart sont gentilles.",
    brief: () => "une carte",
    quip: "Quelque chose frappe à la coque.",
  },
  buoy: { name: "Bouée", does: () => "Choisis la route courte et risquée, ou la longue et sûre." },
  lock: {
    name: "Écluse",
    does: ({ toll }) => `Choisis ta route. La courte a un péage de ${coins(toll)}.`,
  },
  light: {
    name: shared.lastLight,
    does: () => "L’arrivée. Inutile de tomber pile.",
    quip: "La terre, et une lampe à la fenêtre.",
  },

  dolphins: {
    name: "Dauphins",
    does: ({ dolphins }) => `Gagne ${coins(dolphins)}, et rejoue.`,
    quip: "Des cabotins. Généreux, je l’admets.",
  },
  moonpath: {
    name: "Clair de lune",
    does: ({ moonpath }) => `Gagne ${coins(moonpath)}, et avance d’une case.`,
    quip: "La lune a laissé allumé pour toi.",
  },

  boathook: {
    name: "Gaffe",
    does: ({ boathook }) =>
      `Retire le flotteur ou le filet le plus proche, jusqu’à ${spaces(boathook)} devant.`,
    brief: () => "Ôte filet ou flotteur",
  },
  fender: {
    name: "Défense",
    does: () =>
      "Une fois posée, elle pare ton prochain recul ou ta prochaine perte. Elle ne paie ni péage, ni achat, ni défi refusé.",
    brief: () => "Pare un coup dur",
  },
  topsail: {
    name: "Hunier",
    does: ({ topsail }) => `Ajoute ${topsail} à ton prochain tirage.`,
    brief: ({ topsail }) => `+${topsail} à un tirage`,
  },
  knife: {
    name: "Couteau",
    does: () => "Sauve le tour que coûte un filet ou un banc de sable. On te le proposera.",
    brief: () => "Sauve un tour",
  },
  second_wind: {
    name: "Regain",
    does: () => "Donne un autre tirage après celui-ci.",
    brief: () => "Deux tirages",
  },
  shore_pass: {
    name: "Dispense",
    does: () => "Refuse un défi sans payer. On te la proposera.",
    brief: () => "Évite un défi",
  },
};

/** Of what can be held or cleared. @type {Thing[]} */
const FEMININE = ["boathook", "fender", "shore_pass"];

/** @param {Thing} thing */
const bare = (thing) => things[thing].name.toLowerCase();
/** @param {Thing} thing */
const one = (thing) => `${FEMININE.includes(thing) ? "une" : "un"} ${bare(thing)}`;
/** @param {Thing} thing */
const the = (thing) => `${FEMININE.includes(thing) ? "la" : "le"} ${bare(thing)}`;

/** @type {(...names: Thing[]) => Record<string, string>} */
const namesOf = (...names) => Object.fromEntries(names.map((name) => [name, things[name].name]));

/** @type {Record<string, string>} */
const causes = {
  ...namesOf("purse", "sea_chest", "oyster_bed", "fish_market", "fair_weather", "dolphins"),
  ...namesOf("moonpath", "stray_float", "eddy", "gulls", "chandlery"),
  start: "Au départ",
  lobster_pot: "Casier",
  task: "Défi",
  relief: "Secours",
  customs: "Douane",
  skipped_task: "Défi refusé",
  toll: "Péage",
};

const AHEAD_BY = { progress: "à la distance", coins: "aux pièces", time: "au temps" };

/** @type {(label: string, ...causes: string[]) => Record<string, string>} */
const row = (label, ...causes) => Object.fromEntries(causes.map((cause) => [cause, label]));

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_in_locker: ({ item }) => `Tu n’as pas de ${bare(item)} en soute.`,
    locker_empty: "Ta soute est vide. Paie, ou recule.",
    item_already_used: "Un objet par tour. L’autre attendra.",
    nothing_to_clear: "Ni flotteur ni filet à portée de gaffe.",
    fender_already_hung: "Tu as déjà posé une défense.",
    nothing_to_cut: "Garde le couteau. On te le proposera avant de perdre un tour.",
    no_task_to_skip: "Garde la dispense. On te la proposera au prochain défi.",
    too_few_coins: ({ price, coins: held }) => `Ça coûte ${coins(price)}, et tu en as ${held}.`,
    already_rolled: "Tu as déjà lancé le dé.",
    roll_awaited: "Les dés n’ont pas encore dit qui commence.",
    knife_awaited: "Utilise d’abord ton couteau, ou perds ton tour.",
    spin_awaited: "Tourne d’abord la roue.",
    lane_awaited: "Choisis d’abord une route.",
    purchase_awaited: "Achète d’abord, ou quitte le comptoir.",
    task_awaited: "Relève d’abord le défi, ou refuse-le.",
    customs_awaited: "Arrange-toi d’abord avec la douane.",
  },

  settings: {
    end_needs_majority: {
      label: "Pour abréger, il faut",
      option: (majority) => (majority ? "La majorité" : "Un joueur"),
    },
  },

  howToPlay: [
    {
      heading: "Arrive avec le plus de pièces",
      lines: [
        "Traverse neuf mers jusqu’au Dernier Feu. Quand tous les bateaux sont au port, le plus riche gagne.",
        "Si la partie est abrégée, le bateau le plus près du Dernier Feu gagne. Les pièces départagent, puis l’ordre d’arrivée.",
      ],
    },
    {
      heading: "Tourne et navigue",
      lines: [
        "Chacun lance un dé, et le plus fort commence. À ton tour, tourne la roue. La case où tu t’arrêtes fait son effet.",
        "À chaque bouée, choisis ta route. La courte regorge de trésors et d’ennuis, la longue est sûre et maigre. À une écluse, la courte est à péage.",
        "Touche une case pour voir son effet. Le journal de bord en donne la légende.",
      ],
    },
    {
      heading: "Les objets",
      lines: [
        "Achète-les au comptoir, ou trouve-les dans un coffre. Tu peux en utiliser un avant de tourner.",
        "Touche le nom d’un joueur pour voir ses objets, et leur effet.",
      ],
    },
    {
      heading: "Plus un sou",
      lines: ["Tu perds un tour, puis la caisse de secours du port te donne quelques pièces."],
    },
    shared.aroundOnePhone,
  ],

  things,
  causes,
  coins,
  signed: (amount) => (amount < 0 ? shared.minus(-amount) : shared.plus(amount)),
  toGo: (amount) => `encore ${spaces(amount)}`,
  lanes: { short: "Courte", long: "Longue" },

  seas: {
    shallows: { name: "La Pataugeoire", quip: "De l’eau jusqu’aux genoux, si l’on a les miens." },
    kelp: {
      name: "Le Sac de Nœuds",
      quip: "Les loutres parlent d’un jardin. Elles ne désherbent pas.",
    },
    fog: { name: "La Mer de Coton", quip: "La vue est superbe ici, paraît-il." },
    ice: { name: "Baie des Engelures", quip: "On ne lèche pas le paysage." },
    coral: { name: "Le Récif Coquet", quip: "Très joli, et coupant de partout." },
    storm: {
      name: "Les Ronchonnes",
      quip: "Ça devrait se lever. Ça ne s’est jamais vu, mais ça devrait.",
    },
    embers: { name: "Le Court-Bouillon", quip: "L’eau est bonne. Ne te demande pas pourquoi." },
    doldrums: { name: "La Grande Sieste", quip: "Il ne s’y passe rien, et ça prend la journée." },
    moonlight: {
      name: "La Passe d’Argent",
      quip: "On y est presque. Fais comme si tout était prévu.",
    },
  },
  seaNumber: (number, count) => `Mer ${number} sur ${count}`,

  states: {
    relief: {
      name: "Plus un sou",
      does: ({ relief }) => `Perd un tour, puis reçoit ${coins(relief)}.`,
    },
    missed_turn: { name: "En rade", does: (_, turns) => `Perd ${counted(turns, "tour")}.` },
    fender: { name: "Défense posée", does: () => "Pare le prochain recul ou la prochaine perte." },
    topsail: {
      name: "Hunier hissé",
      does: ({ topsail }) => `Le prochain tirage gagne ${topsail}.`,
    },
    oyster_bed: {
      name: "Huîtres à bord",
      does: ({ oyster_drag }) => `Le prochain tirage perd ${oyster_drag}.`,
    },
    lobster_pot: {
      name: "Casier",
      does: ({ lobster_pot }, turns) =>
        `Rapporte ${coins(lobster_pot)} ${turns ? `dans ${counted(turns, "tour")}` : "à la fin de ce tour"}.`,
    },
  },

  dice: {
    roll: "Lancer",
    rollFor: (name) => `Lancer pour ${name}`,
    shows: (name, face) => (face ? `${name} a fait ${face}` : `${name} n’a pas lancé`),
  },

  prompt: {
    use: (item) => `Jouer ${the(item)}`,
    handOver: (item) => `Céder ${the(item)}`,
    buy: (item, price) => `Acheter ${one(item)} pour ${coins(price)} :`,
    toll: (amount) => `Péage ${amount}`,
    cannotPay: "Pas de quoi payer le péage",
    endsOn: "Arrêt :",
    reaches: "Atteint :",
    risk: { short: "risquée", long: "sûre" },
    skip: (amount) => `Refuser −${amount}`,
    pay: (amount) => `Payer ${amount}`,
    back: (amount) => `Reculer de ${amount}`,
    fended: "Ta défense te protège",
    cut: "Se dégager",
    stay: "Perdre le tour",
  },

  news: {
    sails: (name, steps) => `${name} avance de ${spaces(steps)}`,
    adjusted(number, steps, topsail) {
      if (steps < number) return `${number} à la roue, mais ${steps} avec les huîtres.`;
      const cause = steps - number < topsail ? "le hunier et les huîtres" : "le hunier";
      return `${number} à la roue, et ${steps} avec ${cause}.`;
    },
    spins: (name) => `${name} tourne`,
    fended: "Coup paré",
  },

  marram: {
    roll: "Chacun lance le dé. Le plus fort part d’abord.",
    rollAgain: "Égalité. Les plus forts relancent.",
    goesFirst: (name) => `${name} part d’abord. Un peu de modestie, je te prie.`,
    goal: "Tourne et navigue. Une fois tous au port, le plus riche gagne.",
    firstLane: "La courte a plus de trésors, et plus d’ennuis. La longue est sûre.",
    tip: "Touche une case ou un nom, et je t’explique.",
    again: "On rejoue. Il y en a qui ont le vent en poupe.",
    yourSpin: (name) => `À ${name}. La mer ne va pas raccourcir toute seule.`,
    yours: {
      spin: "À toi. La mer ne va pas raccourcir toute seule.",
      lane: "Trésors et ennuis, ou la paix ?",
      chandlery: "Un objet au plus. Chaque pièce dépensée est un point en moins.",
      task: "Une fête. On compte sur ta participation.",
      customs: "La douane. Elle prendra ce qui te manquera le moins.",
      knife: "En rade. Mais tu as ce couteau.",
    },
    theirs: {
      ...shared.marram.theirs,
      customs: (name) => `${name} s’explique avec la douane.`,
      knife: (name) => `${name} est en rade, et lorgne un couteau.`,
    },
    sailedBy: "Pas de place, ou pas de pièces : le marchand reste assis.",
    fended: "Boum. Elle était là pour ça.",
    ranOut: "Plus un sou. Le port a une caisse pour ça.",
    relief: "Un tour entier, à remplir les formulaires.",
    held: "Toujours en rade. Mais quelle vue.",
    pot: "Les homards se sont décidés.",
    ending: {
      ...shared.marram.ending,
      all_arrived: "Tous les bateaux sont au port.",
      vote: "Course arrêtée en mer.",
    },
    decidedAll: {
      progress: "La distance a tranché.",
      coins: "Les pièces ont tranché.",
      time: "Même distance, mêmes pièces : le temps a tranché.",
      nothing: "Personne n’a avancé : tout le monde est ex æquo.",
    },
    decided: (ahead, behind, decider) =>
      decider === "nothing"
        ? `${ahead} et ${behind} sont ex æquo.`
        : `${ahead} est à égalité avec ${behind}, mais l’emporte ${AHEAD_BY[decider]}.`,
  },

  help: {
    logbook: "Journal de bord",
    emptyLog: "Rien depuis l’ouverture de la page.",
    key: "Légende de la carte",
    close: "Fermer",
    turn: "Pivoter",
    about: (name, aboard) => `À propos ${de(name)} : ${inRow(aboard)}`,
    locker: (count, room) => `Soute : ${count} sur ${room}`,
    accounts: "Les comptes",
  },

  log: {
    tied: (names) => `${listed(names)} sont à égalité, et relancent.`,
    goesFirst: (name) => `${name} commence.`,
    spun: (name, number, steps) =>
      `${name} fait ${number}${steps === number ? "" : `, et avance de ${steps}`}.`,
    entered: (name, sea) => `Nouvelle mer pour ${name} : ${sea}.`,
    lane: (name, lane) => `${name} prend la route ${text.lanes[lane].toLowerCase()}.`,
    landed: (name, space) => `${things[space].name} pour ${name}.`,
    drew: (name, card) => `${name} pioche une carte : ${bare(card)}.`,
    coins: (name, by, cause, total) =>
      `${name} ${by < 0 ? "débourse" : "gagne"} ${coins(Math.abs(by))} (${causes[cause].toLowerCase()}), et en a ${total}.`,
    item_used: (name, item) => `${name} utilise ${one(item)}.`,
    stowed: (name, item) => `${name} trouve ${one(item)}.`,
    bought: (name, item) => `${name} achète ${one(item)}.`,
    handed_over: (name, item) => `${name} cède ${one(item)} à la douane.`,
    cleared: (name, space) => `${name} retire ${one(space)}.`,
    fended: (name, cause) =>
      `La défense ${de(name)} pare un coup (${causes[cause].toLowerCase()}).`,
    ended: (name) => `${name} arrête la partie.`,
    float_left: (name) => `${name} laisse un flotteur.`,
    ran_out: (name) => `${name} n’a plus un sou.`,
    spins_again: (name) => `${name} rejoue.`,
    turnedBack: (name) => `${name} fait demi-tour devant la douane.`,
    missed: {
      relief: (name) => `${name} perd un tour à la caisse de secours.`,
      held: (name) => `${name} est en rade, et perd un tour.`,
    },
    arrived: (name, place) => `${name} arrive en ${ordinal(place)} position.`,
  },

  results: {
    placing: "On classe à la distance, puis aux pièces, puis au temps.",
    heading: "D’où viennent les pièces",
    earned: {
      start: causes.start,
      ...row("Trésors", "purse", "sea_chest"),
      ...row("Pêche", "oyster_bed", "fish_market", "lobster_pot"),
      task: "Défis",
      ...row("Chance", "fair_weather", "dolphins", "moonpath"),
      relief: causes.relief,
    },
    lost: {
      ...row("Malchance", "stray_float", "gulls"),
      ...row("Péages, amendes", "toll", "customs", "skipped_task"),
      chandlery: "Achats",
    },
    moment: {
      start: () => "A profité du paysage",
      purse: (amount) => `A ramassé ${coins(amount)} en route`,
      sea_chest: (amount) => `A tiré ${coins(amount)} des coffres`,
      oyster_bed: (amount) => `A ouvert pour ${coins(amount)} d’huîtres`,
      fish_market: (amount) => `A vendu pour ${coins(amount)} de poisson`,
      lobster_pot: (amount) => `A eu les homards à l’usure : ${amount}`,
      task: (amount) => `A fait son numéro pour ${coins(amount)}`,
      dolphins: () => "S’entend bien avec les dauphins",
      moonpath: () => "A suivi la lune",
      relief: () => "Tutoie la caisse de secours",
    },
  },
};
