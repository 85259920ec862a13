/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-claims.js" */

import { de } from "./counting.js";
import { text as shell } from "./shell.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,
  claimMade: (name) => `Tu as demandé la place ${de(name)}.`,
  claimIsOwn: "C’est ta propre demande.",
  claimAsked: (name) => `Est-ce ${name}, sur un autre appareil ?`,
  claimCheck: "Demande-lui si ces chiffres s’affichent.",
  claimedSeatOnline: (name) => `Attention : ${name} est encore en ligne, et perdrait sa connexion.`,
  claimedSeatAway: (name) => `${name} est hors ligne.`,
  approve: "Accepter",
  deny: "Refuser",
};
