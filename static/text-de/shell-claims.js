/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/shell-claims.js" */

import { text as shell } from "./shell.js";

/** @type {Translated<typeof english>} */
export const text = {
  ...shell,
  claimMade: (name) => `Du hast um den Platz von ${name} gebeten.`,
  claimIsOwn: "Das ist deine eigene Anfrage.",
  claimAsked: (name) => `Ist das ${name} auf einem neuen Gerät?`,
  claimCheck: "Frag, ob dort diese Ziffern stehen.",
  claimedSeatOnline: (name) => `Vorsicht: ${name} ist noch online und würde getrennt.`,
  claimedSeatAway: (name) => `${name} ist offline.`,
  approve: "Zulassen",
  deny: "Ablehnen",
};
