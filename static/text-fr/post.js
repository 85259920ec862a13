/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/post.js" */

import { counted, de } from "./counting.js";
import { ordinal, text as shared } from "./sea.js";

const SPELLED = ["Zéro", "Une", "Deux", "Trois", "Quatre", "Cinq", "Six"];
const THE_LANES = { channel: "le chenal", coast: "la côte" };

/** @param {number} amount */
const stamps = (amount) => counted(amount, "timbre");

const gear = {
  jib: { name: "Foc", one: "un foc", does: "3 cases de plus" },
  anchor: { name: "Ancre", one: "une ancre", does: "1 seule case" },
  tarpaulin: { name: "Bâche", one: "une bâche", does: "Pare un danger" },
  spare_sack: { name: "Sac", one: "un sac postal", does: "1 colis de plus" },
};

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_in_locker: ({ gear: piece }) =>
      `Tu n’as pas ${de(gear[piece].name.toLowerCase())} en soute.`,
    gear_already_used: "Un objet par tour. L’autre attendra.",
    works_by_itself: "La bâche se débrouille : elle pare seule le prochain danger.",
    locker_full: "Ta soute est pleine.",
    too_few_stamps: ({ price, stamps: held }) => `Ça coûte ${stamps(price)}, et tu en as ${held}.`,
    spin_awaited: "Tourne d’abord la roue.",
    number_awaited: "Prends d’abord un chiffre : la roue ou le sillage.",
    lane_awaited: "Choisis d’abord une route.",
    purchase_awaited: "Achète d’abord, ou quitte le comptoir.",
    task_awaited: "Dis d’abord si tu as relevé le défi.",
    no_such_chart: ({ short, full }) => `Une carte a ${short} ou ${full} îles.`,
  },
  islands: {
    "Little Mumble": "Petit-Marmonne",
    "Great Mumble": "Grand-Marmonne",
    "Puffin's Elbow": "Coude-de-Mouette",
    "Teacup Rock": "Roc-Soucoupe",
    "Old Sock": "Port-Chaussette",
    "The Dumpling": "Quenelle",
    "Drizzle Holm": "Saint-Crachin",
    "Nether Winkle": "Bigorneau-Bas",
    "Upper Winkle": "Bigorneau-Haut",
    "Gannet's Hat": "Bonnet-de-Fou",
    "Sheep's Regret": "Mouton-Chagrin",
    "Long Yawn": "Bâille-en-Mer",
    "Kettle Stack": "Cap Bouilloire",
    "Thimble Holm": "Dé-à-Coudre",
    "Limpet Major": "Grande-Bernique",
    "Limpet Minor": "Petite-Bernique",
    "Lost Mitten": "Moufle-Perdue",
    "Barnacle End": "Bout-du-Bulot",
    "Two Goats": "Deux-Chèvres",
    "Sleeping Aunt": "Tata-qui-Dort",
    "Crumb Skerry": "Ker-Miette",
    "Fog Pocket": "Purée-de-Pois",
    "Seal's Pillow": "Dodo-du-Phoque",
    "Nearly There": "Presque-Là",
    "Wrong Turning": "Demi-Tour",
    "Porridge Point": "Cap Tapioca",
    "The Doorstop": "Cale-Porte",
    "Cormorant's Nap": "Sainte-Sieste",
    "Button Holm": "Ker-Bouton",
    "Windy Biscuit": "Biscotte-au-Vent",
    "Far Enough": "Assez-Loin",
    "Samphire Knoll": "Mont-Salicorne",
    "Otter's Pantry": "Loutre-Mer",
    "Damp Hollow": "Val-Gadoue",
    "Three Chimneys": "Trois-Cheminées",
    "Whelk's Rest": "Coque-Peinarde",
    "Marmalade Rock": "Roc-Confiture",
    "Tuesday Holm": "Saint-Mardi",
    "Pebble Royal": "Galet-le-Roi",
    "Low Whisper": "Chut-sur-Mer",
  },

  settings: {
    reaches: { label: "Tournée", option: (count) => `${SPELLED[count] ?? count} îles` },
    ...shared.settings,
  },

  howToPlay: [
    {
      heading: "Gagne le plus de timbres",
      lines: [
        "Navigue du Vieux Quai au Dernier Feu, avec trois colis à bord.",
        "Une île paie 5 timbres pour son premier colis, 4 pour le deuxième, puis 3.",
        "Le Dernier Feu paie 8, 5, 3, 2 et 1 dans l’ordre d’arrivée, et 1 par colis restant. Une fois au port, tu gagnes 2 par tour tant que d’autres naviguent.",
      ],
    },
    {
      heading: "Tourne, puis choisis",
      lines: [
        "Avance du chiffre de la roue, ou de celui du sillage. L’autre reste pour le joueur suivant.",
        "Le sort désigne qui commence. Les bateaux suivants ont une avance, ajoutée à leur premier coup.",
        "À chaque bouée, choisis ta route. Le chenal est court, avec deux dangers. La côte est longue, et dessert l’île.",
      ],
    },
    {
      heading: "Là où tu t’arrêtes",
      lines: [
        "Les algues ôtent 2 à ton prochain coup.",
        "Les mouettes jettent un de tes colis à l’eau pour le prochain bateau, ou prennent 2 timbres.",
        "Une trouvaille donne des timbres, un colis, un objet ou un courant favorable.",
        "Une fête propose un défi, à 2 timbres. Tu peux toujours refuser.",
      ],
    },
    {
      heading: "Les objets",
      lines: [
        "Passe au comptoir pour en acheter un. Ta soute en contient deux, et tu peux en utiliser un par tour.",
        "Le foc ajoute 3 cases, l’ancre n’avance que de 1, le sac postal donne un colis. La bâche pare seule le prochain danger.",
      ],
    },
    shared.aroundOnePhone,
  ],

  gear,
  lanes: { channel: "Chenal", coast: "Côte" },
  pulls: { kelp: "dans les algues", current: "dans le courant" },
  aside: (words) => `· ${words}`,
  stamps,
  parcels: (amount) => `${amount} colis`,

  chart: {
    wake: "Sillage",
    spaces: {
      water: "Pleine mer. Reposant, mais peu rentable.",
      buoy: "Une bouée. Tu choisis ta route en la quittant.",
      island: "Un ponton. Passe avec un colis : il paie le prix affiché.",
      chandlery: "Un comptoir. Passes-y pour acheter un objet.",
      gathering: "Une fête. T’y arrêter peut rapporter.",
      flotsam: "Une trouvaille. Arrête-toi pour la repêcher.",
      kelp: "Des algues. T’y arrêter ôte 2 à ton prochain coup.",
      gulls: "Des mouettes. T’y arrêter coûte un colis, ou 2 timbres.",
    },
  },

  prompt: {
    unspun: "À tirer",
    afterSpin: "Disponible après la roue",
    take: { spun: (number) => `Roue ${number}`, wake: (number) => `Sillage ${number}` },
    either: (number) => `${number} partout`,
    sail: (spaces) => `Avancer de ${counted(spaces, "case")}.`,
    leaves: (number) => `Laisse ${number} au sillage`,
    buy: (piece, price) => `Acheter ${gear[piece].one} pour ${stamps(price)} :`,
    with: (piece) => `avec ${gear[piece].name.toLowerCase()}`,
    headStart: (spaces) => `+${spaces} d’avance`,
    tooLate: "Ne servirait plus",
    notDone: "Non merci",
  },

  ahead: {
    water: "pleine mer",
    buoy: "une bouée",
    fork: "bouée suivante",
    delivery: (amount) => `livrer +${amount}`,
    nothing_to_deliver: "sans colis",
    salvage: "+1 colis",
    chandlery: "comptoir",
    nothing_to_buy: "pas d’achat",
    task: (amount) => `défi +${amount}`,
    gathering: (amount) => `fête +${amount}`,
    flotsam: "trouvaille",
    kelp: "algues −2",
    gulls_take_parcel: "−1 colis",
    gulls_take_stamps: (amount) => (amount ? `mouettes −${amount}` : "mouettes"),
    sheltered: "use la bâche",
    arrival: (amount) => (amount ? `arrivée +${amount}` : "arrivée"),
  },

  marram: {
    settingOut: {
      spin: "Livre des colis aux îles contre des timbres. Qui en a le plus gagne.",
      sail: "Prends la roue ou le sillage. L’autre ira au bateau suivant.",
    },
    headStart: (name, spaces) =>
      `${name} part plus tard, avec ${counted(spaces, "case")} d’avance.`,
    noChoice: "La roue et le sillage sont d’accord. Un souci de moins.",
    yourSpin: (name) => `À ${name}. La tournée ne se fera pas toute seule.`,
    yours: {
      spin: "À toi. La tournée ne se fera pas toute seule.",
      sail: "Prends-en un. L’autre reste dans le sillage.",
      lane: "Court et risqué, ou long et payé ?",
      chandlery: "Un objet par client. Ni repris ni échangé.",
      task: "Les gens du coin veulent du spectacle. Tu peux refuser.",
    },
    theirs: { ...shared.marram.theirs, sail: (name) => `${name} choisit son chiffre.` },
    delivery: (island) => `Du courrier pour ${island}. À peine humide.`,
    nothing_to_deliver: (island) => `Rien pour ${island}. On fait coucou quand même.`,
    salvage: "Un colis à la dérive. Qui le trouve le livre.",
    nothing_to_buy: "Pas de place, ou pas de timbres. Le marchand soupire.",
    gathering: "On a fait passer le chapeau.",
    flotsam: "Quelque chose flotte par là.",
    kelp: "Des algues. Elles ont tout leur temps. Ce bateau aussi, du coup.",
    gulls_take_parcel: "Les mouettes ont signé le reçu.",
    gulls_take_stamps: "Pas de colis ? Les mouettes acceptent les timbres.",
    nothingForGulls: "Ni colis ni timbres. Les mouettes repartent à jeun.",
    sheltered: "La bâche tient bon. Pour cette fois.",
    arrival: "Le Dernier Feu. La soupe est chaude.",
    tieBreak: (ahead, behind, arrived) =>
      `${ahead} et ${behind} ont autant de timbres, mais ${ahead} ${arrived ? "a accosté avant" : "est plus près du Dernier Feu"}.`,
    ending: {
      all_arrived: "Tous les bateaux sont là, et presque tout le courrier.",
      vote: "Les équipages ont voté pour le goûter.",
      ...shared.marram.ending,
    },
  },

  log: {
    spun: (name, number) => `${name} fait ${number}.`,
    used: (name, piece) => `${name} utilise ${gear[piece].one}.`,
    setSail: (name, spaces, wake) =>
      `${name} avance de ${spaces}, et laisse ${wake} dans le sillage.`,
    lane: (name, lane) => `${name} passe par ${THE_LANES[lane]}.`,
    delivery: (name, island, amount) => `${name} livre à ${island} pour ${stamps(amount)}.`,
    salvage: (name) => `${name} repêche un colis.`,
    gathering: (name, amount) => `${name} gagne ${stamps(amount)} à une fête.`,
    declined: (name) => `${name} refuse le défi.`,
    kelp: (name) => `${name} s’empêtre dans les algues.`,
    gulls: (name, loss) => `Les mouettes prennent ${loss} à ${name}.`,
    nothingForGulls: (name) => `Les mouettes ne trouvent rien à prendre à ${name}.`,
    sheltered: (name) => `La bâche ${de(name)} pare un danger.`,
    arrival: (name, place, amount) =>
      `${name} arrive en ${ordinal(place)} position${amount ? `, pour ${stamps(amount)}` : ""}.`,
    found: (name, find) => `${name} trouve ${find}.`,
    current: "un courant, qui vaut 2 cases",
    bought: (name, piece) => `${name} achète ${gear[piece].one}.`,
    waited: (name, amount) => `${name} gagne ${stamps(amount)} au Dernier Feu.`,
  },

  results: {
    placing: "Les timbres déjà gagnés font le classement.",
    heading: "D’où viennent les timbres",
    earned: {
      start: "Au départ",
      deliveries: "Livraisons",
      gatherings: "Fêtes",
      flotsam: "Trouvailles",
      arrival: "Arrivée",
      parcels: "Colis restants",
      waiting: "Attente",
    },
    lost: { gear: "Objets", gulls: "Mouettes" },
    moment: {
      start: () => "A gardé le courrier au sec",
      deliveries: (amount) => `A livré pour ${stamps(amount)}`,
      gatherings: (amount) => `A charmé les îles pour ${stamps(amount)}`,
      flotsam: (amount) => `A repêché ${stamps(amount)}`,
      arrival: (amount) => `A foncé au port pour ${stamps(amount)}`,
      parcels: () => "A promené le courrier",
      waiting: (amount) => `A gagné ${amount} dans un transat`,
    },
  },
};
