/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/quaylight-lookout.js" */

import { counted, plural } from "./counting.js";

/** @param {number} count */
const pearls = (count) => counted(count, "Perle", "Perlen");

/** @type {Translated<typeof english>} */
export const text = {
  turnout: (answered, players) => `${answered} von ${players} fertig`,
  prize: (prize) => `Richtig bringt jetzt ${pearls(prize)}.`,
  right(solvers, players) {
    if (solvers === 0) return "Keine richtige Antwort";
    if (solvers === players) return players > 1 ? `Alle ${players} lagen richtig!` : "Richtig!";
    return `${solvers} von ${players} ${plural(solvers, "lag", "lagen")} richtig`;
  },
  pay(amounts, toTeams) {
    const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
    const paid = least < most ? `${least} bis ${pearls(most)}` : pearls(most);
    if (toTeams) return `Das bringt ${paid} ${amounts.length > 1 ? "pro" : "fürs"} Team.`;
    return `Das bringt ${least === most && amounts.length > 1 ? "je " : ""}${paid}.`;
  },
  own(right, paid, inTeam) {
    if (paid === 0) return "Diesmal keine Perlen für dich.";
    if (!inTeam) return `Du lagst richtig: ${pearls(paid)}.`;
    return `${right ? "Du lagst richtig" : "Dein Team wusste es"}: ${pearls(paid)} für euch.`;
  },
};
