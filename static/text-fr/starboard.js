/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/starboard.js" */

/** @import { StarboardSide } from "../wire.js" */
/** @import { SpokeWords } from "../text/starboard.js" */

import { counted, de, number } from "./counting.js";

const SIDES = { port: "bâbord", starboard: "tribord" };

/** @param {number} points */
const score = (points) => `${points < 0 ? "−" : ""}${number(Math.abs(points))}`;
/** @param {number} change */
const signed = (change) => `${change > 0 ? "+" : ""}${score(change)}`;

/** @type {(name: string, side: StarboardSide) => SpokeWords} */
const aSide = (name, side) => ({
  name,
  about: (stake) => `Gagne ${stake} si tu as annoncé ${SIDES[side]}. Sinon, perds ${stake}.`,
});
/** @type {(side: StarboardSide) => SpokeWords} */
const aLoss = (side) => ({
  name: `Un ${SIDES[side]} en moins`,
  label: "−1",
  about: () => `Tu perds une annonce ${SIDES[side]}, s’il t’en reste.`,
});
/** @type {(side: StarboardSide) => SpokeWords} */
const aGain = (side) => ({
  name: `Un ${SIDES[side]} en plus`,
  label: "+1",
  about: () => `Tu gagnes une annonce ${SIDES[side]}, donc un tour de roue.`,
});

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    no_calls: ({ side }) => `Tu n’as plus d’annonce ${SIDES[side]}.`,
    must_call_again: ({ side }) => `La roue a dit Bis : tu dois annoncer ${SIDES[side]}.`,
    prize_first: "La cloche a sonné. Tourne la roue des lots.",
    no_prize: "La roue des lots est pour qui tombe sur Lot.",
  },

  howToPlay: [
    {
      heading: "Annonce un bord, et tourne",
      lines: [
        "Tu as trois annonces bâbord et trois tribord. Chaque tour de roue en coûte une.",
        "Si la roue s’arrête sur le bord annoncé, tu gagnes 100. Sur l’autre, tu perds 100.",
        "Quand personne n’a plus d’annonce, le meilleur score gagne, même négatif.",
      ],
    },
    {
      heading: "Les autres cases",
      lines: [
        "Quatre d’entre elles donnent ou retirent une annonce. Touche une case pour voir son effet.",
        "Bis te rend ton annonce, et tu dois la refaire aussitôt.",
      ],
    },
    {
      heading: "La cloche",
      lines: [
        "Sur Lot, tu tournes la roue des lots : un lot de tombola, une annonce ou la banque.",
        "Chaque tour de la grande roue met 10 à la banque. Elle attend, de partie en partie, qu’on la gagne.",
      ],
    },
  ],

  score,
  signed,
  sides: { port: "Bâbord", starboard: "Tribord" },
  initials: { port: "B", starboard: "T" },
  callsLeft: (calls) => (calls ? `reste ${calls}` : "épuisé"),
  tally: (port, starboard) => `B${port} T${starboard}`,
  done: "à terre",
  turnOf: (name, isPrize) =>
    isPrize ? (name ? `Lot ${de(name)}` : "Ton lot") : `À ${name ?? "toi"}`,
  spinPrize: "Tourner la roue des lots",
  explainSpoke: "Expliquer la case suivante",
  tapToLearn: "Touche une case ou un lot pour voir son effet.",

  spokes: {
    port: aSide("Bâbord", "port"),
    starboard: aSide("Tribord", "starboard"),
    lose_port: aLoss("port"),
    lose_starboard: aLoss("starboard"),
    gain_port: aGain("port"),
    gain_starboard: aGain("starboard"),
    again: { name: "Bis", about: () => "Ton annonce te revient, et tu dois la refaire aussitôt." },
    prize: { name: "Lot", about: () => "La cloche sonne, et tu tournes la roue des lots." },
  },

  prizes: "Sur la roue des lots",
  aCall: (side) => `Une annonce ${SIDES[side]}`,
  bank: "Banque",
  theBank: "La banque",
  aboutBank: (step) =>
    `Elle avale ${step} à chaque annonce. Gagne-la à la roue des lots, et tout est à toi.`,
  bankWaits: (bank) =>
    bank
      ? `La banque garde ${score(bank)} pour la prochaine partie.`
      : "La banque est vide, et elle boude.",
  worth: (blurb, value) => `${blurb} Vaut ${value}.`,
  raffle: {
    boot: {
      name: "Une botte gauche",
      blurb: "Cédée avec son locataire.",
      moment: "Rentre à cloche-pied, dans sa botte",
    },
    fog: {
      name: "Un bocal de brume",
      blurb: "Récolte d’automne. Le ferry est encore dedans.",
      moment: "A gagné un bocal de brume, et l’a égaré",
    },
    anchor: {
      name: "Une ancre en tricot",
      blurb: "Ne tient rien, sauf chaud. Craint l’eau.",
      moment: "Dérive sur une ancre en tricot",
    },
    gull: {
      name: "Les excuses d’une mouette",
      blurb: "Une première. Ci-joint une frite.",
      moment: "A reçu les excuses d’une mouette",
    },
    island: {
      name: "Une île à mi-temps",
      blurb: "Toute à toi, deux fois par jour, à marée basse.",
      moment: "Possède une île jusqu’au goûter",
    },
  },

  ledger: "Derniers tours",
  causes: {
    spun: (called, spoke) => `annonce ${SIDES[called]}, tire ${spoke}`,
    won: (prize) => `gagne ${prize[0].toLowerCase()}${prize.slice(1)}`,
    skipped: "saute son tour",
  },
  gain({ score: points, port, starboard }) {
    if (port) return `${signed(port)} bâbord`;
    if (starboard) return `${signed(starboard)} tribord`;
    return points ? signed(points) : "";
  },
  logged: (name, cause, change) => `${name} ${cause}${change && ` : ${change}`}.`,
  wentAshore: (name, points) => `${name} n’a plus d’annonce, et finit à ${score(points)}.`,

  marram: {
    opening: (stake) =>
      `Annonce un bord. S’il sort, tu gagnes ${stake}. Si c’est l’autre, tu perds ${stake}.`,
    right: [
      "Exact. Appelons ça le sens marin.",
      "Juste, et les yeux ouverts en plus.",
      "La roue est d’accord. C’est rare, chez elle.",
      "Tout juste. Dis bien à tout le monde que tu le sentais.",
      "Dans le mille. L’Amirauté est prévenue.",
    ],
    wrong: [
      "Non, l’autre gauche.",
      "De peu. À une largeur de bateau près.",
      "Faux, mais avec une belle autorité.",
      "Ce côté-là, c’est le côté mouillé.",
      "Bollard te remercie de ta fidélité.",
      "C’était juste, en marche arrière.",
      "Écris-les donc sur tes moufles.",
    ],
    gained: [
      "Une annonce s’est échouée là. Essuie-la d’abord.",
      "Une annonce de plus. Elle était derrière le baromètre.",
      "Reprends-en une. Elles pullulent sous la jetée.",
      "Une annonce en prime, à peine mâchouillée.",
      "Un phoque a rapporté ceci.",
    ],
    lost: [
      "Une mouette a gobé une de tes annonces.",
      "Une annonce à la mer. Elle ne savait pas nager.",
      "Cette annonce est partie pour un plus gros bateau.",
      "Une annonce à la fourrière. Amarrée en double file.",
      "Une annonce de moins. Elle était sur ma chaise.",
    ],
    nothingToLose: [
      "Tu n’en avais pas à perdre. Habile.",
      "La mouette venait pour une annonce. Elle repart à jeun.",
    ],
    again: [
      "Bis. Le même bord, et avec du cœur, cette fois.",
      "La roue n’écoutait pas. Annonce le même bord.",
      "Plaît-il ? Le même bord, dans ma bonne oreille.",
    ],
    prize: [
      "La cloche ! Tourne la roue des lots. Tu n’y couperas pas.",
      "C’est la tombola. Tourne, et prépare ton sourire poli.",
      "La cloche ! Tourne la roue des lots, on manque d’étagères.",
    ],
    spareCall: "Tu aurais pu avoir une île. Enfin, c’est toujours ça.",
    bank: (points) => `La banque crache ${points}. Tape-lui dans le dos.`,
    skipped: "Pas de réponse. Cette annonce retourne à la mer.",
    ashore(name, points) {
      if (points === 0) return `${name} n’a plus d’annonce, et en est au même point.`;
      return points > 0
        ? `${name} n’a plus d’annonce, et débarque avec ${score(points)}.`
        : `${name} n’a plus d’annonce, et doit ${score(-points)} à la mer.`;
    },
    won: (name) => `${name} gagne, et parlera de talent dès demain.`,
    lostLeast: (name) => `${name} gagne, en coulant moins vite.`,
    tied: "Égalité. Quelqu’un à bâbord, et le reste à tribord.",
    record: (name) => `Record du port pour ${name}, tout au pif.`,
    alone: (points) =>
      points > 0
        ? `${counted(points, "point")}, et pas un de mérité. Bravo.`
        : `Tu finis à ${score(points)}, et en tête quand même. Soigne ton récit.`,
    unplayed: "Aucune annonce. La roue s’est bien reposée.",
  },

  results: "Tous à terre",
  moments: {
    bank: (points) => `A soutiré ${score(points)} à la banque`,
    calls(right, wrong) {
      if (right + wrong === 0) return "Jamais tort. Jamais raison non plus";
      if (wrong === 0) return "A gardé les pieds au sec";
      return right === 0
        ? "A tout fait à l’envers"
        : `${counted(right, "juste")}, ${counted(wrong, "fausse")}`;
    },
    absent: "N’a pas quitté la cale",
  },
  bestScores: "Les plus chanceux",
};
