// The words of the menu and the other sheets, on top of the shell's.

/** @import { Counted, Named } from "./shell.js" */

import { duration, listed } from "./counting.js";
import { text as shell } from "./shell.js";

export const text = {
  ...shell,
  invite: "Invite",
  players: "Players",
  addPlayerHint: "They get their own boat, and you share this screen.",
  theirName: "Their name",
  add: "Add",
  addPlayerHintToPresenter:
    "For someone with no phone. They get their own boat, and you make their moves and judge what they say.",
  rename: "Rename",
  renameHint: "The seat keeps its score.",
  renameQuietly: "Only they are told, and the old name is taken off every screen.",
  boat: "Boat",
  chooseBoat: "Choose your boat",
  colours: "Colours",
  sails: "Sails",
  hulls: [
    "Coral",
    "Sky blue",
    "Yellow",
    "Green",
    "Lilac",
    "Pink",
    "Lime",
    "Orange",
    "Indigo",
    "Tan",
  ],
  /** @type {(verb: string, name: string) => string} Names whom a button is for. */
  aimedAt: (verb, name) => `${verb}: ${name}`,
  /** @type {Counted} */
  boatNumber: (number) => `Boat ${number}`,
  keepOrder: "Keep order",
  newName: "New name",
  save: "Save",
  remove: "Remove",
  removed: "Removed",
  readmit: "Let back in",
  makeHost: "Make host",
  leave: "Leave",
  leaveRoom: "Leave the room",
  confirmRemove: (/** @type {string} */ name, /** @type {boolean} */ bot) => ({
    title: `Remove ${name}?`,
    warning: `They lose their place in any game under way.${bot ? "" : " You can let them back in."}`,
    verb: "Remove",
    quietly: "Remove without telling the room",
  }),
  confirmMakeHost: (/** @type {string} */ name) => ({
    title: `Make ${name} the host?`,
    warning: "Only they can hand the crown back.",
    verb: "Hand it over",
  }),
  confirmLeave: (/** @type {string} */ name) => ({
    title: `Give up ${name}'s seat?`,
    warning:
      "The seat and its score go for good. For a break, just close the page: the link brings you back.",
    verb: "Leave",
  }),
  /** @type {Named} */
  howToPlayGame: (game) => `How to play ${game}`,
  /** @type {Named} */
  stayWith: (game) => `Stay with ${game}`,
  whoPlays: "Who plays?",
  /** @type {(count: number, most: number) => string} */
  chosen: (count, most) => `${count} picked, ${most} at most`,
  startWithThese: "Start with these",
  confirmEndGame: {
    title: "End this game?",
    warning: "It stops for everyone, and its scores are lost. All keep their seats.",
    verb: "End the game",
  },
  /** @type {(names: string[]) => string} */
  skip: (names) => (names.length > 0 ? `Skip ${listed(names)}'s turn` : "Skip ahead"),
  backToLobby: "Back to the lobby",
  lock: "Lock the room",
  lockVerb: "Lock",
  lockHint: "Everyone seated stays in. Newcomers, watchers and the TV will need the password.",
  nowLocked: "The room is locked.",
  changePassword: "Change the password",
  unlock: "Unlock the room",
  reactionsOff: "Turn reactions off",
  reactionsOn: "Turn reactions on",
  /** @type {(host: string | null, lender: string | null) => string} */
  whoHosts: (host, lender) =>
    `${host ? `${host} is` : "You're"} the host${lender ? ` while ${lender} is away` : ""}.`,
  /** @type {Counted} */
  crownKept: (seconds) => ` If they stay away ${duration(seconds)}, the crown is yours to keep.`,
};
