// What a lobby says of a host's plan.

export const text = {
  /** @type {(name: string | null, seesAnswers: boolean) => string} The name is null for oneself. */
  presents: (name, seesAnswers) =>
    name === null
      ? `You're presenting${seesAnswers ? ", and will see your packs' answers" : ", and not playing"}.`
      : `${name} is presenting${seesAnswers ? ", and can see the answers" : ""}.`,
  /** @type {(name: string, team: string | null) => string} */
  playsFinale: (name, team) => `${name} plays the finale${team ? `, with the ${team}` : ""}.`,
  /** @type {(name: string | null, team: string) => string} The name is null for oneself. */
  isInTeam: (name, team) => `${name === null ? "You're" : `${name} is`} with the ${team}.`,
  noVote: "The puzzles come in a set order, and the first starts at once.",
  noVoteOnTv: "New to this? Read how to play on your phone now.",
  learn: "Learn to play first",
  join: "Join",
  /** @param {string} team */
  joinTeam: (team) => `Join ${team}`,
  /** @param {number} size */
  yourTeam: (size) => `${size} · your team`,
};
