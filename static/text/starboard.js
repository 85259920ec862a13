/** @import { StarboardRefusals } from "../server-words.js" */
/** @import { StarboardGain, StarboardSide, StarboardSpoke } from "../wire.js" */

import { counted, number } from "./counting.js";

/** @typedef {{ name: string, label?: string, about: (stake: number) => string }} SpokeWords */

/** @param {number} points */
const score = (points) => `${points < 0 ? "−" : ""}${number(Math.abs(points))}`;
/** @param {number} change */
const signed = (change) => `${change > 0 ? "+" : ""}${score(change)}`;

/** @type {(name: string, side: StarboardSide) => SpokeWords} */
const aSide = (name, side) => ({
  name,
  about: (stake) => `Win ${stake} if you called ${side}. Lose ${stake} if you didn't.`,
});
/** @type {(side: StarboardSide) => SpokeWords} */
const aLoss = (side) => ({
  name: `Lose a ${side}`,
  label: "−1",
  about: () => `You lose one ${side} call, if you have one to lose.`,
});
/** @type {(side: StarboardSide) => SpokeWords} */
const aGain = (side) => ({
  name: `Gain a ${side}`,
  label: "+1",
  about: () => `You get one more ${side} call, and so one more spin.`,
});

export const text = {
  // English has these from the server.
  refusals: /** @type {StarboardRefusals} */ ({}),

  howToPlay: [
    {
      heading: "Call a side, and spin",
      lines: [
        "You have three port calls and three starboard calls. Each spin spends one.",
        "If the wheel stops on the side you called, you win 100. On the other side, you lose 100.",
        "When everyone is out of calls, the highest score wins, even if it is below 0.",
      ],
    },
    {
      heading: "The other spokes",
      lines: [
        "Four of them give or take a call. Tap any spoke to see what it does.",
        "Again hands your call back, and you must make the same one at once.",
      ],
    },
    {
      heading: "The bell",
      lines: [
        "Land on Prize and you spin the prize wheel, for a raffle prize, a call or the bank.",
        "Every spin of the main wheel puts 10 in the bank. It waits, game after game, until it is won.",
      ],
    },
  ],

  score,
  signed,
  sides: { port: "Port", starboard: "Starboard" },
  initials: { port: "P", starboard: "S" },
  callsLeft: (/** @type {number} */ calls) => (calls ? `${calls} left` : "none left"),
  /** @type {(port: number, starboard: number) => string} */
  tally: (port, starboard) => `P${port} S${starboard}`,
  done: "ashore",
  /** @type {(name: string | null, isPrize: boolean) => string} With no name, it is the reader's. */
  turnOf: (name, isPrize) => `${name ? `${name}'s` : "Your"} ${isPrize ? "prize" : "call"}`,
  spinPrize: "Spin the prize wheel",
  explainSpoke: "Explain the next spoke",
  tapToLearn: "Tap any spoke or prize to see what it does.",

  /** @type {Record<StarboardSpoke, SpokeWords>} */
  spokes: {
    port: aSide("Port", "port"),
    starboard: aSide("Starboard", "starboard"),
    lose_port: aLoss("port"),
    lose_starboard: aLoss("starboard"),
    gain_port: aGain("port"),
    gain_starboard: aGain("starboard"),
    again: {
      name: "Again",
      about: () => "You get your call back, and must make it again at once.",
    },
    prize: { name: "Prize", about: () => "The bell rings, and you spin the prize wheel." },
  },

  prizes: "On the prize wheel",
  aCall: (/** @type {StarboardSide} */ side) => `A ${side} call`,
  bank: "Bank",
  theBank: "The bank",
  aboutBank: (/** @type {number} */ step) =>
    `It swallows ${step} at every call. Win it on the prize wheel, and you get the lot.`,
  bankWaits: (/** @type {number} */ bank) =>
    bank ? `The bank holds ${score(bank)} for the next game.` : "The bank is empty, and sulking.",
  /** @type {(blurb: string, value: number) => string} */
  worth: (blurb, value) => `${blurb} Worth ${value}.`,
  raffle: {
    boot: {
      name: "One left wellington",
      blurb: "It comes with a sitting tenant.",
      moment: "Hopped home in one wellington",
    },
    fog: {
      name: "A jar of best fog",
      blurb: "Last autumn's. The ferry is still in there.",
      moment: "Won a jar of fog, and lost it",
    },
    anchor: {
      name: "A knitted anchor",
      blurb: "Holds nothing, but very warmly. Do not get it wet.",
      moment: "Drifted off on a knitted anchor",
    },
    gull: {
      name: "An apology from a gull",
      blurb: "The first on record. One chip is enclosed.",
      moment: "Had an apology from a gull",
    },
    island: {
      name: "A part-time island",
      blurb: "All yours, twice a day, at low tide.",
      moment: "Owns an island until teatime",
    },
  },

  ledger: "Latest spins",
  causes: {
    /** @type {(called: StarboardSide, spoke: string) => string} */
    spun: (called, spoke) => `called ${called}, spun ${spoke}`,
    won: (/** @type {string} */ prize) => `won ${prize[0].toLowerCase()}${prize.slice(1)}`,
    skipped: "was skipped",
  },
  /** Empty if nothing changed. @param {StarboardGain} gained */
  gain({ score: points, port, starboard }) {
    if (port) return `${signed(port)} port`;
    if (starboard) return `${signed(starboard)} starboard`;
    return points ? signed(points) : "";
  },
  /** @type {(name: string, cause: string, change: string) => string} */
  logged: (name, cause, change) => `${name} ${cause}${change && `: ${change}`}.`,
  /** @type {(name: string, points: number) => string} */
  wentAshore: (name, points) => `${name} is out of calls, and ends on ${score(points)}.`,

  /** Where there are several lines, they take turns. */
  marram: {
    opening: (/** @type {number} */ stake) =>
      `Call a side. Land on it to win ${stake}, or on the other to lose ${stake}.`,
    right: [
      "Correct. We shall call it seamanship.",
      "Right, and with your eyes open too.",
      "The wheel agrees. It hardly ever does that.",
      "Quite right. Do tell everyone you had a feeling.",
      "Spot on. The Admiralty has been informed.",
    ],
    wrong: [
      "No, your other left.",
      "So close. Only the width of the boat in it.",
      "Wrong, but with real authority.",
      "That side is the wet one.",
      "Bollard thanks you for your custom.",
      "It would have been right, had you been facing backwards.",
      "Try writing them on your mittens.",
    ],
    gained: [
      "A spare call has washed up. Wipe it first.",
      "One more call. It was behind the barometer.",
      "Have another. They breed under the pier.",
      "An extra call, only slightly chewed.",
      "A seal has handed this in.",
    ],
    lost: [
      "A gull has eaten one of your calls.",
      "One call overboard. It never learned to swim.",
      "That call has left to join a bigger boat.",
      "A call has been towed. It was moored on a yellow line.",
      "One call fewer. I sat on it.",
    ],
    nothingToLose: [
      "You had none of those to lose. Shrewd.",
      "The gull came for a call, and left hungry.",
    ],
    again: [
      "Again. The same side, and this time with feeling.",
      "The wheel wasn't listening. Call the same side again.",
      "Pardon? The same side again, into my good ear.",
    ],
    prize: [
      "The bell! Spin the prize wheel. There is no getting out of it.",
      "That's the raffle bell. Spin, and practise looking grateful.",
      "The bell! Spin the prize wheel, we need the shelf space.",
    ],
    spareCall: "You could have had an island. Still, a call is a call.",
    bank: (/** @type {number} */ points) => `The bank coughs up ${points}. Pat it on the back.`,
    skipped: "No answer. That call goes back in the sea.",
    /** @type {(name: string, points: number) => string} */
    ashore(name, points) {
      if (points === 0) return `${name} is out of calls, and exactly where they began.`;
      return points > 0
        ? `${name} is out of calls, and strolls ashore with ${score(points)}.`
        : `${name} is out of calls, and owes the sea ${score(-points)}.`;
    },
    won: (/** @type {string} */ name) => `${name} wins, and will be calling it skill by morning.`,
    lostLeast: (/** @type {string} */ name) => `${name} wins, by sinking the slowest.`,
    tied: "A tie. One of you take port, and the rest starboard.",
    record: (/** @type {string} */ name) => `A harbour record for ${name}, by sheer guesswork.`,
    alone: (/** @type {number} */ points) =>
      points > 0
        ? `${counted(points, "point")}, and not one of them deserved. Well done.`
        : `You end on ${score(points)}, and still come first. Mind how you tell it.`,
    unplayed: "Nobody called. The wheel has had a lovely rest.",
  },

  results: "All ashore",
  moments: {
    bank: (/** @type {number} */ points) => `Squeezed ${score(points)} out of the bank`,
    /** @type {(right: number, wrong: number) => string} */
    calls(right, wrong) {
      if (right + wrong === 0) return "Never wrong. Never right, either";
      if (wrong === 0) return "Never once got wet";
      return right === 0 ? "Faced the wrong way throughout" : `${right} right, ${wrong} wrong`;
    },
    absent: "Stayed below deck",
  },
  bestScores: "Luckiest here",
};
