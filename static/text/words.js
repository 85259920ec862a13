// What every word game says. A game's own words are in its own file.

/** @import { AnyEvent, CategoryView, SeatId } from "../wire.js" */
/** @import { NameOf } from "../words/contract.js" */
/** @typedef {(name: string) => string} AboutPlayer */

import { counted } from "./counting.js";

/** @param {number} count */
export const lit = (count) => (count === 0 ? "no lanterns" : counted(count, "lantern"));
/** @param {string[]} items */
const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @type {(seats: SeatId[], nameOf: NameOf, most?: number) => string} */
export function names(seats, nameOf, most = 2) {
  if (seats.length <= most) return listed(seats.map(nameOf));
  return most === 1
    ? `${seats.length} players`
    : `${nameOf(seats[0])} and ${seats.length - 1} others`;
}

/**
 * @param {string} race What the game calls a race to the bell.
 * @returns {{ [Kind in AnyEvent["kind"]]?: (event: Extract<AnyEvent, { kind: Kind }>, name: NameOf) => string | string[] }}
 */
const events = (race) => ({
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
  out: ({ seat }, name) => `${name(seat)} is out of this ${race}.`,
  turn_began: ({ seat }, name) => `The turn goes to ${name(seat)}.`,
  no_consonants_left: () => "No consonant is left dark, so the wheel rests.",
  no_vowels_left: () => "No vowel is left dark.",
  wrong_answer: ({ seat, text }, name) =>
    text === null
      ? `${name(seat)} tries an answer. It is wrong.`
      : `${name(seat)} tries “${text}”. It is wrong.`,
  passed: ({ seat }, name) => `${name(seat)} passes.`,
  timed_out: ({ seat }, name) => `${name(seat)} runs out of time.`,
  turn_skipped: ({ seat }, name) => (seat === null ? [] : `${name(seat)}’s turn is skipped.`),
  lot_drawn: ({ seat }, name) => `The lot falls to ${name(seat)}.`,
  game_over: ({ winners }, name) =>
    winners.length > 0 ? `The game goes to ${names(winners, name)}.` : "The game is over.",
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
  /** @type {(leaders: string, several: boolean) => string} */
  ranking: (leaders, several) =>
    several
      ? `${leaders} share the lead. How untidy.`
      : `${leaders} leads. I merely do the counting.`,
  paused: "Paused. Take your time.",
  covered: "Paused. I have covered the lanterns, naturally.",
  abandoned: "Abandoned: too many turns with no letter called.",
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
  advice,
  events,
  settings: {
    rounds: "Rounds",
    timer: "Time for a move",
    /** @param {number} seconds */
    seconds: (seconds) => `${seconds} s`,
  },
  supplied: "From the host’s pack",
  yourTurn: "Your turn",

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

  /** @param {number} players */
  outOf: (players) => `of ${players}`,
  /** @type {(amount: number, format: (amount: number) => string) => string} */
  change: (amount, format) => (amount < 0 ? `−${format(-amount)}` : `+${format(amount)}`),
  /** @param {string} race */
  dealtInSoon: (race) => `You are dealt in at the next ${race}.`,
  dealtInNextGame: "You play in the next game.",
  playingAs: "Playing as",
  marks: {
    voted: "has voted",
    rang: "rang",
    /** @param {string} race */
    out: (race) => `out of this ${race}`,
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
  /** @type {(letter: string, state: "fresh" | keyof typeof KEY_STATES, price?: string) => string} */
  key(letter, state, price) {
    if (state !== "fresh") return `${letter}, ${KEY_STATES[state]}`;
    return price ? `${letter}, ${price}` : letter;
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
    more: (count) => `${count} more ${count === 1 ? "was" : "were"} paid.`,
    nothing: "Nothing is paid this time.",
  },
};
