/** @import { SeaRefusals, Tasks } from "../server-words.js" */
/** @typedef {(name: string) => string} OfName */
/** @typedef {(amount: number) => string} OfAmount */
/** @typedef {(name: string, amount: number) => string} OfBoth */

import { counted, listed } from "./counting.js";

/** @type {OfAmount} */
export const ordinal = (place) =>
  ["first", "second", "third", "fourth", "fifth", "sixth"][place - 1];

export const text = {
  // English has these from the server.
  refusals: /** @type {SeaRefusals} */ ({}),
  tasks: /** @type {Tasks} */ ({}),

  settings: {
    tasks: { label: "Party tasks", option: (/** @type {boolean} */ on) => (on ? "On" : "Off") },
  },
  aroundOnePhone: {
    heading: "Around one phone",
    lines: ["Add everyone's name on one device and lay it flat. Sit where your name appears."],
  },

  homeQuay: "Home Quay",
  lastLight: "Last Light",
  north: "N",
  /** @type {OfAmount} */
  plus: (amount) => `+${amount}`,
  /** @type {OfAmount} */
  minus: (amount) => `−${amount}`,
  /** @type {OfAmount} */
  arrived: (place) => `${ordinal(place)} in`,

  chart: {
    /** @type {(boats: string[]) => string} */
    label: (boats) => `The chart. ${boats.join(" ")}`,
    /** @type {OfBoth} */
    boat: (name, spaces) =>
      spaces ? `${name} is ${counted(spaces, "space")} from Last Light.` : `${name} has arrived.`,
    whole: "Whole chart",
    clock: "Time at sea",
  },

  prompt: {
    /** @type {OfName} */
    label: (name) => `${name}'s turn`,
    spin: "Spin the wheel",
    /** @type {OfAmount} */
    laneLength: (spaces) => `${counted(spaces, "space")} long`,
    decline: "Buy nothing",
    /** @type {OfAmount} */
    done: (amount) => `Done! +${amount}`,
  },

  marram: {
    /** About the player on turn, by phase. @type {Record<string, OfName>} */
    theirs: {
      spin: (name) => `${name} to spin.`,
      lane: (name) => `${name} is consulting the buoy.`,
      chandlery: (name) => `${name} is shopping.`,
      task: (name) => `${name} has the floor.`,
    },
    /** @type {OfName} */
    botTask: (name) => `${name} is performing, in a way.`,
    spinning: "Round it goes.",
    sailing: "Under way.",
    ending: {
      too_few_players: "One boat is not a race. We'll call it there.",
    },
  },

  log: {
    /** @type {OfName} */
    askedToEnd: (name) => `${name} asked to end the match.`,
    /** @type {OfName} */
    playedOn: (name) => `${name} will play on.`,
  },

  vote: {
    open: "End early",
    heading: "End the match early?",
    rule: "It ends when more than half of the people playing have asked. Anyone offline gets a countdown to come back.",
    atOnce: "It ends at once, for everyone.",
    confirm: "End it now",
    /** @type {(names: string[]) => string} */
    asked: (names) => `${listed(names)} asked to end.`,
    ask: "Ask to end",
    /** @type {OfName} */
    askAs: (name) => `${name} asks to end`,
    withdraw: "Play on after all",
    /** @type {OfName} */
    withdrawAs: (name) => `${name} will play on after all`,
    /** @type {(names: string[]) => string} */
    waiting: (names) => `Waiting to hear from ${listed(names)}.`,
    close: "Back to the chart",
  },

  results: {
    total: "Total",
    /** @type {(time: string) => string} */
    time: (time) => `${time} at sea`,
  },
};
