// The screens that show a game. They are fetched with it, behind the join screen.

export { createLobby } from "../lobby/screen.js";
export { createMatchScreen } from "./match.js";
