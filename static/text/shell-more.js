// The words of the host's panels, on top of the other sheets'. A game words its own settings.

import { text as sheets } from "./shell-sheets.js";

export const text = {
  ...sheets,
  done: "Done",
  sections: { presenting: "Presenting", teams: "Teams", play: "The game" },

  presenting: {
    label: "I present, and don't play",
    hint: "You can move the game on, skip a puzzle, correct a score and judge spoken answers.",
  },
  showAnswers: {
    label: "Show me the answers",
    hint: "Only those of your own packs, and only on this device. Everyone is told.",
  },

  dealInto: "Deal players into",
  /** @param {number} count */
  teamCount: (count) => (count === 0 ? "No teams" : `${count} teams`),
  /** @param {[name: string, size: number][]} teams */
  teamSizes: (teams) =>
    teams.map((team) => team.join("\u00a0")).join(" · ") ||
    "A team shares a score and a turn, each on their own phone.",
  dealAgain: "Deal again",
  movePlayers: "Move players",
  chooseTeams: { label: "Let players choose", hint: "Anyone can change team in the lobby." },
  /** @param {string} name */
  teamOf: (name) => `Team of ${name}`,

  finalist: "Who plays the finale",
  whoeverLeads: "Whoever leads",

  renameOrRemove: "Rename or remove a player",
  filterNames: {
    label: "Refuse rude names",
    hint: "It knows English, and can be wrong. You can still give anyone any name.",
  },
  closeDoor: {
    label: "Close the door",
    hint: "Nobody new can take a seat. Players can come back, and anyone can watch.",
  },
  hideCode: {
    label: "Hide the code on the TV",
    hint: "The link and QR code go too. Put the TV's browser in full screen to hide its address.",
  },
};
