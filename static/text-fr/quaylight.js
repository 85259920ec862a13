/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight.js" */

/** @import { QuaylightDeed } from "../wire.js" */

import { wasSkipped } from "../words/view.js";
import { counted } from "./counting.js";
import { text as common, does, lit, names } from "./words.js";

/** @param {number} count */
const pearls = (count) => counted(count, "perle");
/** @param {number} count */
const drops = (count) => counted(count, "goutte");

const spokes = {
  squall: "Rafale",
  drift: "Dérive",
  spyglass: "Longue-vue",
  high_tide: "Marée haute",
};

const phases = {
  voting: "Le vote",
  lookout: "Vigie",
  round: "Manche",
  regatta: "Régate",
  tiebreak: "Barrage",
  lighthouse: "Phare",
  over: "Résultats",
};

/** @type {Record<QuaylightDeed, string>} */
const deeds = {
  lookout: "un œil de vigie",
  letter: "une seule lettre",
  high_tide: "une marée haute",
  spyglass: "la longue-vue",
  solve: "la manche résolue",
  half_catch: "la moitié de la prise",
  bottle: "une bonne bouteille",
  regatta_letter: "une lettre en régate",
  regatta_answer: "la régate résolue",
  lighthouse: "le phare allumé",
};

const OBVIOUS = "Évident, une fois que c’est dit.";

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    too_many_parts: ({ lookouts, rounds, regattas }) =>
      `Une partie a au plus ${lookouts} vigies, ${rounds} manches et ${regattas} régates.`,
    no_parts: "Il faut au moins une épreuve.",
    spy_first: "Tu as la longue-vue. Vise un lampion éteint, réponds ou passe.",
    no_letters_left: ({ most }) =>
      `Avec tant de monde, c’est ${most} lettres par tour. Réponds ou passe.`,
    not_enough_pearls: ({ price, catch: held }) =>
      `Une voyelle coûte ${pearls(price)}, et ta prise est de ${held}.`,
    not_dark: "Pointe la longue-vue sur un lampion éteint.",
    own_turn: "C’est ton tour : réponds directement. Les bouteilles sont pour les autres.",
    already_sealed: "Tu as déjà scellé ta bouteille pour cette énigme.",
    already_acted: "Tu as joué cette bordée. La suivante arrive.",
    already_answered: "Tu as déjà répondu. Les autres réfléchissent encore.",
    not_enough_oil: ({ letter, price, oil }) =>
      `Pas assez d’huile : le ${letter} coûte ${drops(price)}, et tu en as ${oil}.`,
    keeper_has_finished: "Le phare a fini. Il ne reste que les bouteilles à sceller.",
  },

  lesson: {
    ropes: ["L_ Q_A_", "S_ R_V_I_L_"],
    lookout: {
      title: "Lis les lampions",
      line: "Chacun cache une lettre. À la vigie, ils s’allument seuls : sonne quand tu as la phrase, et pas avant.",
    },
    open: {
      title: "Lis les lampions",
      line: "Chacun cache une lettre, et ils s’allument seuls. Une réponse secrète par tête : plus c’est tôt, plus ça paie.",
    },
    regatta: {
      title: "Tous ensemble",
      line: "En régate, choisis une lettre ou réponds, en secret. Les lettres favorites s’allument. Le coffre le plus plein gagne.",
    },
    round: {
      title: "Tourne, puis demande",
      line: "Demande une consonne : chaque lampion allumé rapporte le chiffre de la roue. Les voyelles se paient. Je n’y suis pour rien.",
    },
    bottle: {
      title: "Réponse ou bouteille",
      line: "À ton tour, réponds pour empocher ta prise et le bassin. Sinon, mets ta réponse en bouteille, l’air de rien.",
    },
    finale: {
      title: "Remplis ton coffre",
      line: "Pour finir, une régate, tous ensemble. Le coffre le plus plein gagne, et garde le phare. C’est surtout un escalier.",
    },
    lighthouse: {
      title: "Enfin, le phare",
      line: "Qui le garde joue une dernière phrase, et brûle de l’huile à chaque lettre. C’est surtout un escalier.",
    },
  },
  advice: {
    ring: "Tu as la phrase ? Sonne, puis tape-la. Plus c’est tôt, plus ça paie.",
    open: "Chacun répond une fois, en secret. Plus c’est tôt, plus ça paie.",
    answered: "C’est fait. Prends un air impénétrable.",
    tiebreak: (players) => `Égalité, ça fait désordre. À la cloche pour le phare : ${players}.`,
    lastLetter: "Dans la foule, c’est deux lettres par tour. Il t’en reste une.",
    lastWord: "Tu as eu ta part de lettres. Réponds, ou passe.",
    call: (value) => `${pearls(value)} le lampion. Demande une consonne.`,
    highTide: (pool) =>
      `Marée haute ! ${pool > 0 ? `Une bonne consonne, et tu rafles aussi le bassin : ${pool}` : "Demande une consonne. Le bassin, hélas, est vide"}.`,
    spy: "La longue-vue. Choisis un lampion éteint, et je l’allume.",
    theirTurnSeal: (name) => `${name} tient la roue. Tu sais déjà ? Scelle une bouteille.`,
    theirTurnSealed: (name) => `${name} tient la roue. Ta bouteille s’ouvre en fin de manche.`,
    theirCall: (name, value) => `${name} cherche une consonne, à ${pearls(value)} le lampion.`,
    theirHighTide: (name, pool) =>
      pool > 0
        ? `Marée haute. Une bonne consonne, et ${name} rafle le bassin.`
        : `Marée haute pour ${name}, sur un bassin vide.`,
    theirSpy: (name) => `${name} a la longue-vue, et choisit un lampion.`,
    pick: "Choisis une lettre en secret, ou réponds. Seules les consonnes paient.",
    pickAfterMiss: "Mauvaise réponse. Choisis une lettre, ou retente.",
    picking: (players) => `Choix secrets. Nous attendons ${players || "la marée"}.`,
    keep: (won) =>
      `${won ? "Tu as gagné ! Une phrase en prime" : "Tu gardes le phare. Dernière phrase"} : les lettres brûlent de l’huile, pas les réponses.`,
    keepDry: "Fini, les lettres. Essaie autant que tu veux.",
    keeping: (sides, seat, won) =>
      `${won ? does(sides, seat, "a gagné, et garde", "ont gagné, et gardent") : does(sides, seat, "garde")} le phare. Une dernière phrase.`,
    keepingSeal: (sides, seat, won, prize) =>
      `${does(sides, seat, "a", "ont")} ${won ? "gagné" : "le phare"}. Trouver te rapporte encore jusqu’à ${pearls(prize)}.`,
    lastBottles: (solved, maySeal) =>
      `${solved ? "Le phare a trouvé." : "Le phare a fini."} ${maySeal ? "Dernier appel pour ta bouteille." : "On attend les dernières bouteilles."}`,
    solved: `Et voilà. ${OBVIOUS}`,
    unsolved: "Personne n’a trouvé. Je n’en reparlerai pas.",
    afterRound: (solved, shown) =>
      `${solved ? OBVIOUS : common.advice.unsolved(shown)} ${shown.game.round === shown.game.rounds ? "Place à la régate : tous ensemble." : "Retour à la cloche."}`,
    afterPuzzle: (solved, shown) =>
      `${solved ? OBVIOUS : common.advice.unsolved(shown)} ${common.advice.toCome(shown.game)}`,
    afterRegatta: "La course est finie. Voyons qui a le coffre le plus plein.",
    afterLighthouse: (solved) =>
      `${solved ? "La lampe est allumée." : "Les navires se débrouilleront."} Comptons les perles.`,
    keeperLeft: "Plus personne au phare. Voilà qui règle la question.",
  },
  events: {
    hung: ({ phase, round, category }) => `${text.banner(phase, round)}. Catégorie : ${category}.`,
    spun: ({ seat, spoke }, name) =>
      `${name(seat)} tombe sur ${spoke.kind === "pearls" ? spoke.value : spokes[spoke.kind]}.`,
    washed_away: (event) =>
      event.pearls > 0
        ? `Bollard emporte ${pearls(event.pearls)} au bassin.`
        : "Il n’y avait que le tour à perdre.",
    drifted: () => "Son tour s’arrête, mais sa prochaine voyelle est gratuite.",
    called: (event, name) =>
      `${name(event.seat)} demande le ${event.letter} : ${lit(event.lanterns)}${event.pearls > 0 ? `, ${pearls(event.pearls)}` : ""}.`,
    vowel_bought: ({ seat, letter, lanterns, price }, name) =>
      `${name(seat)} ${price > 0 ? `achète le ${letter} pour ${pearls(price)}` : `prend le ${letter} gratis`} : ${lit(lanterns)}.`,
    spied: (event, name) =>
      `${name(event.seat)} repère le ${event.letter} : ${lit(event.lanterns)}, ${pearls(event.pearls)}.`,
    pool_taken: (event) =>
      event.pearls > 0 ? `La marée en apporte ${event.pearls} de plus.` : "Le bassin était vide.",
    pool_rose: (event) => `Le bassin gagne ${pearls(event.pearls)}.`,
    sealed: ({ seat }, name) => `${name(seat)} scelle une bouteille.`,
    acted: ({ seat }, name, { game }) =>
      `${name(seat)} a ${game.phase === "lookout" ? "répondu" : "choisi"}.`,
    beat_ended: ({ result }, _, { sides: { name, inSentence } }) => [
      `Fin de la bordée ${result.beat}.`,
      ...result.letters.map(
        ({ letter, lanterns, pickers, pearls_each }) =>
          `${letter} : ${lit(lanterns)}${pearls_each > 0 ? `, ${pearls(pearls_each)}${new Set(pickers.map(name)).size > 1 ? " par tête" : ""} pour ${names(pickers, inSentence)}` : ""}.`,
      ),
      ...(result.wrong.length > 0 ? [text.beat.note(result, name)] : []),
    ],
    oil_spent: (event, name) =>
      `${name(event.seat)} brûle ${drops(event.drops)} pour le ${event.letter} : ${lit(event.lanterns)}.`,
    keeper_solved: ({ seat }, name) => `${name(seat)} a trouvé !`,
    revealed: ({ phase, phrase, outcome }, _, { sides, events }) => [
      ...(phase === "round" && outcome.solvers.length === 0 && !wasSkipped(events)
        ? [common.payout.abandoned]
        : []),
      `C’était « ${phrase} ». ${text.payout.verdict(outcome) ?? common.payout.title(outcome.solvers, sides.name)}`,
      ...outcome.payments.map(
        (paid) =>
          `${does(sides, paid.seat, "gagne")} ${pearls(paid.pearls)} pour ${deeds[paid.deed]}.`,
      ),
      ...outcome.bottles
        .filter(({ right }) => !right)
        .map(({ seat }) => `Mauvaise bouteille pour ${sides.inSentence(seat)}.`),
    ],
  },
  howToPlay: [
    {
      heading: "Le principe",
      lines: [
        "Une phrase est suspendue sur le port, en lampions éteints. Allume-les, devine-la, et finis avec le plus de perles.",
        "Les perles de ton coffre sont à l’abri. Celles de ta prise viennent de cette manche, et peuvent encore se perdre.",
      ],
    },
    {
      heading: "La vigie",
      lines: [
        "Les lampions s’allument seuls. Sonne la cloche quand tu as la phrase, puis tape-la.",
        "Juste : 5 perles, une de plus par lampion éteint, et le premier tour. Faux : tu es hors jeu pour cette vigie.",
        "Une vigie ouverte n’a pas de cloche. Chacun donne une réponse secrète, et toutes les bonnes rapportent.",
      ],
    },
    {
      heading: "La manche",
      lines: [
        "Tourne, puis demande une consonne. Chaque lampion allumé ajoute le chiffre de la roue à ta prise, et tu rejoues. Un raté met fin à ton tour.",
        "Les voyelles s’achètent avec ta prise : 2 perles d’abord, puis plus cher à chaque fois. Le prix va au bassin.",
        "Réponds juste pour mettre au coffre ta prise, le bassin et 10 de plus. Les autres y mettent la moitié de leur prise.",
        "Pas ton tour ? Scelle ta réponse dans une bouteille, une fois par manche. Juste, elle rapporte une perle par lampion alors éteint, 15 au plus.",
      ],
    },
    {
      heading: "Sur la roue",
      lines: [
        "Marée haute vaut 4, et une bonne consonne rafle aussi le bassin.",
        "Longue-vue allume le lampion de ton choix, et tous ceux de la même lettre.",
        "Rafale met fin à ton tour, et la moitié de ta prise va au bassin.",
        "Dérive met fin à ton tour, mais ta prochaine voyelle est gratuite.",
      ],
    },
    {
      heading: "La régate",
      lines: [
        "Tout le monde joue à la fois. À chaque bordée, choisis une lettre ou tente une réponse, en secret.",
        "Les quatre lettres les plus choisies s’allument. Les consonnes rapportent, et double si personne d’autre ne les a prises. Une bonne réponse rapporte le plus, et finit la course.",
      ],
    },
    {
      heading: "Le phare",
      lines: [
        "Qui a le coffre le plus plein gagne, et joue une dernière phrase avec 12 gouttes d’huile. Les lettres courantes en brûlent le plus.",
        "Les autres peuvent sceller une bouteille, pour se départager.",
        "Si l’hôte choisit qui garde le phare, rien n’est gagné avant le compte des perles.",
      ],
    },
    {
      heading: "Au clavier",
      lines: [
        "Espace sonne la cloche. Tape une lettre pour la demander ou l’acheter. Tab mène à tout le reste.",
      ],
    },
  ],
  spokes,
  legend: {
    high_tide: "Rafle le bassin",
    spyglass: "Lampion au choix",
    squall: "Moitié et tour perdus",
    drift: "Passe, voyelle offerte",
  },
  spyglass: { previous: "Lampion précédent", light: "Allumer celui-ci", next: "Lampion suivant" },
  drops,

  phases,
  phase(game, numbered) {
    const { phase, step, round, rounds, regatta } = game;
    if (regatta && step !== "reveal") {
      const beat = `bordée ${regatta.beat}/${regatta.beats}`;
      return numbered ? `Énigme ${game.puzzle}/${game.puzzles} · ${beat}` : `Régate · ${beat}`;
    }
    if (numbered && step && phase !== "tiebreak") return common.numbered(phases[phase], game);
    return phase === "lookout" || phase === "round"
      ? `${phases[phase]} ${round} sur ${rounds}`
      : phases[phase];
  },
  race: "une vigie",
  over: "Perles comptées",
  banner: (phase, round) => (phase === "round" ? `Manche ${round}` : phases[phase]),

  catch: "Prise",
  chest: "Coffre",
  stakes: { pool: "Bassin", oil: "Huile", prize: "En jeu" },
  marks: {
    sealed: "a scellé une bouteille",
    acted: "a choisi",
    answered: "a répondu",
    free_vowel: "a une voyelle gratuite",
  },
  gain: (count) => common.change(count, String),
  missesLeft: (tries, racers) =>
    racers > tries ? `Encore ${counted(tries, "essai")} en tout` : "Un essai chacun",

  vowelPrice: (price) => `Voyelle à ${price}`,
  freeVowel: "Voyelle gratuite",
  openAnswer: (prize) => `Ta réponse : un essai, pour ${pearls(prize)}`,
  bottle: {
    open: "Sceller une bouteille",
    label: (prize) => `Ta réponse secrète : un essai, jusqu’à ${pearls(prize)}`,
    send: "Sceller",
  },

  beat: {
    first: "Tous ensemble",
    last: (beat) => `Choix de la bordée ${beat}`,
    rules: (multiplier) =>
      `Les quatre lettres les plus choisies s’allument. Une consonne vaut ${pearls(2 * multiplier)} par lampion si elle n’est qu’à toi, sinon ${multiplier}.`,
    lit: (count) => `×${count}`,
    note({ wrong, letters }, nameOf) {
      if (wrong.length > 0) return `Mauvaise réponse : ${names(wrong, nameOf)}.`;
      return letters.length > 0 ? "" : "Personne n’a choisi de lettre.";
    },
    teams: (count) => `${count} équipes`,
    ownPick: "Ton choix secret",
    ownAnswer: "Réponse notée. Verdict en fin de bordée.",
    ownMove: "C’est noté.",
  },
  lighthouse: { theRest: "les autres", prize: (prize) => `Trouver rapporte ${pearls(prize)}` },
  payout: {
    everyone: "Tout le monde a trouvé !",
    verdict({ solvers, bottles }) {
      const right = bottles.filter((bottle) => bottle.right).length;
      if (solvers.length > 0 || right === 0) return undefined;
      return right === 1 ? "Seule une bouteille savait." : "Seules les bouteilles savaient.";
    },
    reason(deed, share) {
      if (share !== null) return `${share} pour ${deeds[deed]}`;
      return deed === "solve" ? "prise + bassin + prime" : deeds[deed];
    },
    unpaidBottle: (right) => (right ? "une bonne bouteille, sans gain" : "une mauvaise bouteille"),
  },
  bestMoment: (moment) =>
    moment
      ? `Exploit : ${pearls(moment.pearls)} pour ${deeds[moment.deed]}`
      : "A profité de l’air marin",
};
