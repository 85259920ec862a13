/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight-lookout.js" */

import { counted, plural } from "./counting.js";

/** @param {number} count */
const pearls = (count) => counted(count, "perla");

/** @type {Translated<typeof english>} */
export const text = {
  turnout: (answered, players) => `Respuestas: ${answered} de ${players}`,
  prize: (prize) => `Acertar ahora paga ${pearls(prize)}.`,
  right(solvers, players) {
    if (solvers === 0) return "Ni un solo acierto";
    return solvers === players
      ? `¡Pleno: ${solvers} de ${players}!`
      : `${plural(solvers, "Acertó", "Acertaron")} ${solvers} de ${players}`;
  },
  pay(amounts, toTeams) {
    const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
    const paid = least < most ? `de ${least} a ${pearls(most)}` : pearls(most);
    if (toTeams) return `Premio: ${paid} ${amounts.length > 1 ? "por" : "para el"} equipo.`;
    return `Premio: ${paid}${least === most && amounts.length > 1 ? " por cabeza" : ""}.`;
  },
  own(right, paid, inTeam) {
    if (paid === 0) return "Esta vez no hay perlas para ti.";
    if (!inTeam) return `Acertaste: ${pearls(paid)}.`;
    return `${right ? "Acertaste" : "Acertó alguien de los tuyos"}: ${pearls(paid)} para tu equipo.`;
  },
};
