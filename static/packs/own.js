// All that only a host with puzzles of their own needs. It is fetched together, by `tools.js`.

export { askForPack } from "./adding.js";
export { openEditor } from "./editor/sheet.js";
export { fillWithPacks } from "./list.js";
