/** @import { QuaylightBeat, QuaylightCategory, QuaylightDeed, QuaylightEvent, QuaylightMoment, QuaylightPhase, QuaylightView, SeatId } from "../wire.js" */
/** @typedef {(seat: SeatId) => string} NameOf */

import { counted } from "./counting.js";

/** @param {number} count */
const pearls = (count) => counted(count, "pearl");
/** @param {number} count */
const drops = (count) => counted(count, "drop");
/** @param {number} count */
const lit = (count) => (count === 0 ? "no lanterns" : counted(count, "lantern"));
/** @param {string[]} items */
const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @type {(seats: SeatId[], nameOf: NameOf, most?: number) => string} */
function names(seats, nameOf, most = 2) {
  if (seats.length <= most) return listed(seats.map(nameOf));
  return most === 1
    ? `${seats.length} players`
    : `${nameOf(seats[0])} and ${seats.length - 1} others`;
}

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

/** @type {{ [Kind in QuaylightEvent["kind"]]?: (event: Extract<QuaylightEvent, { kind: Kind }>, name: NameOf) => string | string[] }} */
const events = {
  voted: ({ seat, category }, name) => `${name(seat)} votes for ${category}.`,
  unvoted: ({ seat, category }, name) => `${name(seat)} takes back a vote for ${category}.`,
  suggested({ seat, category, existing, has_puzzles }, name) {
    const said = `${name(seat)} suggests “${category}”`;
    if (!has_puzzles) return `${said}. No puzzle fits, so it will be passed over.`;
    return existing ? `${said}, which is on the list already.` : `${said}.`;
  },
  voting_closed: ({ chosen, passed_over }) => [
    chosen.length > 0
      ? `The vote goes to ${listed(chosen.slice(0, 4))}.`
      : "Any category may come up.",
    ...(passed_over.length > 0 ? [`Passed over, with no puzzles: ${listed(passed_over)}.`] : []),
  ],
  dealt_in: ({ seat }, name) => `${name(seat)} is dealt in.`,
  hung: ({ phase, round, category }) =>
    `${text.banner.phase(phase, round)}. The category is ${category}.`,
  rang: ({ seat }, name) => `${name(seat)} rings.`,
  bell_won: ({ seat }, name) => `${name(seat)} has the bell.`,
  out: ({ seat }, name) => `${name(seat)} is out of this lookout.`,
  turn_began: ({ seat }, name) => `${name(seat)} takes the wheel.`,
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
  pool_taken: (event) => `The tide brings in ${event.pearls} more.`,
  pool_rose: (event) => `The tide pool gains ${event.pearls}.`,
  no_consonants_left: () => "No consonant is left dark, so the wheel rests.",
  no_vowels_left: () => "No vowel is left dark.",
  wrong_answer: ({ seat, text }, name) =>
    text === null
      ? `${name(seat)} tries an answer. It is wrong.`
      : `${name(seat)} tries “${text}”. It is wrong.`,
  passed: ({ seat }, name) => `${name(seat)} passes.`,
  timed_out: ({ seat }, name) => `${name(seat)} runs out of time.`,
  sealed: ({ seat }, name) => `${name(seat)} seals a bottle.`,
  acted: ({ seat }, name) => `${name(seat)} has picked.`,
  beat_ended: ({ result }, name) => [
    `Beat ${result.beat} ends.`,
    ...result.letters.map(
      ({ letter, lanterns, pickers, pearls_each }) =>
        `${letter} lights ${lit(lanterns)}${pearls_each > 0 ? `: ${pearls(pearls_each)} to ${names(pickers, name)}` : ""}.`,
    ),
    ...(result.wrong.length > 0 ? [text.beat.note(result, name)] : []),
  ],
  lot_drawn: ({ seat }, name) => `The lot falls to ${name(seat)}.`,
  oil_spent: (event, name) =>
    `${name(event.seat)} burns ${drops(event.drops)} on ${event.letter}: ${lit(event.lanterns)}.`,
  keeper_solved: ({ seat }, name) => `${name(seat)} has the answer!`,
  revealed: ({ phrase, outcome: { solvers, payments, bottles } }, name) => [
    `It was “${phrase}”. ${text.payout.title(solvers, name)}`,
    ...payments.map(
      (paid) => `${name(paid.seat)} gets ${pearls(paid.pearls)} for ${deeds[paid.deed]}.`,
    ),
    ...bottles.filter(({ right }) => !right).map(({ seat }) => `${name(seat)}’s bottle was wrong.`),
  ],
  game_over: ({ winners }, name) =>
    winners.length > 0 ? `The game goes to ${names(winners, name)}.` : "The game is over.",
};

/** @typedef {(name: string) => string} AboutPlayer */

const advice = {
  /** @type {AboutPlayer} */
  voting: (host) => `Vote on your phones. ${host} closes the vote.`,
  /** @type {(left: number, host: string | null) => string} */
  vote: (left, host) =>
    `${left > 0 ? `Tap what you fancy: ${counted(left, "vote")} left.` : "Votes spent. Tap one to take it back."} ${host === null ? "Close the vote when all are done." : `${host} closes the vote.`}`,
  paused: "Paused. I have covered the lanterns, naturally.",
  ring: "Know the phrase? Ring, then type it. The sooner, the more it pays.",
  lighting: "The lanterns light themselves. Whoever can read it, ring.",
  ringing: "A bell. Let me see whose.",
  out: "You are out of this one. Look wise and wait.",
  /** @type {AboutPlayer} */
  tiebreak: (players) => `A tie, how untidy. ${players} ring for the lighthouse.`,
  yourBell: "Your bell. Type the whole phrase, and briskly.",
  /** @type {AboutPlayer} */
  theirBell: (name) => `${name} rang first, and is typing with great confidence.`,
  choose: "Your turn. Spin, buy a vowel, or answer if you have it.",
  spinOrAnswer: "Your turn. Spin the wheel, or answer if you have it.",
  lastLetter: "In a crowd, a turn is two letters. You have one left.",
  onlyVowels: "Only vowels are dark. Buy one, or answer.",
  onlyAnswer: "Nothing left to spin for. Answer, or pass.",
  lastWord: "That is your share of letters. Answer, or pass.",
  yourSpin: "Round it goes. Staring does not help.",
  /** @param {number} value */
  call: (value) => `${pearls(value)} a lantern. Call a consonant.`,
  /** @param {number} pool */
  highTide: (pool) => `High Tide! Call a consonant: a hit takes the pool’s ${pool} too.`,
  spy: "The spyglass. Choose any dark lantern, and I shall light it.",
  /** @type {AboutPlayer} */
  theirTurn: (name) => `${name} has the wheel. We wait.`,
  /** @type {AboutPlayer} */
  theirTurnSeal: (name) => `${name} has the wheel. Know it already? Seal a bottle.`,
  /** @type {AboutPlayer} */
  theirTurnSealed: (name) => `${name} has the wheel. Your bottle opens when the round ends.`,
  /** @type {AboutPlayer} */
  theirSpin: (name) => `${name} spins. Stand clear.`,
  /** @type {(name: string, value: number) => string} */
  theirCall: (name, value) => `${name} is choosing a consonant, for ${pearls(value)} a lantern.`,
  /** @type {AboutPlayer} */
  theirHighTide: (name) => `High Tide. One good consonant and ${name} takes the pool.`,
  /** @type {AboutPlayer} */
  theirSpy: (name) => `${name} has the spyglass, and is choosing a lantern.`,
  pick: "Pick a letter in secret, or answer for the prize. Only consonants pay.",
  /** @type {AboutPlayer} */
  picking: (players) => `Secret picks. We are waiting for ${players || "the tide"}.`,
  keep: "You have won! One bonus phrase: letters cost oil, and answers are free.",
  keepDry: "No more letters. Guess as often as you like.",
  /** @type {AboutPlayer} */
  keeping: (name) => `${name} has won, and keeps the lighthouse. One last phrase.`,
  /** @type {(name: string, prize: number) => string} */
  keepingSeal: (name, prize) =>
    `${name} has won. A right guess still pays you up to ${pearls(prize)}.`,
  /** @type {(solved: boolean, maySeal: boolean) => string} */
  lastBottles: (solved, maySeal) =>
    `${solved ? "The keeper has it." : "The keeper is done."} ${maySeal ? "Last call for your bottle." : "We wait for the last bottles."}`,
  /** @type {AboutPlayer} */
  starter: (name) => `${name} takes the wheel first. The next phrase is on its way.`,
  solved: "There it is. Obvious, once somebody says it.",
  unsolved: "Nobody had it. I shall not mention it again.",
  /** @type {(solved: boolean, last: boolean) => string} */
  afterRound: (solved, last) =>
    `${solved ? "Obvious, once somebody says it." : "Nobody had it."} ${last ? "Next, the regatta: all play at once." : "Next, back to the bell."}`,
  afterRegatta: "The race is run, and the fullest chest wins.",
  /** @param {boolean} solved */
  afterLighthouse: (solved) =>
    `${solved ? "The lamp is lit." : "The ships will manage."} Now let us count the pearls.`,
  /** @type {Record<string, AboutPlayer>} */
  endings: {
    played_out: (winner) => `The night goes to ${winner}. I suspected as much.`,
    keeper_left: () => "The keeper has gone home, so that is that.",
    too_few_players: () => "Too few are left to go on. Here is how it stood.",
    out_of_puzzles: () => "We are out of phrases. Here is how it stood.",
  },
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
    ],
  },
  {
    heading: "With a keyboard",
    lines: ["Space rings the bell. Type a letter to call or buy it. Tab reaches everything else."],
  },
];

export const text = {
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
  names,
  drops,
  settings: {
    rounds: "Rounds",
    timer: "Time for a move",
    /** @param {number} seconds */
    seconds: (seconds) => `${seconds} s`,
  },

  /** @param {QuaylightView} game */
  phase({ phase, step, round, rounds, regatta }) {
    if (regatta && step !== "reveal") return `Regatta · beat ${regatta.beat} of ${regatta.beats}`;
    return phase === "lookout" || phase === "round"
      ? `${phases[phase]} ${round} of ${rounds}`
      : phases[phase];
  },
  titles: { voting: "Choose the categories", over: "Pearls counted" },
  supplied: "From the host’s pack",
  banner: {
    /** @type {(phase: QuaylightPhase, round: number) => string} */
    phase: (phase, round) => (phase === "round" ? `Round ${round}` : phases[phase]),
    yourTurn: "Your turn",
  },

  phrase: "The phrase",
  covered: "Covered while the game is paused",
  /** @param {{ character: string, dark: boolean }[][]} words */
  reading(words) {
    if (words.length === 0) return "";
    const spelt = words.map((word, index) => {
      const letters = word.map(({ character, dark }) => (dark ? "dark" : character));
      if (word.every(({ dark }) => dark)) return `Word ${index + 1}: ${word.length} dark.`;
      return `Word ${index + 1}: ${letters.join(letters.includes("dark") ? ", " : "")}.`;
    });
    return `${counted(words.length, "word")}. ${spelt.join(" ")}`;
  },
  /** @type {(word: number, letter: number) => string} */
  lantern: (word, letter) => `Word ${word}, lantern ${letter}`,
  called: "Called",
  /** @param {string[]} letters */
  calledReading: (letters) => `Called so far: ${letters.join(", ")}.`,
  wrongAnswers: "Wrong answers",

  catch: "Catch",
  chest: "Chest",
  stakes: { pool: "Tide pool", oil: "Oil", star: "Prize" },
  /** @param {number} place */
  ordinal(place) {
    const endings = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd" });
    return place + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
  },
  /** @param {number} players */
  outOf: (players) => `of ${players}`,
  /** @param {number} count */
  gain: (count) => `+${count}`,
  /** @param {number} count */
  loss: (count) => `−${count}`,
  dealtInSoon: "You are dealt in at the next lookout.",
  dealtInNextGame: "You play in the next game.",
  playingAs: "Playing as",
  marks: {
    voted: "has voted",
    rang: "rang",
    out: "out of this lookout",
    sealed: "sealed a bottle",
    acted: "has picked",
    free_vowel: "has a free vowel",
    waiting: "Waiting",
  },

  ballot: {
    categories: "Categories",
    suggestLabel: "Suggest a category",
    suggest: "Add",
    close: "Close the vote",
    /** @param {number} count */
    votes: (count) => `, ${counted(count, "vote")}`,
    /** @type {(category: QuaylightCategory, nameOf: NameOf) => string} */
    note({ has_puzzles, supplied, suggested_by }, nameOf) {
      if (!has_puzzles) return "No puzzles: passed over";
      if (supplied) return text.supplied;
      return suggested_by === null ? "" : `from ${nameOf(suggested_by)}`;
    },
  },
  bell: {
    ring: "Ring",
    out: "Out",
    key: "Space",
    /** @type {(name: string, words: string) => string} */
    shared: (name, words) => `${words}: ${name}`,
    /** @param {number} count */
    missesLeft: (count) => `${counted(count, "try", "tries")} to share`,
  },

  spin: "Spin",
  pass: "Pass",
  giveUp: "Give up",
  back: "Back",
  letters: "Letters",
  /** @param {number} price */
  vowelPrice: (price) => `Vowels cost ${price}`,
  freeVowel: "One free vowel",
  /** @type {(letter: string, state: string, price?: number) => string} */
  key(letter, state, price) {
    if (state !== "fresh") return `${letter}, ${state === "lit" ? "lit" : "not in the phrase"}`;
    return price ? `${letter}, ${drops(price)}` : letter;
  },
  answer: { open: "Answer", label: "Your answer", send: "Send" },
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
    /** @type {(solvers: SeatId[], nameOf: NameOf) => string} */
    title: (solvers, nameOf) =>
      solvers.length > 0 ? `${names(solvers, nameOf)} got it!` : "Nobody got it.",
    ownTitle: "You got it!",
    /** @type {(deed: QuaylightDeed, share: number | null) => string} */
    reason(deed, share) {
      if (share !== null) return `${share} for ${deeds[deed]}`;
      return deed === "solve" ? "catch + tide pool + bonus" : deeds[deed];
    },
    /** @param {boolean} right */
    unpaidBottle: (right) => (right ? "a right bottle, unpaid" : "a wrong bottle"),
    /** @param {number} count */
    more: (count) => `${count} more ${count === 1 ? "was" : "were"} paid.`,
    nothing: "No pearls this time.",
  },
  /** @param {QuaylightMoment | undefined} moment */
  bestMoment: (moment) =>
    moment ? `Best: ${pearls(moment.pearls)} for ${deeds[moment.deed]}` : "Came for the sea air",
};
