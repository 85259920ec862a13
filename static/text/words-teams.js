/** @typedef {(name: string) => string} AboutPlayer */
/** @typedef {(name: string, team: string) => string} AboutMember */

export const text = {
  /** @param {string} team */
  the: (team) => `the ${team}`,
  /** @type {(name: string, rang: boolean) => string} */
  spinner: (name, rang) => `${name} ${rang ? "rang" : "is up"}`,
  /** @type {(done: number, members: number) => string} */
  turnout: (done, members) => `${done} of ${members} in`,
  advice: {
    /** @type {(name: string, mayAnswer: boolean) => string} */
    suggest: (name, mayAnswer) =>
      `${name} chooses for your team. Tap a letter to suggest it${mayAnswer ? ", or answer" : ""}.`,
    /** @type {AboutPlayer} */
    ownSpin: (name) => `${name} spins for your team. Look supportive.`,
    /** @type {AboutPlayer} */
    ownBell: (name) => `${name} rang for your team. Any of you may answer, once.`,
    /** @param {string} team */
    starts: (team) => `The wheel goes to ${team} first. The next phrase is on its way.`,
    anyAnswers: "It is your team’s phrase, and any of you may answer.",
    /** @type {AboutMember} */
    theirBell: (name, team) => `${name} rang for ${team}, with great confidence.`,
    /** @type {AboutMember} */
    theirWheel: (name, team) => `${name} has the wheel for ${team}.`,
  },
};
