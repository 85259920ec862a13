/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/packs-editor.js" */

import { counted, number } from "./counting.js";

/** @type {Translated<typeof english>} */
export const text = {
  title: "Modifier le pack",
  titleOfNew: "Écris tes énigmes",
  opening: "Chargement du pack…",
  tryAgain: "Réessayer",
  name: "Nom du pack",
  nameOfNew: "Fait maison",

  puzzles: "Énigmes",
  find: "Chercher une énigme",
  earlier: "Avant",
  later: "Après",
  range: (before, shown, all) =>
    all === 0
      ? "Aucun résultat"
      : `${number(before + 1)}–${number(before + shown)} sur ${number(all)}`,

  noAnswer: "Pas encore de réponse",
  about: ({ category, clue }) => [category, clue].filter((part) => part?.trim()).join(" · "),
  finale: "Finale",
  used: "Déjà jouée",
  moveUp: (index) => `Monter l’énigme ${index + 1}`,
  moveDown: (index) => `Descendre l’énigme ${index + 1}`,
  problem: (clause) => (clause ? `${clause[0].toUpperCase()}${clause.slice(1)}.` : ""),

  labels: { answer: "Réponse", category: "Catégorie", clue: "Indice, si tu veux" },
  examples: {
    answer: "Ce qu’il faut deviner",
    category: "Famille, Vacances…",
    clue: "Affiché sous la catégorie",
  },
  hangs: (ropes) => `Sur les cordes : ${ropes.join(" / ")}`,
  typeToHang: "Tape une réponse pour la voir sur les cordes.",
  hanging: "On l’accroche…",
  cannotHang: "Impossible de l’accrocher en l’état.",
  noRopesOffline: "Pas d’aperçu : le serveur ne répond pas. Tu peux continuer à écrire.",
  place: "Position",
  move: "Déplacer",
  remove: "Supprimer",
  removed: (answer) => `Énigme supprimée : « ${answer} ».`,
  undo: "Rétablir",

  add: "Ajouter une énigme",
  save: "Enregistrer",
  saving: "Enregistrement…",
  saved: (count) => `${counted(count, "énigme enregistrée", "énigmes enregistrées")}.`,
  flawed: (count) =>
    `Pas encore enregistré : corrige ou supprime ${counted(count, "énigme")} en rouge.`,
  sameAs: (name) => `Pas ajouté : « ${name} » a déjà les mêmes réponses. Modifie plutôt ce pack.`,
  unanswered: "Le serveur n’a pas répondu. Tes énigmes restent ici : réessaie dans un instant.",
  notKept: "Ce navigateur perdra tes modifications si la page se recharge : enregistre vite.",
  changedElsewhere:
    "Ce pack a été enregistré depuis que tu l’as ouvert, peut-être dans un autre onglet.",
  keepTheirs: "Garder l’autre version",
  keepMine: "Garder la mienne",
  discard: "Abandonner mes modifications",
  confirmDiscard: {
    title: "Abandonner tes modifications ?",
    warning: "Tout ce que tu as fait ici depuis le dernier enregistrement sera perdu.",
    verb: "Abandonner",
  },
};
