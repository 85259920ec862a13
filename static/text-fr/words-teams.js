/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/words-teams.js" */

/** @type {Translated<typeof english>} */
export const text = {
  the: (team) => `les ${team}`,
  spinner: (name, rang) => `${name} ${rang ? "a sonné" : "joue"}`,
  turnout: (done, members) => `${done} sur ${members}`,
  advice: {
    suggest: (name, mayAnswer) =>
      `${name} choisit pour ton équipe. Touche une lettre pour la suggérer${mayAnswer ? ", ou réponds" : ""}.`,
    ownSpin: (name) => `${name} tourne pour ton équipe. Prends un air solidaire.`,
    ownBell: (name) => `${name} a sonné pour ton équipe. Un seul essai, par qui vous voulez.`,
    starts: (team) => `Ce sont ${team} qui commencent. La phrase suivante arrive.`,
    anyAnswers: "Cette phrase est à ton équipe : chacun peut répondre.",
    theirBell: (name, team) => `${name} a sonné pour ${team}, avec un bel aplomb.`,
    theirWheel: (name, team) => `${name} tient la roue pour ${team}.`,
  },
};
