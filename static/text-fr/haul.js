/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/haul.js" */

/** @import { HaulSpoke } from "../wire.js" */

import { counted, de, decimal } from "./counting.js";

const SPOKES = { snag: "Accroc", shoal: "Banc", wreck: "Épave" };
const THE_SPOKES = { snag: "l’Accroc", shoal: "le Banc", wreck: "l’Épave" };

/** @param {number} amount */
const signed = (amount) => `${amount < 0 ? "−" : "+"}${decimal(Math.abs(amount))}`;
/** @param {HaulSpoke} spoke */
const the = (spoke) => (typeof spoke === "number" ? `le ${spoke}` : THE_SPOKES[spoke]);
/** @param {number} count */
const fish = (count) => counted(count, "poisson");

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_cast_yet: "Lance au moins une fois avant de rentrer.",
    no_mends: "Tu as utilisé tes deux réparations.",
    not_worn: "On ne répare qu’une case usée pendant cette sortie.",
  },

  howToPlay: [
    {
      heading: "Cinq sorties chacun",
      lines: [
        "Lance le filet pour faire tourner la roue. Un chiffre y met autant de poissons.",
        "Relance, ou rentre pour garder ta pêche. Qui a le plus de poissons gagne.",
        "À la dernière sortie, qui mène part d’abord, et les autres suivent selon leur score.",
      ],
    },
    {
      heading: "La roue s’use",
      lines: [
        "Chaque case où tu tombes devient un Accroc jusqu’à la fin de ta sortie.",
        "Sur un Accroc, tu perds tout le filet. La moitié coule dans l’épave, et Bollard prend le reste.",
      ],
    },
    {
      heading: "Le Banc et l’Épave",
      lines: [
        "Le Banc double ton filet.",
        "L’Épave te donne tous ses poissons, même ceux des parties précédentes.",
      ],
    },
    {
      heading: "Deux réparations",
      lines: [
        "Avant un lancer, tu peux réparer une case usée. Deux fois seulement dans toute la partie.",
      ],
    },
  ],

  spokeName: (spoke) => (typeof spoke === "number" ? String(spoke) : SPOKES[spoke]),
  doubles: "×2",
  gained: (count) => `+${count}`,
  lost: (count) => `−${count}`,
  snagged: "Accroc !",
  net: "Filet",
  wreck: "Épave",
  fish: "poissons",

  yourTrip: "Ta sortie",
  tripOf: (name) => `Sortie ${de(name)}`,
  tripCount: (trip, trips) => (trip === trips ? "Dernière sortie" : `Sortie ${trip} sur ${trips}`),
  mendsLeft: (mends) => counted(mends, "réparation"),
  logbook: "Sorties",
  tripUnderWay: "en cours",
  tripToCome: "à venir",
  skippedMark: "–",
  entry: ({ ending, net }) =>
    ending === "snagged" ? "accroc" : ending === "skipped" ? "sautée" : fish(net),

  nextCast: "Prochain lancer",
  chance: (snags, spokes) => `${snags} sur ${spokes}`,
  toSnag: "d’accrocher",
  worth: signed,
  onAverage: "en moyenne",

  cast: "Lancer",
  castRisks: (net) => (net ? `risquer ${net}` : "rien à perdre"),
  headHome: "Rentrer",
  homeKeeps: (net) => `garder ${net}`,
  mend: "Réparer",
  mendCount: (mends) => `reste ${mends}`,
  whichSpoke: "Réparer quoi ?",
  aboutMending: "Un Accroc de moins, et ton prochain lancer vaut plus.",
  worthIfMended: (worth) => `lancer ${signed(worth)}`,
  cancel: "Annuler",
  waiting: (boats) => (boats === 1 ? "Ensuite, c’est à toi." : `${boats} bateaux avant le tien.`),
  orderUnsettled: "Dernière sortie : le meilleur score part d’abord.",
  allTripsMade: "Ton bateau est rentré. Croise les doigts.",

  log: {
    caught(name, spoke, count, net) {
      if (net === 0) return `${name} tombe sur ${the(spoke)}, le filet vide.`;
      const how = typeof spoke === "number" ? "" : `tombe sur ${the(spoke)} et `;
      return `${name} ${how}prend ${fish(count)}. Le filet en contient ${net}.`;
    },
    mended: (name, spoke) => `${name} répare ${the(spoke)}.`,
    lastTripOrder: (names) => `Dernière sortie, selon le score : ${names.join(", puis ")}.`,
    ended: {
      home: (name, net) => `${name} rentre avec ${fish(net)}.`,
      wore_out: (name, net) => `${name} a usé toute la roue, et rentre avec ${fish(net)}.`,
      snagged: (name, net, sunk) =>
        net
          ? `${name} tombe sur un Accroc et perd ${fish(net)}.${sunk ? ` L’épave en gagne ${sunk}.` : ""}`
          : `${name} tombe sur un Accroc, le filet vide.`,
      skipped: (name, net) =>
        `La sortie ${de(name)} ne rapporte rien${net ? `, et remet ${fish(net)} à l’eau` : ""}.`,
    },
  },

  marram: {
    opening: "Lance pour pêcher, rentre pour garder. Un Accroc vide le filet.",
    firstWear: "Chaque case touchée devient un Accroc. Relance, ou rentre.",
    leaderFirst: "Dernière sortie. On part dans l’ordre des scores.",
    mended: "Comme neuf. Enfin, comme mardi.",
    emptyShoal: "Deux fois rien. J’ai refait le calcul.",
    shoal: "Un banc. Deux fois plus de poissons, et de soucis.",
    wreck: "Repêchés. Quelqu’un y tenait beaucoup.",
    richWreck: (count) => `${fish(count)} dans l’épave. Je dis ça, je ne dis rien.`,
    behind: (count) => `Dernière sortie. Encore ${count} pour passer en tête.`,
    ahead: "Ce filet prend la tête, s’il revoit le quai.",
    calm: [
      "Il reste de la roue.",
      "Un début. J’ai connu des petits déjeuners plus copieux.",
      "La chance est aimable. Elle commence souvent ainsi.",
      "Il y a encore de la place dans le filet.",
    ],
    close: [
      "C’est pile ou face. J’attends sur une patte.",
      "Le calcul n’y peut rien. Essaie le caractère.",
      "Un bateau raisonnable songerait au dîner.",
    ],
    rash: [
      "Le calcul dit de rentrer. On l’invite rarement.",
      "Bollard a mis l’eau à chauffer.",
      "Ce grincement, c’est la roue, ou mes nerfs.",
      "Moi, je rentrerais. Mais je suis un héron.",
    ],
    ragged: ["Il y a plus de trou que de roue.", "Je ne peux pas voir ça. Tu me raconteras."],
    after: {
      noHaul: [() => "De retour, le filet vide. Mais de retour."],
      smallHaul: [
        (count) => `${fish(count)}. On sortira les petites assiettes.`,
        (count) => `${count} à quai. On n’en fera pas une chanson.`,
      ],
      haul: [
        (count) => `${fish(count)} à quai. C’est propre.`,
        (count) => `${count} à quai. Bollard tâche d’avoir l’air content.`,
        (count) => `${count} à quai, et le filet d’un seul tenant.`,
      ],
      greatHaul: [
        (count) => `${fish(count)}. J’en lèverais presque un sourcil.`,
        (count) => `${count} d’un coup. Le quai penche.`,
      ],
      woreOut: [(count) => `${fish(count)}, et plus de roue. J’enverrai la facture.`],
      emptySnag: [
        () => "Un accroc, le filet vide. Efficace.",
        () => "Rien de pris, et tout de perdu.",
      ],
      snag: [
        (count) => `Un accroc, ${count} de moins. Bollard le crabe est ravi.`,
        (count) => `${fish(count)} à l’eau. C’est toujours le petit dernier.`,
        (count) => `Un accroc, avec ${count} à bord. Bollard a mis la table.`,
      ],
      greatSnag: [
        (count) => `${fish(count)}. Bollard va devoir agrandir sa théière.`,
        (count) => `${fish(count)} à l’eau. Nous n’en parlerons pas. Pas trop.`,
      ],
      skipped: [() => "Sortie sautée. Les poissons vous remercient."],
      skippedAtSea: [(count) => `Sortie sautée en pleine mer : ${fish(count)} en liberté.`],
    },
    won: (name) => `${name} gagne, et en gardera l’odeur des jours durant.`,
    tied: "Ex æquo. Vous viderez le poisson ensemble.",
    record: (name) => `Record du port pour ${name}. Je vais chercher la craie.`,
    alone: (count) => `${fish(count)}. Première place, et dernière aussi.`,
    nothing: "Pas un poisson. La mer gagne encore.",
  },

  results: "Retour de pêche",
  moment(moment) {
    switch (moment.kind) {
      case "wore_out_the_wheel":
        return `A usé la roue pour ${fish(moment.fish)}`;
      case "raised_the_wreck":
        return `A tiré ${fish(moment.fish)} de l’épave`;
      case "got_away":
        return `Avait ${fish(moment.fish)}, et a relancé`;
      case "never_snagged":
        return "Pas un seul accroc";
      case "best_haul":
        return `En a pris ${moment.fish} en ${counted(moment.casts, "lancer")}`;
      case "empty_handed":
        return "A profité du grand air";
    }
  },
  bestScores: "Records du port",
  wreckWaits: (count) => `Il reste ${fish(count)} dans l’épave.`,
};
