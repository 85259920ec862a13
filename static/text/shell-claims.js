// The words of a request for a seat, on top of the shell's.

/** @import { Named } from "./shell.js" */

import { text as shell } from "./shell.js";

export const text = {
  ...shell,
  /** @type {Named} */
  claimMade: (name) => `You've asked for ${name}'s seat.`,
  claimIsOwn: "This is your own request.",
  /** @type {Named} */
  claimAsked: (name) => `Is this ${name} on a new device?`,
  claimCheck: "Ask if they see these digits.",
  /** @type {Named} */
  claimedSeatOnline: (name) => `Careful: ${name} is still online, and would be cut off.`,
  /** @type {Named} */
  claimedSeatAway: (name) => `${name} is offline.`,
  approve: "Approve",
  deny: "Deny",
};
