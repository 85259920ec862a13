// What a lobby shows of a host's plan. It is fetched through `planned.js`.

export { fillNotice } from "./notice.js";
export { fillTeams } from "./teams.js";
