// What every word game says. A game's own words are in its own file.

/** @import { WordsRefusals } from "../server-words.js" */
/** @import { AnyEvent, CategoryView, SeatId } from "../wire.js" */
/** @import { NameOf, Teller } from "../words/contract.js" */
/** @import { Sides } from "../words/sides.js" */
/** @import { Shown, WordView } from "../words/view.js" */
/** @typedef {(name: string) => string} AboutPlayer */

import { counted, inRow, listed, plural } from "./counting.js";

/** @param {number} count */
export const lit = (count) => (count === 0 ? "no lanterns" : counted(count, "lantern"));

/**
 * A team is named once, however many of its seats there are.
 * @type {(seats: SeatId[], nameOf: NameOf, most?: number) => string}
 */
export function names(seats, nameOf, most = 2) {
  const all = [...new Set(seats.map(nameOf))];
  if (all.length <= most) return listed(all);
  return most === 1 ? `${seats.length} players` : `${all[0]} and ${all.length - 1} others`;
}

/**
 * A side and its verb: "Ann banks", but "Puffins bank".
 * @type {(sides: Sides, seat: SeatId, one: string, many?: string) => string}
 */
export const does = (sides, seat, one, many = one.slice(0, -1)) =>
  `${sides.name(seat)} ${sides.areTeams ? many : one}`;

/**
 * @param {string} race What the game calls a race to the bell.
 * @param {(amount: number) => string} format
 * @returns {{ [Kind in AnyEvent["kind"]]?: Teller<Extract<AnyEvent, { kind: Kind }>> }}
 */
const events = (race, format) => ({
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
  rang: ({ seat }, name) => `${name(seat)} rings.`,
  bell_won: ({ seat }, name) => `${name(seat)} has the bell.`,
  out: ({ seat }, _, { sides }) => `${does(sides, seat, "is", "are")} out of this ${race}.`,
  turn_began: ({ seat }, name) => `The turn goes to ${name(seat)}.`,
  no_consonants_left: () => "No consonant is left dark, so the wheel rests.",
  no_vowels_left: () => "No vowel is left dark.",
  wrong_answer({ seat, text }, name, { events }) {
    if (text !== null) return `${name(seat)} tries “${text}”. It is wrong.`;
    const ruled = events.some((event) => event.kind === "said_aloud" && event.seat === seat);
    return ruled ? [] : `${name(seat)} tries an answer. It is wrong.`;
  },
  said_aloud: ({ seat, right }, _, { sides }) =>
    `${sides.name(seat)} answered aloud: ${right ? "right" : "wrong"}, says the host.`,
  score_adjusted: ({ seat, by }, _, { sides }) =>
    `The host corrects a score: ${text.change(by, format)} for ${sides.inSentence(seat)}.`,
  puzzle_skipped: () => "The host skips this puzzle.",
  suggestion_deleted: () => "The host takes a suggestion off the ballot.",
  spinner_changed: ({ seat }, name, { sides }) =>
    `${name(seat)} now chooses for ${sides.inSentence(seat)}.`,
  passed: ({ seat }, name) => `${name(seat)} passes.`,
  timed_out: ({ seat }, name) => `${name(seat)} runs out of time.`,
  turn_skipped: ({ seat }, name) => (seat === null ? [] : `${name(seat)}’s turn is skipped.`),
  lot_drawn: ({ seat }, _, { sides }) => `The lot falls to ${sides.inSentence(seat)}.`,
  game_over: ({ winners }, _, { sides }) =>
    winners.length > 0
      ? `The game goes to ${names(winners, sides.inSentence)}.`
      : "The game is over.",
});

/** @param {string | null} host Null on the host's own device. */
const closing = (host) =>
  host === null ? "Close the vote when all are done." : `${host} closes the vote.`;

const advice = {
  /** @type {(name: string, line: string) => string} */
  to: (name, line) => `${name}! ${line}`,
  anyHost: "The host",
  /** @type {(host: string | null) => string} */
  watchingVote: (host) => `The players are voting. ${closing(host)}`,
  /** @type {AboutPlayer} */
  voting: (host) => `Vote on your phones. ${host} closes the vote.`,
  /** @type {(left: number, host: string | null) => string} */
  vote: (left, host) =>
    `${left > 0 ? `Tap what you fancy: ${counted(left, "vote")} left.` : "Votes spent. Tap one to take it back."} ${closing(host)}`,
  teaching: "First, the rules. I shall be brief.",
  teachingHost: "One category, so no vote. We begin when you have read this.",
  /** @type {(host: string | null) => string} */
  noVote: (host) =>
    `One category, so no vote. We begin as soon as ${host === null ? "you are" : `${host} is`} ready.`,
  /** @type {AboutPlayer} */
  readers: (players) =>
    `One category, so no vote. ${players} may be reading the rules: begin when they look up.`,
  /** @type {(leaders: SeatId[], sides: Sides) => string} */
  ranking: (leaders, sides) =>
    leaders.length > 1
      ? `${names(leaders, sides.name)} share the lead. How untidy.`
      : `${does(sides, leaders[0], "leads")}. I merely do the counting.`,
  /** @type {(host: string | null) => string} */
  held: (host) =>
    host === null
      ? "There it is. Press Next when all are ready."
      : `There it is. ${host} says when we go on.`,
  /** @param {WordView} game */
  toCome: ({ puzzle, puzzles }) =>
    puzzle < puzzles ? `${counted(puzzles - puzzle, "puzzle")} to come.` : "That was the last.",
  paused: "Paused. Take your time.",
  covered: "Paused. I have covered the lanterns, naturally.",
  /** @param {Shown} shown */
  unsolved: ({ game, playedOut }) =>
    playedOut && ["round", "speed"].includes(game.phase)
      ? "Abandoned: too many turns with no letter called."
      : "That one goes unsolved.",
  ring: "Know the phrase? Ring, then type it.",
  lighting: "The lanterns light themselves. Whoever can read it, ring.",
  ringing: "A bell. Let me see whose.",
  out: "You are out of this one. Look wise and wait.",
  yourBell: "Your bell. Type the whole phrase, and briskly.",
  /** @type {AboutPlayer} */
  theirBell: (name) => `${name} rang first, and is typing with great confidence.`,
  choose: "Your turn. Spin, buy a vowel, or answer if you have it.",
  spinOrAnswer: "Your turn. Spin the wheel, or answer if you have it.",
  onlyVowels: "Only vowels are dark. Buy one, or answer.",
  onlyAnswer: "Nothing left to spin for. Answer, or pass.",
  yourSpin: "Round it goes. Staring does not help.",
  /** @type {AboutPlayer} */
  theirTurn: (name) => `${name} has the wheel. We wait.`,
  /** @type {AboutPlayer} */
  theirSpin: (name) => `${name} spins. Stand clear.`,
  /** @type {AboutPlayer} */
  starter: (name) => `${name} takes the wheel first. The next phrase is on its way.`,
  revealed: "There it is.",
  /** @type {Record<string, AboutPlayer>} */
  endings: {
    played_out: (winner) => `The night goes to ${winner}. I suspected as much.`,
    too_few_players: () => "Too few are left to go on. Here is how it stood.",
    out_of_puzzles: () => "We are out of phrases. Here is how it stood.",
  },
};

const KEY_STATES = { lit: "lit", missed: "not in the phrase", picked: "picked" };

export const text = {
  // English has these from the server.
  refusals: /** @type {WordsRefusals} */ ({}),

  advice,
  events,
  settings: {
    language: "Language of the puzzles",
    onlyOwn: "No puzzles are built in for this language, so you play your own.",
    difficulty: "Difficulty",
    /** @type {Record<string, string>} */
    difficulties: { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" },
    rounds: "Rounds",
    timer: "Time for a move",
    /** @param {number} seconds */
    seconds: (seconds) => `${seconds} s`,
  },
  supplied: "From the host’s pack",
  seesAnswers: "The presenter sees answers",
  /** @type {(part: string, game: WordView) => string} */
  numbered: (part, { puzzle, puzzles }) => `${part} · puzzle ${puzzle} of ${puzzles}`,
  yourTurn: "Your turn",
  yourTeam: "Your team",
  desk: "Host’s desk",
  deskInPause: "Desk",
  /** @param {boolean} right */
  ruling: (right) => `Ruled ${right ? "right" : "wrong"}`,
  skipped: "Skipped",
  notLoaded: "Part of this page did not load. Try again",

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
  calledReading: (letters) => `Called so far: ${inRow(letters)}.`,
  wrongAnswers: "Wrong answers",

  /** @param {number} players */
  outOf: (players) => `of ${players}`,
  /** @type {(amount: number, format: (amount: number) => string) => string} */
  change: (amount, format) => (amount < 0 ? `−${format(-amount)}` : `+${format(amount)}`),
  /** @param {string} race */
  dealtInSoon: (race) => `You are dealt in at the next ${race}.`,
  /** @param {string} race */
  dealtInIfAny: (race) => `You are dealt in if another ${race} or round comes.`,
  dealtInNextGame: "You play in the next game.",
  playingAs: "Playing as",
  marks: {
    voted: "has voted",
    rang: "rang",
    /** @param {string} race */
    out: (race) => `out of this ${race}`,
    finalist: "picked for the finale",
    waiting: "Waiting",
  },

  opening: {
    phase: "Before we begin",
    ropes: ["ALL ABOARD"],
    toVote: "To the vote",
    begin: "Begin",
    done: "Done",
  },
  lesson: {
    title: "How it goes",
    next: "Next",
    skip: "Skip",
    again: "Show the lesson again",
    /** @type {(card: number, cards: number) => string} */
    card: (card, cards) => `Card ${card} of ${cards}`,
  },
  scoreboard: { title: "How it stands", rose: "moved up" },
  ballot: {
    title: "Choose the categories",
    categories: "Categories",
    suggestLabel: "Suggest a category",
    suggest: "Add",
    close: "Close the vote",
    /** @type {(waiting: SeatId[], nameOf: NameOf) => string} */
    turnout: (waiting, nameOf) =>
      waiting.length > 0 ? `Yet to vote: ${names(waiting, nameOf, 3)}` : "Everyone has voted.",
    /** @param {number} count */
    votes: (count) => `, ${counted(count, "vote")}`,
    /** @type {(category: CategoryView, nameOf: NameOf) => string} */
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
    waiting: "Who will ring?",
  },

  spin: "Spin",
  pass: "Pass",
  giveUp: "Give up",
  back: "Back",
  letters: "Letters",
  /** @type {(letter: string, state: "fresh" | keyof typeof KEY_STATES, price: string | undefined, backers: number) => string} */
  key(letter, state, price, backers) {
    if (state !== "fresh") return `${letter}, ${KEY_STATES[state]}`;
    return [letter, price, backers && `suggested by ${backers}`].filter(Boolean).join(", ");
  },
  answer: {
    open: "Answer",
    label: "Your answer",
    darkLabel: "Your answer: just the dark letters will do",
    send: "Send",
  },

  payout: {
    /** @type {(solvers: SeatId[], nameOf: NameOf) => string} */
    title: (solvers, nameOf) =>
      solvers.length > 0 ? `${names(solvers, nameOf)} got it!` : "Nobody got it.",
    abandoned: "Too many turns went by with no letter called, so it is abandoned.",
    ownTitle: "You got it!",
    /** @param {number} count */
    more: (count) => `${count} more ${plural(count, "was", "were")} paid.`,
    nothing: "Nothing is paid this time.",
  },
};
