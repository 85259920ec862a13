/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words.js" */

/** @import { SeatId } from "../wire.js" */
/** @import { NameOf } from "../words/contract.js" */
/** @import { Sides } from "../words/sides.js" */

import { counted, de, either, inRow, listed, number } from "./counting.js";

/** @param {number} count */
export const lit = (count) => (count === 0 ? "aucun lampion" : counted(count, "lampion"));

/**
 * A team is named once, however many of its seats there are.
 * @type {(seats: SeatId[], nameOf: NameOf, most?: number) => string}
 */
export function names(seats, nameOf, most = 2) {
  const all = [...new Set(seats.map(nameOf))];
  if (all.length <= most) return listed(all);
  return most === 1 ? `${seats.length} joueurs` : `${all[0]} et ${all.length - 1} autres`;
}

/**
 * A side and its verb, to open a sentence: "Léa gagne", but "Les Loutres gagnent".
 * @type {(sides: Sides, seat: SeatId, one: string, many?: string) => string}
 */
export const does = (sides, seat, one, many = `${one}nt`) =>
  sides.areTeams ? `Les ${sides.name(seat)} ${many}` : `${sides.name(seat)} ${one}`;

/** @param {string | null} host Null on the host's own device. */
const closing = (host) =>
  host === null ? "Clos le vote quand tous ont fini." : `${host} clôt le vote.`;

const KEY_STATES = { lit: "allumée", missed: "absente de la phrase", picked: "choisie" };

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    unknown_category: "Cette catégorie n’est pas proposée. Tu peux la suggérer.",
    already_voted: "Tu as déjà voté pour celle-ci.",
    no_votes_left: ({ votes }) =>
      `Tes ${votes} voix sont données. Reprends-en une pour la déplacer.`,
    not_voted: "Tu n’as pas de voix à reprendre ici.",
    bad_suggestion: ({ longest }) => `Une suggestion a de 1 à ${longest} caractères.`,
    no_suggestions_left: ({ suggestions }) => `Tu as déjà fait tes ${suggestions} suggestions.`,
    suggestions_off: "L’hôte a coupé les suggestions.",
    not_a_suggestion: "Seule la suggestion d’un joueur peut être supprimée.",
    only_the_host_closes: "C’est à l’hôte de clore le vote.",
    nothing_held: "Il n’y a pas de phrase terminée à décrocher.",
    no_puzzle_up: "Aucune énigme n’est en cours.",
    target_not_playing: ({ name }) => `${name} ne joue pas cette partie.`,
    score_out_of_range: ({ name, score, most }) =>
      `${name} a ${number(score)}, et un score doit rester entre 0 et ${number(most)}.`,
    no_correction: "Corriger de 0 ne changerait rien.",
    too_few_puzzles: ({ needed, left }) =>
      `Il faut ${counted(needed, "énigme inédite", "énigmes inédites")}, et il en reste ${left}. ` +
      "L’hôte peut ajouter un pack, jouer moins de manches ou tout remettre en jeu.",
    answer_too_long: ({ longest }) => `Une réponse a ${longest} caractères au plus.`,
    wrong_length: ({ expected, given }) =>
      `Ça ne colle pas : la phrase a ${counted(expected, "lettre")}, et ta réponse ${given}.`,
    wrong_letter: ({ shown, given }) =>
      `Ça ne colle pas : tu as mis ${given} là où un lampion montre ${shown}. Une faute de frappe ?`,
    missing_sign: ({ sign, spelt }) =>
      `Ça ne colle pas : la phrase contient ${sign}. Tape ce signe, ou ${spelt}.`,
    out: "C’est raté pour cette fois. Tu reviens à la prochaine énigme.",
    not_contending: "Seuls les premiers ex æquo jouent le barrage.",
    ring_first: "Sonne d’abord la cloche.",
    already_rang: "Tu as déjà sonné.",
    bell_undecided: "Un instant : la cloche cherche qui a sonné en premier.",
    bell_taken: ({ name }) => `${name} a sonné avant toi.`,
    rounds_out_of_range: ({ least, most }) => `Une partie a de ${least} à ${most} manches.`,
    timer_out_of_range: ({ least, most }) => `Le chrono va de ${least} à ${most} secondes.`,
    not_the_spinner: ({ name }) =>
      `${name} tourne pour ton équipe. Tu peux suggérer une lettre, ou répondre.`,
    nobody_to_suggest_to: "Tu peux suggérer une lettre quand ton équipe en choisit une.",
    benched: "Un bot ne joue pour son équipe que si elle est déserte.",
    not_a_letter: ({ first, last }) => `Choisis une lettre entre ${first} et ${last}.`,
    already_called: ({ letter }) => `Le ${letter} a déjà été demandé. Essaie une autre lettre.`,
    not_a_consonant: ({ letter }) =>
      `${letter} est une voyelle, et les voyelles s’achètent. Demande une consonne.`,
    not_a_vowel: ({ letter, vowels }) =>
      `${letter} n’est pas une voyelle. Choisis ${either([...vowels])}.`,
    spin_first: "Tourne d’abord la roue.",
    call_first: "Tu as tourné. Demande une consonne, réponds ou passe.",
    no_consonants_left: "Il ne reste que des voyelles : la roue se repose.",
    no_vowels_left: "Il ne reste aucune voyelle.",
  },

  advice: {
    to: (name, line) => `${name} ! ${line}`,
    anyHost: "L’hôte",
    watchingVote: (host) => `Les joueurs votent. ${closing(host)}`,
    voting: (host) => `Votez sur vos téléphones. ${host} clôt le vote.`,
    vote: (left, host) =>
      `${left > 0 ? `Fais ton choix : encore ${left} voix.` : "Voix épuisées. Touches-en une pour la reprendre."} ${closing(host)}`,
    teaching: "D’abord, les règles. Je ferai court.",
    teachingHost: "Une seule catégorie, pas de vote. On commence quand tu as lu ceci.",
    noVote: (host) =>
      `Une seule catégorie, pas de vote. On commence ${host === null ? "à ton signal" : `au signal ${de(host)}`}.`,
    readers: (players) =>
      `Une seule catégorie, pas de vote. Laisse à ${players} le temps de lire les règles.`,
    ranking: (leaders, sides) =>
      leaders.length > 1
        ? `Égalité en tête : ${names(leaders, sides.inSentence)}. Ça fait désordre.`
        : `${does(sides, leaders[0], "mène")}. Moi, je ne fais que compter.`,
    held: (host) =>
      host === null
        ? "Et voilà. Appuie sur Suite quand tout le monde est prêt."
        : `Et voilà. On repart au signal ${de(host)}.`,
    toCome: ({ puzzle, puzzles }) =>
      puzzle < puzzles ? `Encore ${counted(puzzles - puzzle, "énigme")}.` : "C’était la dernière.",
    paused: "Pause. Rien ne presse.",
    covered: "Pause. J’ai couvert les lampions, cela va de soi.",
    unsolved: ({ game, playedOut }) =>
      playedOut && ["round", "speed"].includes(game.phase)
        ? "On abandonne : trop de tours sans lettre."
        : "Celle-ci garde son mystère.",
    ring: "Tu as la phrase ? Sonne, puis tape-la.",
    lighting: "Les lampions s’allument seuls. Si vous savez, sonnez.",
    ringing: "On a sonné. Voyons qui.",
    out: "Hors jeu pour celle-ci. Prends un air savant et attends.",
    yourBell: "À toi. Tape toute la phrase, et sans traîner.",
    theirBell: (name) => `${name} a sonné, et tape avec un bel aplomb.`,
    choose: "À toi. Tourne, achète une voyelle, ou réponds si tu sais.",
    spinOrAnswer: "À toi. Tourne la roue, ou réponds si tu sais.",
    onlyVowels: "Il ne reste que des voyelles. Achète, ou réponds.",
    onlyAnswer: "Plus rien à tirer de la roue. Réponds, ou passe.",
    yourSpin: "Ça tourne. La fixer n’y changera rien.",
    theirTurn: (name) => `${name} tient la roue. Patientons.`,
    theirSpin: (name) => `${name} tourne. Écartez-vous.`,
    starter: (name) => `${name} prend la roue d’abord. La phrase suivante arrive.`,
    revealed: "Et voilà.",
    endings: {
      played_out: (winner) => `Victoire pour ${winner}. Je m’en doutais.`,
      too_few_players: () => "Plus assez de monde. Voici où nous en étions.",
      out_of_puzzles: () => "Plus de phrases. Voici où nous en étions.",
    },
  },
  // A race comes with its article: "un sprint", "une vigie".
  events: (race, format) => ({
    voted: ({ seat, category }, name) => `${name(seat)} vote pour ${category}.`,
    unvoted: ({ seat, category }, name) => `${name(seat)} ne vote plus pour ${category}.`,
    suggested({ seat, category, existing, has_puzzles }, name) {
      const said = `${name(seat)} suggère « ${category} »`;
      if (!has_puzzles) return `${said}. Aucune énigme ne convient : on s’en passera.`;
      return existing ? `${said}, déjà sur la liste.` : `${said}.`;
    },
    voting_closed: ({ chosen, passed_over }) => [
      chosen.length > 0
        ? `Le vote retient : ${listed(chosen.slice(0, 4))}.`
        : "Toute catégorie peut sortir.",
      ...(passed_over.length > 0 ? [`Faute d’énigmes, on écarte : ${listed(passed_over)}.`] : []),
    ],
    dealt_in: ({ seat }, name) => `${name(seat)} entre en jeu.`,
    rang: ({ seat }, name) => `${name(seat)} sonne.`,
    bell_won: ({ seat }, name) => `${name(seat)} a la cloche.`,
    out: ({ seat }, _, { sides }) =>
      `${does(sides, seat, "est", "sont")} hors jeu, le temps ${de(race)}.`,
    turn_began: ({ seat }, name) => `Au tour ${de(name(seat))}.`,
    no_consonants_left: () => "Il ne reste aucune consonne : la roue se repose.",
    no_vowels_left: () => "Il ne reste aucune voyelle.",
    wrong_answer({ seat, text }, name, { events }) {
      if (text !== null) return `${name(seat)} tente « ${text} ». C’est faux.`;
      const ruled = events.some((event) => event.kind === "said_aloud" && event.seat === seat);
      return ruled ? [] : `${name(seat)} tente une réponse. C’est faux.`;
    },
    said_aloud: ({ seat, right }, _, { sides }) =>
      `${does(sides, seat, "répond", "répondent")} à l’oral : ${right ? "juste" : "faux"}, dit l’hôte.`,
    score_adjusted: ({ seat, by }, _, { sides }) =>
      `L’hôte corrige un score : ${text.change(by, format)} pour ${sides.inSentence(seat)}.`,
    puzzle_skipped: () => "L’hôte saute cette énigme.",
    suggestion_deleted: () => "L’hôte retire une suggestion du vote.",
    spinner_changed: ({ seat }, name, { sides }) =>
      `${name(seat)} choisit désormais pour ${sides.inSentence(seat)}.`,
    passed: ({ seat }, name) => `${name(seat)} passe.`,
    timed_out: ({ seat }, name) => `Temps écoulé pour ${name(seat)}.`,
    turn_skipped: ({ seat }, name) => (seat === null ? [] : `Le tour ${de(name(seat))} est sauté.`),
    lot_drawn: ({ seat }, _, { sides }) => `Le sort désigne ${sides.inSentence(seat)}.`,
    game_over: ({ winners }, _, { sides }) =>
      winners.length > 0
        ? `Victoire pour ${names(winners, sides.inSentence)}.`
        : "La partie est finie.",
  }),
  settings: {
    language: "Langue des énigmes",
    onlyOwn: "Aucune énigme fournie dans cette langue : tu joueras les tiennes.",
    difficulty: "Niveau",
    difficulties: { any: "Tous", easy: "Facile", medium: "Moyen", hard: "Dur" },
    rounds: "Manches",
    timer: "Temps par coup",
    seconds: (seconds) => `${seconds} s`,
  },
  supplied: "Du pack de l’hôte",
  seesAnswers: "L’hôte voit les réponses",
  numbered: (part, { puzzle, puzzles }) => `${part} · énigme ${puzzle}/${puzzles}`,
  yourTurn: "À toi",
  yourTeam: "Ton équipe",
  desk: "Pupitre de l’hôte",
  deskInPause: "Pupitre",
  ruling: (right) => `Verdict : ${right ? "juste" : "faux"}`,
  skipped: "Sautée",
  notLoaded: "La page n’est pas toute chargée. Réessayer",

  phrase: "La phrase",
  covered: "Couverte pendant la pause",
  reading(words) {
    if (words.length === 0) return "";
    const spelt = words.map((word, index) => {
      const letters = word.map(({ character, dark }) => (dark ? "éteint" : character));
      if (word.every(({ dark }) => dark))
        return `Mot ${index + 1} : ${counted(word.length, "éteint")}.`;
      return `Mot ${index + 1} : ${letters.join(letters.includes("éteint") ? ", " : "")}.`;
    });
    return `${counted(words.length, "mot")}. ${spelt.join(" ")}`;
  },
  lantern: (word, letter) => `Mot ${word}, lampion ${letter}`,
  called: "Déjà dit",
  calledReading: (letters) => `Lettres déjà demandées : ${inRow(letters)}.`,
  wrongAnswers: "Mauvaises réponses",

  outOf: (players) => `sur ${players}`,
  change: (amount, format) => (amount < 0 ? `−${format(-amount)}` : `+${format(amount)}`),
  dealtInSoon: (race) => `Tu entres en jeu dès qu’${race} commence.`,
  dealtInIfAny: (race) => `Tu entres en jeu s’il reste ${race} ou une manche.`,
  dealtInNextGame: "Tu joueras la prochaine partie.",
  playingAs: "Tu joues pour",
  marks: {
    voted: "a voté",
    rang: "a sonné",
    out: (race) => `hors jeu, le temps ${de(race)}`,
    finalist: "jouera la finale",
    waiting: "En attente",
  },

  opening: {
    phase: "Avant de partir",
    ropes: ["TOUS À BORD"],
    toVote: "Au vote",
    begin: "Commencer",
    done: "Compris",
  },
  lesson: {
    title: "Comment on joue",
    next: "Suite",
    skip: "Passer",
    again: "Revoir la leçon",
    card: (card, cards) => `Fiche ${card} sur ${cards}`,
  },
  scoreboard: { title: "Le classement", rose: "monte" },
  ballot: {
    title: "Choisis les catégories",
    categories: "Catégories",
    suggestLabel: "Ta catégorie",
    suggest: "Ajouter",
    close: "Clore le vote",
    turnout: (waiting, nameOf) =>
      waiting.length > 0 ? `On attend ${names(waiting, nameOf, 3)}` : "Tout le monde a voté.",
    votes: (count) => `, ${count} voix`,
    note({ has_puzzles, supplied, suggested_by }, nameOf) {
      if (!has_puzzles) return "Sans énigmes : écartée";
      if (supplied) return text.supplied;
      return suggested_by === null ? "" : `idée ${de(nameOf(suggested_by))}`;
    },
  },
  bell: {
    ring: "Sonner",
    out: "Hors jeu",
    key: "Espace",
    shared: (name, words) => `${words} : ${name}`,
    waiting: "Qui va sonner ?",
  },

  spin: "Tourner",
  pass: "Passer",
  giveUp: "Renoncer",
  back: "Retour",
  letters: "Lettres",
  key(letter, state, price, backers) {
    if (state !== "fresh") return `${letter}, ${KEY_STATES[state]}`;
    return [letter, price, backers && `suggérée ${backers} fois`].filter(Boolean).join(", ");
  },
  answer: {
    open: "Deviner",
    label: "Ta réponse",
    darkLabel: "Ta réponse : les lettres éteintes suffisent",
    send: "Valider",
  },

  payout: {
    title: (solvers, nameOf) =>
      solvers.length > 0 ? `Bien vu, ${names(solvers, nameOf)} !` : "Personne n’a trouvé.",
    abandoned: "Trop de tours sans lettre demandée : on abandonne.",
    ownTitle: "Tu as trouvé !",
    more: (count) => `Et ${counted(count, "autre gain", "autres gains")}.`,
    nothing: "Aucun gain cette fois.",
  },
};
