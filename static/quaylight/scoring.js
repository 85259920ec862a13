import { icon } from "../scene/icons.js";
import { text } from "../text/quaylight.js";
import { isSideAmong, onePerSide, sideOf } from "../words/sides.js";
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
  correction: 5,
  format: String,
  safe: { icon: "chest", label: text.chest },
  atRisk: { icon: "pearl", label: text.catch, shows: ({ phase }) => phase === "round" },

  of(game, seat) {
    const { scores, step } = game;
    const score = scores[seat];
    // In an open lookout, team-mates answer one by one.
    const marks = MARKS.filter(([mark]) =>
      sideOf(game, seat).every((mate) => (scores[mate] ?? score)[mark]),
    );
    const badges = marks.map(([mark, icon]) => ({
      icon,
      label: text.marks[step === "open" ? "answered" : mark],
    }));
    return { safe: score.chest, atRisk: score.catch, badges, done: score.acted };
  },

  stake({ phase, pool, oil, prize }) {
    const { stakes } = text;
    if (phase === "round")
      return { label: stakes.pool, figure: pool, picture: () => drawPool(pool) };
    return phase === "lighthouse"
      ? { label: stakes.oil, figure: String(oil), picture: () => icon("oil") }
      : { label: stakes.prize, figure: String(prize), picture: () => icon("star") };
  },

  outcome: (game) =>
    game.reveal && {
      solvers: game.reveal.solvers,
      verdict: isUnanimous(game, game.reveal)
        ? text.payout.everyone
        : text.payout.verdict(game.reveal),
      accounts: accountsOf(game, game.reveal),
    },
  bestMoment: ({ results }, seat) => text.bestMoment(results?.moments[seat]),
};

/** Two are better named. @type {(game: QuaylightView, outcome: QuaylightOutcome) => boolean} */
function isUnanimous({ playing }, { solvers }) {
  return playing.length > 2 && playing.every((seat) => solvers.includes(seat));
}

/**
 * One line for each side that was paid or had a bottle, richest first.
 * @param {QuaylightView} game
 * @param {QuaylightOutcome} outcome
 * @returns {Account[]}
 */
function accountsOf(game, { payments, bottles }) {
  const seats = [...payments, ...bottles].map(({ seat }) => seat);
  return onePerSide(game, seats)
    .map((seat) => {
      const own = payments.filter((payment) => isSideAmong(game, seat, [payment.seat]));
      const reasons = own.map(({ deed, pearls }) =>
        text.payout.reason(deed, own.length > 1 ? pearls : null),
      );
      const bottle = bottles.find((each) => isSideAmong(game, seat, [each.seat]));
      if (bottle && !own.some(({ deed }) => deed === "bottle"))
        reasons.push(text.payout.unpaidBottle(bottle.right));
      return { seat, amount: own.reduce((sum, { pearls }) => sum + pearls, 0), reasons };
    })
    .sort((one, other) => other.amount - one.amount);
}
