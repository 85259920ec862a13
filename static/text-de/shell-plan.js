/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-plan.js" */

/** @type {Translated<typeof english>} */
export const text = {
  presents: (name, seesAnswers) =>
    name === null
      ? `Du moderierst und ${seesAnswers ? "siehst die Lösungen deiner Pakete" : "spielst nicht mit"}.`
      : `${name} moderiert${seesAnswers ? " und sieht die Lösungen" : ""}.`,
  playsFinale: (name, team) => `${name} spielt das Finale${team ? ` mit Team ${team}` : ""}.`,
  isInTeam: (name, team) => `${name === null ? "Du bist" : `${name} ist`} im Team ${team}.`,
  noVote: "Die Rätsel kommen der Reihe nach, das erste sofort.",
  noVoteOnTv: "Neu hier? Lies jetzt die Regeln auf deinem Handy.",
  learn: "Erst die Regeln",
  join: "Dazu",
  joinTeam: (team) => `Dazu: Team ${team}`,
  yourTeam: (size) => `${size} · dein Team`,
};
