/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/classic.js" */

/** @import { ClassicPart, ClassicSpoke } from "../wire.js" */

import { wasSkipped } from "../words/view.js";
import { counted, dollars, inRow, listed } from "./counting.js";
import { text as common, does, lit } from "./words.js";

const spokes = { bankrupt: "Faillite", lose_turn: "Tour perdu", free_play: "Coup libre" };
/** @param {ClassicSpoke} spoke */
const spokeName = (spoke) => (spoke.kind === "money" ? dollars(spoke.value) : spokes[spoke.kind]);

const phases = {
  voting: "Le vote",
  toss_up: "Sprint",
  round: "Manche",
  speed: "Manche éclair",
  tiebreak: "Barrage",
  bonus: "Manche bonus",
  over: "Résultats",
};

/** @type {Record<ClassicPart, string>} */
const during = {
  toss_up: "au sprint",
  round: "en une manche",
  speed: "en manche éclair",
  tiebreak: "au barrage",
  bonus: "en manche bonus",
};

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_enough_money: ({ price, held }) =>
      `Une voyelle coûte ${dollars(price)}, et ta cagnotte est de ${dollars(held)}.`,
    free_play_first: "Tu as un Coup libre. Demande une lettre sans frais, ou réponds.",
    already_declared: "Tu as dit que tu savais. Donne ta réponse, ou passe.",
    pick_first: "Choisis d’abord tes lettres.",
    consonants_picked: "Tu as tes consonnes. Choisis une voyelle.",
    vowel_picked: "Tu as ta voyelle. Le reste, ce sont des consonnes.",
    picking_is_over: "Tes lettres sont allumées. À toi de répondre.",
  },

  advice: {
    tossUp: (prize, mayRing, opensRound) =>
      `${dollars(prize)} ${opensRound ? "et le premier tour" : "en jeu"}. ${mayRing ? "Sonne dès que tu sais." : "Si vous savez, sonnez."}`,
    someOut: (players, _) => `Hors jeu : ${players}. Le sprint continue.`,
    tiebreak: (players) => `Égalité en tête. À la cloche pour la manche bonus : ${players}.`,
    poorestStarts: (name) => `Pas d’amateur. ${name} commence, avec la plus petite banque.`,
    tieBroken: (sides, seat) =>
      `Voilà qui est réglé. ${does(sides, seat, "joue")} la manche bonus.`,
    stillTied: "Toujours à égalité. Si ça dure, je tire au sort.",

    choose: "Tourne, achète une voyelle ou réponds. Qui trouve encaisse.",
    tooPoor: "Tourne ou réponds. Une voyelle est au-dessus de tes moyens.",
    noVowels: "Toutes les voyelles sont allumées. Tourne, ou réponds.",
    onlyVowels: "Il ne reste que des voyelles. Achète, ou réponds.",
    onlySolve: "Plus de roue, pas de voyelle. Réponds, ou passe.",
    call: (value) => `Demande une consonne, à ${dollars(value)} le lampion.`,
    theirCall: (name, value) => `${name} cherche une consonne, à ${dollars(value)} le lampion.`,
    freePlay: "Coup libre : une lettre ou une réponse. Pour une fois, tu peux rater.",
    theirFreePlay: (name) => `${name} a un Coup libre, et peut rater en toute quiétude.`,
    afterRound(solved, shown) {
      const { game } = shown;
      const next = game.round === game.rounds ? "Place à la manche éclair." : "Place au sprint.";
      return `${solved ? "Qui trouve encaisse. Les autres ont pris l’air." : common.advice.unsolved(shown)} ${game.in_order ? common.advice.toCome(game) : next}`;
    },

    speedSpin: "Manche éclair. La roue fixe un prix pour toutes les consonnes.",
    speed: (timed) =>
      `Enchaîne jusqu’à rater une consonne. ${timed ? "Deviner lance un chrono court." : "Réponds quand tu sais."}`,
    theirSpeed: (name) => `${name} enchaîne jusqu’à rater une consonne. J’offre les voyelles.`,
    solving: (seconds) =>
      `${seconds ? `${seconds} secondes, un` : "Un"} seul essai. Ne fais pas attention à moi.`,
    theirSolving: (name, seconds) =>
      `${name} prétend savoir, et a ${seconds ? `${seconds} secondes` : "un essai"}.`,
    afterSpeed: (solved, shown) =>
      `${solved ? "Posez les stylos." : common.advice.unsolved(shown)} ${shown.room.finalist === null ? "La plus grosse banque" : "La personne désignée"} joue l’enveloppe.`,

    pick(consonants, vowels) {
      const left = [
        consonants ? counted(consonants, "consonne") : "",
        vowels ? counted(vowels, "voyelle") : "",
      ];
      return `Choisis ${listed(left.filter(Boolean))}. Tout s’allume à la fin.`;
    },
    theirPick: (sides, seat) => `${does(sides, seat, "joue")} l’enveloppe. On ne souffle pas.`,
    bonus: "Tape juste les lettres éteintes. Essaie autant que tu veux.",
    theirBonus: (sides, seat, seconds) =>
      `${does(sides, seat, "a", "ont")} ${seconds ? `${seconds} secondes` : "toute la soirée"}. Je vois vos lèvres bouger.`,
    opening: (won) =>
      won
        ? "Trouvé. Un peu de patience : j’ouvre ça avec un bec."
        : "Raté. On l’ouvre quand même, par pure cruauté.",
    opened: (won) => (won ? "Ne dépense pas tout. C’est du faux." : "Mieux vaut ne plus y penser."),

    finalistLeft: "Notre finaliste a pris le large. Restons-en là.",
    consolation: (amount) =>
      `Qui n’a rien gagné reçoit ${dollars(amount)}, sans effet sur le classement ni sur les points.`,
  },
  events: {
    hung: ({ phase, round, category }) => `${text.title(phase, round)}. Catégorie : ${category}.`,
    spun({ seat, spoke }, name) {
      if (seat !== null) return `${name(seat)} tombe sur ${spokeName(spoke)}.`;
      return spoke.kind === "money"
        ? `La roue fixe la consonne à ${spokeName(spoke)}.`
        : `${spokeName(spoke)} n’est pas un montant : la roue repart.`;
    },
    bankrupted: (event) =>
      event.dollars > 0
        ? `Bollard file avec ${dollars(event.dollars)}.`
        : "Bollard ne trouve rien à prendre.",
    turn_lost: () => "Ça ne coûte que le tour.",
    called(event, name) {
      const said = `${name(event.seat)} demande le ${event.letter} : ${lit(event.lanterns)}`;
      if (event.dollars > 0) return `${said}, soit ${dollars(event.dollars)}.`;
      return event.free && event.lanterns === 0 ? `${said}, et aucun mal.` : `${said}.`;
    },
    vowel_bought: (event, name) =>
      `${name(event.seat)} achète le ${event.letter} pour ${dollars(event.price)} : ${lit(event.lanterns)}.`,
    declared: ({ seat }, name) => `${name(seat)} va répondre.`,
    picked: ({ seat, letter }, name) => `${name(seat)} choisit le ${letter}.`,
    picks_lit: ({ letters, lanterns }) =>
      letters ? `${inRow([...letters])} : ${lit(lanterns)}.` : "Aucune lettre choisie.",
    revealed(
      { phase, phrase, outcome: { solver, banked, raised, lost } },
      name,
      { sides, events },
    ) {
      const said = `C’était « ${phrase} ».`;
      if (wasSkipped(events)) return said;
      const stalled = solver === null && (phase === "round" || phase === "speed");
      if (stalled) return [common.payout.abandoned, said];
      if (solver === null) return `${said} ${common.payout.title([], name)}`;
      // The envelope has a line of its own, once it is open.
      if (phase === "bonus") return `${said} ${common.payout.title([solver], sides.name)}`;
      return [
        `${said} ${does(sides, solver, "encaisse")} ${dollars(banked)}${raised ? ", le minimum garanti" : ""}.`,
        // Team-mates have the same line.
        ...new Set(
          Object.entries(lost).map(
            ([seat, amount = 0]) =>
              `${does(sides, Number(seat), "perd", "perdent")} ${dollars(amount)} de cagnotte.`,
          ),
        ),
      ];
    },
    envelope_opened: (event) =>
      `L’enveloppe contenait ${dollars(event.dollars)}${event.won ? "" : ", que personne ne gagne"}.`,
  },
  howToPlay: [
    {
      heading: "Le principe",
      lines: [
        "Chaque lampion éteint cache une lettre d’une phrase. Trouve les phrases pour encaisser des dollars pour rire. La plus grosse banque gagne.",
        "Rien ne sort de ta banque. Ta cagnotte repart de 0 $ à chaque phrase, et tu ne la gardes que si tu trouves.",
        "Après le vote des catégories : un sprint et une manche, jusqu’à quatre fois. Puis une manche éclair et une manche bonus.",
      ],
    },
    {
      heading: "Le sprint",
      lines: [
        "Les lettres s’allument une à une. Tout le monde peut sonner, puis taper la phrase.",
        "Une bonne réponse donne le premier tour de la manche et 1 000 $, 2 000 $, 3 000 $ ou 1 000 $, du premier sprint au quatrième.",
        "Une mauvaise te met hors jeu pour ce sprint. Si personne ne trouve, la plus petite banque commence.",
      ],
    },
    {
      heading: "Une manche",
      lines: [
        "À ton tour, tourne la roue, achète une voyelle, réponds ou passe. Tu peux répondre à tout moment de ton tour.",
        "Sur un montant, demande une consonne : chaque lampion qu’elle allume rapporte ce montant, et tu rejoues.",
        "Une voyelle coûte 250 $ de ta cagnotte, qu’elle s’allume ou non. Pas d’achat entre la roue et sa consonne.",
        "Une lettre absente, une mauvaise réponse ou le chrono met fin à ton tour. Tu gardes ta cagnotte.",
        "Qui trouve encaisse sa cagnotte, et au moins 1 000 $. Les autres perdent la leur.",
        "Sans consonne éteinte, pas de roue ; sans voyelle, pas d’achat. Si la manche s’enlise, personne n’encaisse.",
      ],
    },
    {
      heading: "Trois cases à connaître",
      lines: [
        "Faillite, la théière : Bollard emporte toute ta cagnotte, et ton tour s’arrête.",
        "Tour perdu, l’ancre : ton tour s’arrête, sans frais.",
        "Coup libre, la bouée : demande une lettre ou réponds, et garde la main même si tu rates. Une consonne rapporte 500 $ par lampion, une voyelle est gratuite.",
      ],
    },
    {
      heading: "La manche éclair",
      lines: [
        "La roue tourne seule jusqu’à un montant. Chaque consonne le rapporte, par lampion.",
        "La plus petite banque commence. Demande des lettres jusqu’à rater une consonne. Les voyelles sont gratuites, ne rapportent rien et ne coûtent jamais le tour.",
        "Appuyer sur Deviner lance un chrono plus court. Une mauvaise réponse ou l’un des chronos met fin à ton tour.",
        "Qui trouve encaisse ce qu’ont rapporté ses propres lettres, même peu. Les autres, rien.",
      ],
    },
    {
      heading: "La manche bonus",
      lines: [
        "Qui mène joue en solo, sauf autre choix de l’hôte. À égalité, on joue d’abord un sprint à 1 000 $ ; après trois sans réponse, le sort tranche.",
        "Six lettres courantes sont offertes. Choisis trois consonnes et une voyelle, qui s’allument ensemble. Tout choix en retard est perdu.",
        "Puis réponds contre la montre, avec autant d’essais que possible. Les lettres éteintes suffisent.",
        "L’enveloppe scellée contient de 500 $ à 25 000 $, et rapporte au moins 1 000 $. Gagné ou perdu, on l’ouvre.",
      ],
    },
    {
      heading: "Les résultats",
      lines: [
        "La banque fait le classement. Ensuite, qui a 0 $ et n’a rien trouvé reçoit 1 000 $, sans changer de rang.",
      ],
    },
  ],
  lesson: {
    ropes: ["B_N V_N_"],
    tossUp: {
      title: "D’abord, sonne",
      line: "Au sprint, les lampions s’allument seuls. Sonne et tape la phrase pour encaisser. Si c’est faux, tu regardes.",
    },
    spin: {
      title: "Une roue, une consonne",
      line: "Chaque lampion allumé ajoute le montant à ta cagnotte, qui paie les voyelles. Un raté met fin à ton tour.",
    },
    bank: {
      title: "Trouve, ou perds tout",
      line: "Il faut trouver pour encaisser sa cagnotte. Sur Faillite, Bollard la rafle. Il ne fait pas de reçu.",
    },
    finale: {
      title: "Enfin, l’enveloppe",
      line: "Après une manche éclair, la plus grosse banque joue une dernière phrase, pour un prix scellé. Je n’ai pas regardé.",
      picked:
        "Après une manche éclair, l’hôte désigne qui joue une dernière phrase, pour un prix scellé. Je n’ai pas regardé.",
    },
  },
  dollars,
  spokes,
  title: (phase, round) => (phase === "round" ? `${phases.round} ${round}` : phases[phase]),
  race: "un sprint",
  over: "Les comptes sont faits",
  phases,
  phase({ game }) {
    const { phase, round, rounds } = game;
    const name = phases[phase];
    if (["voting", "tiebreak", "over"].includes(phase)) return name;
    if (game.in_order) return common.numbered(name, game);
    return phase === "toss_up" || phase === "round" ? `${name} ${round} sur ${rounds}` : name;
  },
  ringFor: (prize) => `Pour ${dollars(prize)}`,
  onceMore: "On relance",

  bank: "Banque",
  roundMoney: "Cagnotte",
  stakes: { prize: "En jeu", solve: "Si trouvé", lantern: "Le lampion", envelope: "Enveloppe" },
  sealed: "Scellée",
  legend: {
    bankrupt: "Faillite : cagnotte à 0",
    lose_turn: "Tour perdu : sans frais",
    free_play: "Coup libre : sans risque",
  },
  scoresKey: "Banque (+cagnotte)",
  speedLegend: {
    consonants: (value) => (value ? `Consonnes : ${dollars(value)}` : "La roue fixe le prix"),
    vowels: "Voyelles : gratuites et sûres",
  },

  solve: "Deviner",
  safeAnswer: "Ta réponse : tu peux rater",
  timedAnswer: (seconds) => `Ta réponse : un essai${seconds ? `, en ${seconds} secondes` : ""}`,
  free: "gratuit",
  vowelPrice: (price) => `Voyelle ${dollars(price)}`,
  vowelTooDear: (price, held) => `Prix ${dollars(price)}, tu as ${dollars(held)}`,

  bankrupt: {
    loss: (sides, seat, amount) =>
      amount > 0
        ? `${does(sides, seat, "perd", "perdent")} ${dollars(amount)}`
        : `${does(sides, seat, "n’avait", "n’avaient")} rien à perdre`,
  },
  bonus: {
    given: "Offertes",
    picks: "Choisies",
    consonant: "une consonne à choisir",
    vowel: "une voyelle à choisir",
    opening: "Et dans l’enveloppe…",
    won: (sides, seat, banked) => `${does(sides, seat, "encaisse")} ${dollars(banked)}`,
    raised: (held, banked) =>
      `On passe de ${dollars(held)} au minimum garanti, ${dollars(banked)}.`,
    lost: "Marram la garde",
  },

  payout: {
    banked: (part, raised) => (raised ? "le minimum garanti" : `encaissés ${during[part]}`),
    lost: "cagnotte perdue",
  },
  bestMoment: (moment) => `Exploit : ${dollars(moment.dollars)} ${during[moment.phase]}`,
  consoled: "Une consolation, hors classement",
};
