/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-more.js" */

import { de } from "./counting.js";
import { text as sheets } from "./shell-sheets.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...sheets,
  done: "Terminé",
  sections: { presenting: "Animation", teams: "Équipes", play: "Le jeu" },

  presenting: {
    label: "J’anime, sans jouer",
    hint: "Tu peux faire avancer le jeu, sauter une énigme, corriger un score et juger les réponses orales.",
  },
  showAnswers: {
    label: "Voir les réponses",
    hint: "Celles de tes packs seulement, et sur cet appareil. Tout le monde le saura.",
  },

  dealInto: "Répartir les joueurs",
  teamCount: (count) => (count === 0 ? "Sans équipes" : `${count} équipes`),
  teamSizes: (teams) =>
    teams.map((team) => team.join("\u00a0")).join(" · ") ||
    "Une équipe partage son score et son tour, chacun sur son téléphone.",
  dealAgain: "Remélanger",
  movePlayers: "Déplacer des joueurs",
  chooseTeams: { label: "Laisser le choix", hint: "Chacun peut changer d’équipe avant la partie." },
  teamOf: (name) => `Équipe ${de(name)}`,

  finalist: "Qui joue la finale",
  whoeverLeads: "Qui est en tête",

  renameOrRemove: "Renommer ou exclure un joueur",
  filterNames: {
    label: "Refuser les noms grossiers",
    hint: "Le filtre ne connaît que l’anglais, et peut se tromper. Tu peux toujours donner le nom que tu veux.",
  },
  closeDoor: {
    label: "Fermer la porte",
    hint: "Aucune nouvelle place. Les joueurs peuvent revenir, et tout le monde peut regarder.",
  },
  hideCode: {
    label: "Masquer le code sur la télé",
    hint: "Le lien et le code QR aussi. Mets le navigateur de la télé en plein écran pour cacher son adresse.",
  },
};
