/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-plan.js" */

/** @type {Translated<typeof english>} */
export const text = {
  presents: (name, seesAnswers) =>
    name === null
      ? `Tu animes${seesAnswers ? ", et tu verras les réponses de tes packs" : ", sans jouer"}.`
      : `${name} anime${seesAnswers ? ", et voit les réponses" : ""}.`,
  playsFinale: (name, team) => `${name} joue la finale${team ? `, avec les ${team}` : ""}.`,
  isInTeam: (name, team) => `${name === null ? "Tu es" : `${name} est`} avec les ${team}.`,
  noVote: "Les énigmes suivent un ordre fixe, et la première démarre aussitôt.",
  noVoteOnTv: "Première fois ? Lisez les règles sur vos téléphones.",
  learn: "D’abord, les règles",
  join: "Rejoindre",
  joinTeam: (team) => `Rejoindre les ${team}`,
  yourTeam: (size) => `${size} · ton équipe`,
};
