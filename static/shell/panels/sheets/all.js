// Every sheet that a screen opens. They are fetched together, through `later.js`.

export { openHowToPlay } from "./how-to-play.js";
export { openInvite } from "./invite.js";
export { openLanguages } from "./languages.js";
export { openLineUp } from "./line-up.js";
export { openMenu } from "./menu.js";
export { openMore } from "./more.js";
export { openGamePicker } from "./picker.js";
export { openAddPlayer, openPlayers } from "./players.js";
export { openRecoveryLink } from "./recovery.js";
export { openTeamSheet } from "./teams.js";
