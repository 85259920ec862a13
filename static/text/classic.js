/** @import { ClassicRefusals } from "../server-words.js" */
/** @import { ClassicEvent, ClassicMoment, ClassicPart, ClassicSpoke, ClassicView, SeatId } from "../wire.js" */
/** @import { Teller } from "../words/contract.js" */
/** @import { Sides } from "../words/sides.js" */
/** @import { Shown } from "../words/view.js" */
/** @typedef {(name: string) => string} AboutPlayer */
/** @typedef {(amount: number) => string} AboutMoney */

import { wasSkipped } from "../words/view.js";
import { counted, dollars, inRow, listed } from "./counting.js";
import { text as common, does, lit } from "./words.js";

/** @param {string} letters */
const spelt = (letters) => inRow([...letters]);

const spokes = { bankrupt: "Bankrupt", lose_turn: "Lose a Turn", free_play: "Free Play" };
/** @param {ClassicSpoke} spoke */
const spokeName = (spoke) => (spoke.kind === "money" ? dollars(spoke.value) : spokes[spoke.kind]);

/** @type {Record<ClassicView["phase"], string>} */
const phases = {
  voting: "The vote",
  toss_up: "Toss-up",
  round: "Round",
  speed: "Speed round",
  tiebreak: "Tiebreak",
  bonus: "Bonus round",
  over: "Results",
};

/** @type {Record<ClassicPart, string>} */
const parts = {
  toss_up: "a toss-up",
  round: "a round",
  speed: "the speed round",
  tiebreak: "the tiebreak",
  bonus: "the bonus round",
};

/** @type {(phase: ClassicPart, round: number) => string} */
const title = (phase, round) => (phase === "round" ? `${phases.round} ${round}` : phases[phase]);

/** @type {{ [Kind in ClassicEvent["kind"]]?: Teller<Extract<ClassicEvent, { kind: Kind }>> }} */
const events = {
  hung: (event) => `${title(event.phase, event.round)}: the category is ${event.category}.`,
  spun({ seat, spoke }, name) {
    if (seat !== null) return `${name(seat)} lands on ${spokeName(spoke)}.`;
    return spoke.kind === "money"
      ? `The wheel settles on ${spokeName(spoke)} a consonant.`
      : `${spokeName(spoke)} is no amount, so the wheel turns again.`;
  },
  bankrupted: (event) =>
    event.dollars > 0
      ? `Bollard makes off with ${dollars(event.dollars)}.`
      : "Bollard finds nothing to take.",
  turn_lost: () => "It costs only the turn.",
  called(event, name) {
    const said = `${name(event.seat)} calls ${event.letter}: ${lit(event.lanterns)}`;
    if (event.dollars > 0) return `${said}, for ${dollars(event.dollars)}.`;
    return event.free && event.lanterns === 0 ? `${said}, and no harm done.` : `${said}.`;
  },
  vowel_bought: (event, name) =>
    `${name(event.seat)} buys ${event.letter} for ${dollars(event.price)}: ${lit(event.lanterns)}.`,
  declared: ({ seat }, name) => `${name(seat)} will solve.`,
  picked: ({ seat, letter }, name) => `${name(seat)} picks ${letter}.`,
  picks_lit: ({ letters, lanterns }) =>
    letters ? `The picks (${spelt(letters)}) light ${lit(lanterns)}.` : "No letter was picked.",
  revealed({ phase, phrase, outcome: { solver, banked, raised, lost } }, name, { sides, events }) {
    const said = `The phrase was “${phrase}”.`;
    if (wasSkipped(events)) return said;
    const stalled = solver === null && (phase === "round" || phase === "speed");
    if (stalled) return [common.payout.abandoned, said];
    if (solver === null) return `${said} ${common.payout.title([], name)}`;
    // The envelope has a line of its own, once it is open.
    if (phase === "bonus") return `${said} ${common.payout.title([solver], sides.name)}`;
    return [
      `${said} ${does(sides, solver, "banks")} ${dollars(banked)}${raised ? ", raised to the minimum" : ""}.`,
      // Team-mates have the same line.
      ...new Set(
        Object.entries(lost).map(
          ([seat, amount = 0]) =>
            `${does(sides, Number(seat), "loses")} ${dollars(amount)} of round money.`,
        ),
      ),
    ];
  },
  envelope_opened: (event) =>
    `The envelope held ${dollars(event.dollars)}${event.won ? "" : ", which nobody wins"}.`,
};

const advice = {
  /** @type {(prize: number, mayRing: boolean, opensRound: boolean) => string} */
  tossUp: (prize, mayRing, opensRound) =>
    `${dollars(prize)} ${opensRound ? "and the first turn" : "for this one"}. ${mayRing ? "Ring when you can read it." : "Whoever can read it, ring."}`,
  /** @type {(players: string, several: boolean) => string} */
  someOut: (players, several) => `${players} ${several ? "are" : "is"} out, and the race goes on.`,
  /** @type {AboutPlayer} */
  tiebreak: (players) => `Level at the top. Ringing for the bonus round: ${players}.`,
  /** @type {AboutPlayer} */
  poorestStarts: (name) => `No takers. ${name} starts, as no bank is smaller.`,
  /** @type {(sides: Sides, seat: SeatId) => string} */
  tieBroken: (sides, seat) =>
    `That settles it. ${does(sides, seat, "goes", "go")} to the bonus round.`,
  stillTied: "Still level. If this goes on, I draw lots.",

  choose: "Spin, buy a vowel, or solve. Only solving banks anything.",
  tooPoor: "Spin or solve. Your round money will not run to a vowel.",
  noVowels: "The vowels are all lit. Spin, or solve.",
  onlyVowels: "Only vowels are dark, so no spinning. Buy one, or solve.",
  onlySolve: "Nothing to spin for, and no vowel to be had. Solve, or pass.",
  /** @type {AboutMoney} */
  call: (value) => `Call a consonant, at ${dollars(value)} for each lantern.`,
  /** @type {(name: string, value: number) => string} */
  theirCall: (name, value) => `${name} wants a consonant, at ${dollars(value)} a lantern.`,
  freePlay: "Free Play: any letter, or a solve. A miss is safe, for once.",
  /** @type {AboutPlayer} */
  theirFreePlay: (name) => `${name} has a Free Play, and may miss in perfect safety.`,
  /** @type {(solved: boolean, shown: Shown) => string} */
  afterRound(solved, shown) {
    const { game } = shown;
    const next = game.round === game.rounds ? "Speed round next." : "Toss-up next.";
    return `${solved ? "The solver banks. The rest had a nice time." : common.advice.unsolved(shown)} ${game.in_order ? common.advice.toCome(game) : next}`;
  },

  speedSpin: "The speed round. The wheel sets one price for every consonant.",
  /** @param {boolean} timed */
  speed: (timed) =>
    `Call letters until a consonant misses. ${timed ? "Pressing Solve starts a short clock." : "Solve when you have it."}`,
  /** @type {AboutPlayer} */
  theirSpeed: (name) => `${name} calls until a consonant misses. Vowels are on the house.`,
  /** @param {number | null} seconds */
  solving: (seconds) =>
    `${seconds ? `${seconds} seconds and one` : "One"} try. Do not let me distract you.`,
  /** @type {(name: string, seconds: number | null) => string} */
  theirSolving: (name, seconds) =>
    `${name} claims to know it, and has ${seconds ? `${seconds} seconds` : "one try"}.`,
  /** @type {(solved: boolean, shown: Shown) => string} */
  afterSpeed: (solved, shown) =>
    `${solved ? "Pens down." : common.advice.unsolved(shown)} The ${shown.room.finalist === null ? "largest bank" : "host’s pick"} plays for the envelope.`,

  /** @type {(consonants: number, vowels: number) => string} */
  pick(consonants, vowels) {
    const left = [
      consonants ? counted(consonants, "consonant") : "",
      vowels ? counted(vowels, "vowel") : "",
    ];
    return `Pick ${listed(left.filter(Boolean))}. Nothing lights until all are in.`;
  },
  /** @type {(sides: Sides, seat: SeatId) => string} */
  theirPick: (sides, seat) => `${does(sides, seat, "plays")} alone for the envelope. No helping.`,
  bonus: "Type just the dark letters. Try as often as you like.",
  /** @type {(sides: Sides, seat: SeatId, seconds: number | null) => string} */
  theirBonus: (sides, seat, seconds) =>
    `${does(sides, seat, "has", "have")} ${seconds ? `${seconds} seconds` : "all evening"}. Kindly stop mouthing it.`,
  /** @param {boolean} won */
  opening: (won) =>
    won
      ? "Solved. Bear with me: I open these with a beak."
      : "Not solved. We open it anyway, to be cruel.",
  /** @param {boolean} won */
  opened: (won) => (won ? "Spend it wisely. It is not real." : "Best not to dwell on it."),

  finalistLeft: "Our finalist has sailed, so we stop here.",
  /** @type {AboutMoney} */
  consolation: (amount) =>
    `Anyone who won nothing gets ${dollars(amount)}, which changes no place and earns no points.`,
};

const howToPlay = [
  {
    heading: "The idea",
    lines: [
      "Each dark lantern hides a letter of a phrase. Solve phrases to bank play dollars. The largest bank wins.",
      "Nothing takes from your bank. Round money starts at $0 for each phrase, and is yours only if you solve it.",
      "After a vote on categories come a toss-up and a round, up to four times. Then a speed round, and a bonus round.",
    ],
  },
  {
    heading: "Toss-up",
    lines: [
      "Letters light one at a time. Anyone may ring, and then types the phrase.",
      "A right answer takes the round’s first turn and banks $1,000, $2,000, $3,000 or $1,000, from the first toss-up to the fourth.",
      "A wrong one puts you out of that toss-up. If nobody solves it, the smallest bank starts.",
    ],
  },
  {
    heading: "A round",
    lines: [
      "On your turn, spin, buy a vowel, solve or pass. You may solve at any moment of it.",
      "Land on an amount and call a consonant: each lantern that it lights pays that amount, and you go again.",
      "A vowel costs $250 of round money, lit or not. You cannot buy one between a spin and its consonant.",
      "A letter that is not there, a wrong solve or the timer ends your turn. You keep your round money.",
      "The solver banks their round money, or $1,000 if that is more. Everyone else’s is lost.",
      "With no consonant left dark there is no spin, and with no vowel no purchase. If a round stalls, nobody banks.",
    ],
  },
  {
    heading: "Three spokes to know",
    lines: [
      "Bankrupt, the teapot: Bollard takes all your round money, and your turn ends.",
      "Lose a Turn, the anchor: your turn ends, at no cost.",
      "Free Play, the lifebuoy: call any letter, or solve, and a miss does not end your turn. A consonant pays $500 a lantern, and a vowel is free.",
    ],
  },
  {
    heading: "Speed round",
    lines: [
      "The wheel turns by itself until it shows an amount. Every consonant pays that for each lantern.",
      "The smallest bank starts. Call letters until you miss a consonant. Vowels are free, pay nothing and never end a turn.",
      "Pressing Solve starts a shorter timer. A wrong solve or either timer ends your turn.",
      "The solver banks what their own letters earned, however little. The others bank nothing.",
    ],
  },
  {
    heading: "Bonus round",
    lines: [
      "The leader plays alone, unless the host picks somebody. Tied leaders first play a toss-up for $1,000, and after three unsolved a lot decides.",
      "Six common letters are given. Pick three consonants and a vowel, which light together. Picks not made in time are lost.",
      "Then solve against the clock, with as many tries as you can fit in. You need type only the dark letters.",
      "The sealed envelope holds from $500 to $25,000, and pays at least $1,000. It is opened win or lose.",
    ],
  },
  {
    heading: "Results",
    lines: [
      "Places go by bank. Then anyone who has $0 and solved nothing is given $1,000, which changes no place.",
    ],
  },
];

const lesson = {
  ropes: ["F_I_ W_N_S"],
  tossUp: {
    title: "First, ring for it",
    line: "In a toss-up the lanterns light themselves. Ring and type the phrase to bank the prize. Wrong, and you watch.",
  },
  spin: {
    title: "Spin for a consonant",
    line: "Each lantern it lights adds the amount to your round money. Vowels are bought from that. A miss ends your turn.",
  },
  bank: {
    title: "Solve it, or lose it",
    line: "Only the solver banks their round money. Land on Bankrupt first, and Bollard has it. He does not give receipts.",
  },
  finale: {
    title: "Then, the envelope",
    line: "After a speed round, the largest bank plays one last phrase alone, for a sealed prize. I have not peeked.",
    picked:
      "After a speed round, the host’s pick plays one last phrase, for a sealed prize. I have not peeked.",
  },
};

export const text = {
  // English has these from the server.
  refusals: /** @type {ClassicRefusals} */ ({}),

  advice,
  events,
  howToPlay,
  lesson,
  dollars,
  spokes,
  title,
  race: "toss-up",
  over: "The final banks",
  phases,
  /** @param {import("../classic/game.js").Shown} shown */
  phase({ game }) {
    const { phase, round, rounds } = game;
    const name = phases[phase];
    if (["voting", "tiebreak", "over"].includes(phase)) return name;
    if (game.in_order) return common.numbered(name, game);
    return phase === "toss_up" || phase === "round" ? `${name} ${round} of ${rounds}` : name;
  },
  /** @type {AboutMoney} */
  ringFor: (prize) => `For ${dollars(prize)}`,
  onceMore: "Once more",

  bank: "Bank",
  roundMoney: "Round",
  stakes: { prize: "Prize", solve: "If solved", lantern: "A lantern", envelope: "Envelope" },
  sealed: "Sealed",
  legend: {
    bankrupt: "Bankrupt: $0 this round",
    lose_turn: "Lose a Turn: no cost",
    free_play: "Free Play: a miss is safe",
  },
  scoresKey: "Bank (+round money)",
  speedLegend: {
    /** @type {(value: number | undefined) => string} */
    consonants: (value) => (value ? `Consonants: ${dollars(value)}` : "Spinning for a price"),
    vowels: "Vowels: free and safe",
  },

  solve: "Solve",
  safeAnswer: "Your answer: a miss is safe",
  /** @param {number | null} seconds */
  timedAnswer: (seconds) => `Your answer: one try${seconds ? `, in ${seconds} seconds` : ""}`,
  free: "free",
  /** @type {AboutMoney} */
  vowelPrice: (price) => `Buy a vowel for ${dollars(price)}`,
  /** @type {(price: number, held: number) => string} */
  vowelTooDear: (price, held) => `Vowels ${dollars(price)}. You have ${dollars(held)}`,

  bankrupt: {
    /** @type {(sides: Sides, seat: SeatId, amount: number) => string} */
    loss: (sides, seat, amount) =>
      amount > 0
        ? `${does(sides, seat, "loses")} ${dollars(amount)}`
        : `${sides.name(seat)} had nothing to lose`,
  },
  bonus: {
    given: "Given",
    picks: "Picks",
    consonant: "a consonant to pick",
    vowel: "a vowel to pick",
    opening: "And in the envelope…",
    /** @type {(sides: Sides, seat: SeatId, banked: number) => string} */
    won: (sides, seat, banked) => `${does(sides, seat, "banks")} ${dollars(banked)}`,
    /** @type {(held: number, banked: number) => string} */
    raised: (held, banked) => `${dollars(held)} is raised to the minimum, ${dollars(banked)}.`,
    lost: "It stays with Marram",
  },

  payout: {
    /** @type {(part: ClassicPart, raised: boolean) => string} */
    banked: (part, raised) =>
      raised ? "banked, raised to the minimum" : `banked for solving ${parts[part]}`,
    lost: "round money lost",
  },
  /** @param {ClassicMoment} moment */
  bestMoment: (moment) => `Best: ${dollars(moment.dollars)} in ${parts[moment.phase]}`,
  consoled: "A consolation, given after the places",
};
