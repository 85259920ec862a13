// What the room remembers of the games already played. It is fetched through `later.js`.

export { fillAfterGame } from "./after-game.js";
export { createDownload } from "./download.js";
export { createStandings } from "./evening.js";
export { createPastResults } from "./past-games.js";
