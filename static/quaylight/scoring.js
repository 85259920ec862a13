import { icon } from "../scene/icons.js";
import { text } from "../text/quaylight.js";
import { drawPool } from "./round/pool.js";

/** @import { QuaylightOutcome, QuaylightView } from "../wire.js" */
/** @import { Account, Scoring } from "../words/contract.js" */

const MARKS = /** @type {const} */ ([
  ["sealed", "bottle"],
  ["acted", "check"],
  ["free_vowel", "drift"],
]);

/** @type {Scoring<QuaylightView>} */
export const scoring = {
  token: "pearl",
  perToken: 1,
  format: String,
  safe: { icon: "chest", label: text.chest },
  atRisk: { icon: "pearl", label: text.catch, shows: ({ phase }) => phase === "round" },

  of({ scores }, seat) {
    const score = scores[seat];
    const marks = MARKS.filter(([mark]) => score[mark]);
    const badges = marks.map(([mark, icon]) => ({ icon, label: text.marks[mark] }));
    return { safe: score.chest, atRisk: score.catch, badges };
  },

  stake({ phase, pool, oil, prize }) {
    const { stakes } = text;
    if (phase === "round")
      return { label: stakes.pool, figure: pool, picture: () => drawPool(pool) };
    return phase === "lighthouse"
      ? { label: stakes.oil, figure: String(oil), picture: () => icon("oil") }
      : { label: stakes.prize, figure: String(prize), picture: () => icon("star") };
  },

  outcome: ({ reveal }) =>
    reveal && {
      solvers: reveal.solvers,
      verdict: text.payout.verdict(reveal),
      accounts: accountsOf(reveal),
    },
  bestMoment: ({ results }, seat) => text.bestMoment(results?.moments[seat]),
};

/**
 * One line for each player who was paid or had a bottle, richest first.
 * @param {QuaylightOutcome} outcome
 * @returns {Account[]}
 */
function accountsOf({ payments, bottles }) {
  const seats = new Set([...payments, ...bottles].map(({ seat }) => seat));
  return [...seats]
    .map((seat) => {
      const own = payments.filter((payment) => payment.seat === seat);
      const reasons = own.map(({ deed, pearls }) =>
        text.payout.reason(deed, own.length > 1 ? pearls : null),
      );
      const bottle = bottles.find((each) => each.seat === seat);
      if (bottle && !own.some(({ deed }) => deed === "bottle"))
        reasons.push(text.payout.unpaidBottle(bottle.right));
      return { seat, amount: own.reduce((sum, { pearls }) => sum + pearls, 0), reasons };
    })
    .sort((one, other) => other.amount - one.amount);
}
