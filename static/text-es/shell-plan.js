/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-plan.js" */

/** @type {Translated<typeof english>} */
export const text = {
  presents: (name, seesAnswers) =>
    name === null
      ? `Presentas tú y ${seesAnswers ? "verás las respuestas de tus paquetes" : "no juegas"}.`
      : `${name} presenta${seesAnswers ? " y puede ver las respuestas" : ""}.`,
  playsFinale: (name, team) => `${name} juega la final${team ? ` con los ${team}` : ""}.`,
  isInTeam: (name, team) => `${name === null ? "Vas" : `${name} va`} con los ${team}.`,
  noVote: "Los enigmas van en orden fijo, y el primero empieza enseguida.",
  noVoteOnTv: "¿Primera vez? Lee ahora en tu teléfono cómo se juega.",
  learn: "Aprender antes",
  join: "Unirme",
  joinTeam: (team) => `Unirme a los ${team}`,
  yourTeam: (size) => `${size} · tu equipo`,
};
