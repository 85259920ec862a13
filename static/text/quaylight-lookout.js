import { counted } from "./counting.js";

/** @param {number} count */
const pearls = (count) => counted(count, "pearl");

export const text = {
  /** @type {(answered: number, players: number) => string} */
  turnout: (answered, players) => `${answered} of ${players} answered`,
  /** @param {number} prize */
  prize: (prize) => `A right answer now pays ${pearls(prize)}.`,
  /** @type {(solvers: number, players: number) => string} */
  right(solvers, players) {
    if (solvers === 0) return "Not one right answer";
    return solvers === players ? `All ${players} were right!` : `${solvers} of ${players} had it`;
  },
  /** @type {(amounts: number[], toTeams: boolean) => string} */
  pay(amounts, toTeams) {
    const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
    const paid = least < most ? `from ${least} to ${pearls(most)}` : pearls(most);
    if (toTeams) return `Paid ${paid} ${amounts.length > 1 ? "a" : "to the"} team.`;
    return `Paid ${paid}${least === most && amounts.length > 1 ? " each" : ""}.`;
  },
  /** @type {(right: boolean, paid: number, inTeam: boolean) => string} */
  own(right, paid, inTeam) {
    if (paid === 0) return "No pearls for you this time.";
    if (!inTeam) return `You were right: ${pearls(paid)}.`;
    return `${right ? "You were right" : "A team-mate had it"}: ${pearls(paid)} to your team.`;
  },
};
