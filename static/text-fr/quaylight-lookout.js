/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight-lookout.js" */

import { counted, plural } from "./counting.js";

/** @param {number} count */
const pearls = (count) => counted(count, "perle");

/** @type {Translated<typeof english>} */
export const text = {
  turnout: (answered, players) => `${counted(answered, "réponse")} sur ${players}`,
  prize: (prize) => `Une bonne réponse vaut ${pearls(prize)}.`,
  right(solvers, players) {
    if (solvers === 0) return "Pas une bonne réponse";
    if (solvers === players) return "Tout le monde a trouvé !";
    return `${solvers} sur ${players} ${plural(solvers, "a", "ont")} trouvé`;
  },
  pay(amounts, toTeams) {
    const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
    const paid = least < most ? `de ${least} à ${pearls(most)}` : pearls(most);
    if (toTeams) return `Gain : ${paid} ${amounts.length > 1 ? "par équipe" : "pour l’équipe"}.`;
    return `Gain : ${paid}${least === most && amounts.length > 1 ? " par tête" : ""}.`;
  },
  own(right, paid, inTeam) {
    if (paid === 0) return "Pas de perles pour toi cette fois.";
    if (!inTeam) return `Tu as trouvé : ${pearls(paid)}.`;
    return right
      ? `Tu as trouvé : ${pearls(paid)} pour ton équipe.`
      : `Ton équipe a trouvé : ${pearls(paid)}.`;
  },
};
