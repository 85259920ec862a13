/** @import { QuaylightRefusals } from "../server-words.js" */
/** @import { QuaylightBeat, QuaylightDeed, QuaylightEvent, QuaylightMoment, QuaylightOutcome, QuaylightPhase, SeatId } from "../wire.js" */
/** @import { Teller } from "../words/contract.js" */
/** @import { Sides } from "../words/sides.js" */
/** @import { Shown } from "../words/view.js" */
/** @typedef {(seat: SeatId) => string} NameOf */

import { wasSkipped } from "../words/view.js";
import { counted } from "./counting.js";
import { text as common, does, lit, names } from "./words.js";

/** @param {number} count */
const pearls = (count) => counted(count, "pearl");
/** @param {number} count */
const drops = (count) => counted(count, "drop");

const spokes = { squall: "Squall", drift: "Drift", spyglass: "Spyglass", high_tide: "High Tide" };

/** @type {Record<QuaylightPhase, string>} */
const phases = {
  voting: "The vote",
  lookout: "Lookout",
  round: "Round",
  regatta: "Regatta",
  tiebreak: "Tiebreak",
  lighthouse: "Lighthouse",
  over: "Results",
};

/** @type {Record<QuaylightDeed, string>} */
const deeds = {
  lookout: "a sharp lookout",
  letter: "one letter",
  high_tide: "a high tide",
  spyglass: "the spyglass",
  solve: "solving the round",
  half_catch: "half the catch",
  bottle: "a right bottle",
  regatta_letter: "a regatta letter",
  regatta_answer: "solving the regatta",
  lighthouse: "solving the lighthouse",
};

/** @type {{ [Kind in QuaylightEvent["kind"]]?: Teller<Extract<QuaylightEvent, { kind: Kind }>> }} */
const events = {
  hung: ({ phase, round, category }) =>
    `${text.banner(phase, round)}. The category is ${category}.`,
  spun: ({ seat, spoke }, name) =>
    `${name(seat)} spins ${spoke.kind === "pearls" ? spoke.value : spokes[spoke.kind]}.`,
  washed_away: (event) =>
    event.pearls > 0
      ? `Bollard carries ${pearls(event.pearls)} off to the tide pool.`
      : "There was nothing to lose but the turn.",
  drifted: () => "The turn ends, but their next vowel is free.",
  called: (event, name) =>
    `${name(event.seat)} calls ${event.letter}: ${lit(event.lanterns)}${event.pearls > 0 ? `, ${pearls(event.pearls)}` : ""}.`,
  vowel_bought: ({ seat, letter, lanterns, price }, name) =>
    `${name(seat)} ${price > 0 ? `pays ${pearls(price)} for the ${letter}` : `takes the ${letter} for free`}. It lights ${lit(lanterns)}.`,
  spied: (event, name) =>
    `${name(event.seat)} spies ${event.letter}: ${lit(event.lanterns)}, ${pearls(event.pearls)}.`,
  pool_taken: (event) =>
    event.pearls > 0 ? `The tide brings in ${event.pearls} more.` : "The tide pool was empty.",
  pool_rose: (event) => `The tide pool gains ${event.pearls}.`,
  sealed: ({ seat }, name) => `${name(seat)} seals a bottle.`,
  acted: ({ seat }, name, { game }) =>
    `${name(seat)} has ${game.phase === "lookout" ? "answered" : "picked"}.`,
  beat_ended: ({ result }, _, { sides: { name, inSentence } }) => [
    `Beat ${result.beat} ends.`,
    ...result.letters.map(
      ({ letter, lanterns, pickers, pearls_each }) =>
        `${letter} lights ${lit(lanterns)}${pearls_each > 0 ? `: ${pearls(pearls_each)}${new Set(pickers.map(name)).size > 1 ? " each" : ""} to ${names(pickers, inSentence)}` : ""}.`,
    ),
    ...(result.wrong.length > 0 ? [text.beat.note(result, name)] : []),
  ],
  oil_spent: (event, name) =>
    `${name(event.seat)} burns ${drops(event.drops)} on ${event.letter}: ${lit(event.lanterns)}.`,
  keeper_solved: ({ seat }, name) => `${name(seat)} has the answer!`,
  revealed: ({ phase, phrase, outcome }, _, { sides, events }) => [
    ...(phase === "round" && outcome.solvers.length === 0 && !wasSkipped(events)
      ? [common.payout.abandoned]
      : []),
    `It was “${phrase}”. ${text.payout.verdict(outcome) ?? common.payout.title(outcome.solvers, sides.name)}`,
    ...outcome.payments.map(
      (paid) => `${does(sides, paid.seat, "gets")} ${pearls(paid.pearls)} for ${deeds[paid.deed]}.`,
    ),
    ...outcome.bottles
      .filter(({ right }) => !right)
      .map(({ seat }) => `${sides.name(seat)}${sides.areTeams ? "’" : "’s"} bottle was wrong.`),
  ],
};

/** @typedef {(name: string) => string} AboutPlayer */

const advice = {
  ring: "Know the phrase? Ring, then type it. The sooner, the more it pays.",
  open: "Everyone answers, once and in secret. Sooner pays more.",
  answered: "That is you done. Look inscrutable.",
  /** @type {AboutPlayer} */
  tiebreak: (players) => `A tie, how untidy. Ringing for the lighthouse: ${players}.`,
  lastLetter: "In a crowd, a turn is two letters. You have one left.",
  lastWord: "That is your share of letters. Answer, or pass.",
  /** @param {number} value */
  call: (value) => `${pearls(value)} a lantern. Call a consonant.`,
  /** @param {number} pool */
  highTide: (pool) =>
    `High Tide! Call a consonant${pool > 0 ? `: a hit takes the pool’s ${pool} too` : ". The pool, alas, is empty"}.`,
  spy: "The spyglass. Choose any dark lantern, and I shall light it.",
  /** @type {AboutPlayer} */
  theirTurnSeal: (name) => `${name} has the wheel. Know it already? Seal a bottle.`,
  /** @type {AboutPlayer} */
  theirTurnSealed: (name) => `${name} has the wheel. Your bottle opens when the round ends.`,
  /** @type {(name: string, value: number) => string} */
  theirCall: (name, value) => `${name} is choosing a consonant, for ${pearls(value)} a lantern.`,
  /** @type {(name: string, pool: number) => string} */
  theirHighTide: (name, pool) =>
    pool > 0
      ? `High Tide. One good consonant and ${name} takes the pool.`
      : `High Tide for ${name}, over an empty pool.`,
  /** @type {AboutPlayer} */
  theirSpy: (name) => `${name} has the spyglass, and is choosing a lantern.`,
  pick: "Pick a letter in secret, or answer for the prize. Only consonants pay.",
  pickAfterMiss: "Your answer was wrong. Pick a letter, or try another.",
  /** @type {AboutPlayer} */
  picking: (players) => `Secret picks. We are waiting for ${players || "the tide"}.`,
  /** @param {boolean} won */
  keep: (won) =>
    `${won ? "You have won! One bonus" : "You keep the lighthouse. One last"} phrase: letters cost oil, and answers are free.`,
  keepDry: "No more letters. Guess as often as you like.",
  /** @type {(sides: Sides, seat: SeatId, won: boolean) => string} */
  keeping: (sides, seat, won) =>
    `${won ? `${does(sides, seat, "has", "have")} won, and ${sides.areTeams ? "keep" : "keeps"}` : does(sides, seat, "keeps")} the lighthouse. One last phrase.`,
  /** @type {(sides: Sides, seat: SeatId, won: boolean, prize: number) => string} */
  keepingSeal: (sides, seat, won, prize) =>
    `${does(sides, seat, "has", "have")} ${won ? "won" : "the lighthouse"}. A right guess still pays you up to ${pearls(prize)}.`,
  /** @type {(solved: boolean, maySeal: boolean) => string} */
  lastBottles: (solved, maySeal) =>
    `${solved ? "The keeper has it." : "The keeper is done."} ${maySeal ? "Last call for your bottle." : "We wait for the last bottles."}`,
  solved: "There it is. Obvious, once somebody says it.",
  unsolved: "Nobody had it. I shall not mention it again.",
  /** @type {(solved: boolean, shown: Shown) => string} */
  afterRound: (solved, shown) =>
    `${solved ? "Obvious, once somebody says it." : common.advice.unsolved(shown)} ${shown.game.round === shown.game.rounds ? "Next, the regatta: all play at once." : "Next, back to the bell."}`,
  /** @type {(solved: boolean, shown: Shown) => string} */
  afterPuzzle: (solved, shown) =>
    `${solved ? "Obvious, once somebody says it." : common.advice.unsolved(shown)} ${common.advice.toCome(shown.game)}`,
  afterRegatta: "The race is run. Let us see whose chest is fullest.",
  /** @param {boolean} solved */
  afterLighthouse: (solved) =>
    `${solved ? "The lamp is lit." : "The ships will manage."} Now let us count the pearls.`,
  keeperLeft: "The keeper has gone home, so that is that.",
};

const howToPlay = [
  {
    heading: "The idea",
    lines: [
      "A phrase hangs over the harbour in dark lanterns. Light them, work it out, and end with the most pearls.",
      "Pearls in your chest are safe. Those in your catch belong to this round, and can still be lost.",
    ],
  },
  {
    heading: "Lookout",
    lines: [
      "Lanterns light by themselves. Ring the bell when you know the phrase, then type it.",
      "Right: you get 5 pearls, one more for each dark lantern, and the first turn. Wrong: you sit out the rest of this lookout.",
      "An open lookout has no bell. Everyone has one secret answer, and every right one is paid.",
    ],
  },
  {
    heading: "Round",
    lines: [
      "Spin, then call a consonant. Every lantern that it lights adds the wheel’s number to your catch, and you go again. A miss ends your turn.",
      "Vowels are bought from your catch. They start at 2 pearls and get dearer each time. The price goes to the tide pool.",
      "Answer rightly to bank your catch, the tide pool and 10 more. The others bank half their catch.",
      "Not your turn? Seal your answer in a bottle, once a round. If it is right, it pays a pearl for each lantern that was still dark, up to 15.",
    ],
  },
  {
    heading: "On the wheel",
    lines: [
      "High Tide counts as 4, and a hit also scoops the tide pool.",
      "Spyglass lights any lantern you choose, and all that share its letter.",
      "Squall ends your turn, and half your catch goes to the tide pool.",
      "Drift ends your turn, but your next vowel is free.",
    ],
  },
  {
    heading: "Regatta",
    lines: [
      "Everyone plays at once. In each beat, secretly pick a letter or try an answer.",
      "The four most popular letters light. Consonants pay, and pay double if you alone picked them. A right answer pays best of all, and ends the race.",
    ],
  },
  {
    heading: "Lighthouse",
    lines: [
      "The fullest chest wins, and its owner plays one last phrase with 12 drops of oil. Common letters burn the most.",
      "Everyone else may seal a bottle, to settle the other places.",
      "If the host picks the keeper, nobody has won until the pearls are counted.",
    ],
  },
  {
    heading: "With a keyboard",
    lines: ["Space rings the bell. Type a letter to call or buy it. Tab reaches everything else."],
  },
];

const lesson = {
  ropes: ["L_G_T _P", "T_E Q_A_"],
  lookout: {
    title: "Read the lanterns",
    line: "Each hides a letter. In a lookout they light themselves: ring when you know the phrase, and not before.",
  },
  open: {
    title: "Read the lanterns",
    line: "Each hides a letter, and they light themselves. Everyone types one secret answer: the sooner, the more it pays.",
  },
  regatta: {
    title: "All at once",
    line: "In a regatta, secretly pick a letter or try an answer. The favourite letters light. The fullest chest wins.",
  },
  round: {
    title: "Spin, then call",
    line: "Call a consonant, and every lantern it lights pays the wheel’s number. Vowels cost pearls. I do not make the rules.",
  },
  bottle: {
    title: "Answer, or bottle it",
    line: "Answer on your turn to bank your catch and the tide pool. Not your turn? Seal a guess in a bottle, and look innocent.",
  },
  finale: {
    title: "Fill your chest",
    line: "Last comes a regatta, with everyone at once. The fullest chest wins, and keeps the lighthouse. It is mostly stairs.",
  },
  lighthouse: {
    title: "Last, the lighthouse",
    line: "Its keeper plays one more phrase, and burns oil for each letter. It is mostly stairs.",
  },
};

export const text = {
  // English has these from the server.
  refusals: /** @type {QuaylightRefusals} */ ({}),

  lesson,
  advice,
  events,
  howToPlay,
  spokes,
  legend: {
    high_tide: "Win the tide pool",
    spyglass: "Light any lantern",
    squall: "Lose half, end turn",
    drift: "Free vowel, end turn",
  },
  spyglass: { previous: "Previous lantern", light: "Light this one", next: "Next lantern" },
  drops,

  phases,
  /** @type {(game: import("../quaylight/game.js").Shown["game"], numbered: boolean) => string} */
  phase(game, numbered) {
    const { phase, step, round, rounds, regatta } = game;
    if (regatta && step !== "reveal") {
      const beat = `beat ${regatta.beat} of ${regatta.beats}`;
      return numbered ? `Puzzle ${game.puzzle} of ${game.puzzles} · ${beat}` : `Regatta · ${beat}`;
    }
    if (numbered && step && phase !== "tiebreak") return common.numbered(phases[phase], game);
    return phase === "lookout" || phase === "round"
      ? `${phases[phase]} ${round} of ${rounds}`
      : phases[phase];
  },
  race: "lookout",
  over: "Pearls counted",
  /** @type {(phase: QuaylightPhase, round: number) => string} */
  banner: (phase, round) => (phase === "round" ? `Round ${round}` : phases[phase]),

  catch: "Catch",
  chest: "Chest",
  stakes: { pool: "Tide pool", oil: "Oil", prize: "Prize" },
  marks: {
    sealed: "sealed a bottle",
    acted: "has picked",
    answered: "has answered",
    free_vowel: "has a free vowel",
  },
  /** @param {number} count */
  gain: (count) => common.change(count, String),
  /** @type {(tries: number, racers: number) => string} */
  missesLeft: (tries, racers) =>
    racers > tries ? `${counted(tries, "try", "tries")} left in all` : "One try each",

  /** @param {number} price */
  vowelPrice: (price) => `Vowels cost ${price}`,
  freeVowel: "One free vowel",
  /** @param {number} prize */
  openAnswer: (prize) => `Your answer: one try, for ${pearls(prize)}`,
  bottle: {
    open: "Seal a guess in a bottle",
    /** @param {number} prize */
    label: (prize) => `Your secret answer: one try, for up to ${pearls(prize)}`,
    send: "Seal",
  },

  beat: {
    first: "Everyone at once",
    /** @param {number} beat */
    last: (beat) => `Picked in beat ${beat}`,
    /** @param {number} multiplier */
    rules: (multiplier) =>
      `The four most-picked letters light. A consonant pays ${pearls(2 * multiplier)} a lantern if you alone picked it, and ${multiplier} if not.`,
    /** @param {number} count */
    lit: (count) => `×${count}`,
    /** @type {(beat: QuaylightBeat, nameOf: NameOf) => string} */
    note({ wrong, letters }, nameOf) {
      if (wrong.length > 0) return `${names(wrong, nameOf)} answered wrongly.`;
      return letters.length > 0 ? "" : "Nobody picked a letter.";
    },
    /** @param {number} count */
    teams: (count) => `${count} teams`,
    ownPick: "Your secret pick",
    ownAnswer: "Your answer is in. It is judged when the beat ends.",
    ownMove: "Your move is in.",
  },
  lighthouse: {
    theRest: "all the rest",
    /** @param {number} prize */
    prize: (prize) => `Solving now pays ${pearls(prize)}`,
  },
  payout: {
    everyone: "Everyone got it!",
    /** @param {QuaylightOutcome} outcome */
    verdict({ solvers, bottles }) {
      const right = bottles.filter((bottle) => bottle.right).length;
      if (solvers.length > 0 || right === 0) return undefined;
      return right === 1 ? "Only a bottle had it." : "Only the bottles had it.";
    },
    /** @type {(deed: QuaylightDeed, share: number | null) => string} */
    reason(deed, share) {
      if (share !== null) return `${share} for ${deeds[deed]}`;
      return deed === "solve" ? "catch + tide pool + bonus" : deeds[deed];
    },
    /** @param {boolean} right */
    unpaidBottle: (right) => (right ? "a right bottle, unpaid" : "a wrong bottle"),
  },
  /** @param {QuaylightMoment | undefined} moment */
  bestMoment: (moment) =>
    moment ? `Best: ${pearls(moment.pearls)} for ${deeds[moment.deed]}` : "Came for the sea air",
};
