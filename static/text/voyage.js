/** @import { VoyageRefusals } from "../server-words.js" */
/** @import { VoyageAmounts, VoyageCard, VoyageCause, VoyageDecider, VoyageItem, VoyageLane, VoyageSea, VoyageSpace } from "../wire.js" */
/** @typedef {(name: string) => string} OfName */
/** @typedef {(amount: number) => string} OfAmount */
/** @typedef {(name: string, thing: Thing) => string} OfThing */
/** @typedef {(amounts: VoyageAmounts) => string} Rule */
/** @typedef {VoyageSpace | VoyageCard | VoyageItem | "light"} Thing */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {Rule} does In full.
 * @property {Rule} [brief] In as few words as fit on a button.
 * @property {string} [quip] Marram's line when it happens.
 */

import { counted, inRow, listed } from "./counting.js";
import { ordinal, text as shared } from "./sea.js";

/** @type {OfAmount} */
const coins = (amount) => counted(amount, "coin");
/** @type {OfAmount} */
const spaces = (amount) => counted(amount, "space");

/** @type {(name: string, push: "smooth_water" | "gust" | "swell" | "tide_race", quip: string) => Entry} */
const pushing = (name, push, quip) => ({
  name,
  does: (amounts) => `Pushes you on ${spaces(amounts[push])}.`,
  brief: (amounts) => `on ${amounts[push]}`,
  quip,
});

/** @type {Record<Thing, Entry>} */
const things = {
  open_water: { name: "Open water", does: () => "Nothing happens here." },
  purse: {
    name: "Purse",
    does: ({ purse }) => `Gain ${coins(purse)}.`,
    brief: ({ purse }) => `+${purse}`,
    quip: "Somebody will be missing that. Not you.",
  },
  sea_chest: {
    name: "Sea chest",
    does: ({ sea_chest }) => `Gain ${coins(sea_chest)}, and an item if your locker has room.`,
    brief: ({ sea_chest }) => `+${sea_chest}, an item`,
    quip: "Unlocked, too. People are careless.",
  },
  oyster_bed: {
    name: "Oyster bed",
    does: ({ oyster_bed, oyster_drag }) =>
      `Gain ${coins(oyster_bed)}. Your next spin is ${oyster_drag} less.`,
    brief: ({ oyster_bed }) => `+${oyster_bed}, slower`,
    quip: "A few have decided to come along.",
  },
  fish_market: {
    name: "Fish market",
    does: ({ fish_market }) => `Gain ${coins(fish_market)}, and leave a stray float behind you.`,
    brief: ({ fish_market }) => `+${fish_market}`,
    quip: "Sold. The mess is somebody else's.",
  },
  lobster_ground: {
    name: "Lobster ground",
    does: ({ lobster_pot, lobster_turns }) =>
      `Set a pot. It pays ${coins(lobster_pot)} after ${lobster_turns} more of your turns, if you are still at sea.`,
    brief: ({ lobster_pot }) => `+${lobster_pot} later`,
    quip: "Lobsters will not be hurried.",
  },
  fair_weather: {
    name: "Fair weather",
    does: ({ fair_weather }) => `Everyone gains ${coins(fair_weather)}. It happens only once.`,
    brief: ({ fair_weather }) => `+${fair_weather} to all`,
    quip: "That was summer. I hope you enjoyed it.",
  },
  smooth_water: pushing("Smooth water", "smooth_water", "Barely a ripple, but a helpful one."),
  gust: pushing("Gust", "gust", "There goes somebody's hat."),
  swell: pushing("Swell", "swell", "Up we go. Lunch may follow."),
  tide_race: pushing("Tide race", "tide_race", "Hold on to something."),
  stray_float: {
    name: "Stray float",
    does: ({ setback, stray_float }) =>
      `Go back ${spaces(setback)} and lose ${coins(stray_float)}. The float is then gone.`,
    brief: ({ setback, stray_float }) => `back ${setback}, −${stray_float}`,
    quip: "All that sea, and you found the float.",
  },
  eddy: {
    name: "Eddy",
    does: ({ setback }) => `Go back ${spaces(setback)}.`,
    brief: ({ setback }) => `back ${setback}`,
    quip: "You liked it back there, I hope.",
  },
  gulls: {
    name: "Gulls",
    does: ({ gulls }) => `Lose ${coins(gulls)}.`,
    brief: ({ gulls }) => `−${gulls}`,
    quip: "They call it a tip.",
  },
  drift_net: {
    name: "Drift net",
    does: () => "Miss your next turn.",
    brief: () => "miss a turn",
    quip: "Catch of the day.",
  },
  sandbank: {
    name: "Sandbank",
    does: () => "Miss your next turn.",
    brief: () => "miss a turn",
    quip: "Congratulations. You have discovered land.",
  },
  customs_launch: {
    name: "Customs launch",
    does: ({ customs, setback }) =>
      `Pay ${coins(customs)}, hand over an item, or go back ${spaces(setback)}.`,
    brief: () => "a fine",
  },
  chandlery: {
    name: "Chandlery",
    does: () => "Stop or sail past, and you may buy one item.",
    brief: () => "a shop",
  },
  gathering: {
    name: "Gathering",
    does: ({ task, skipped_task }) =>
      `Do a party task for ${coins(task)}, or skip it and pay ${skipped_task}.`,
    brief: ({ task }) => `task +${task}`,
  },
  flotsam: {
    name: "Flotsam",
    does: () => "Draw a card. Most are kind.",
    brief: () => "a card",
    quip: "Something is knocking on the hull.",
  },
  buoy: { name: "Buoy", does: () => "Pick the short, risky lane or the long, safe one." },
  lock: {
    name: "Lock",
    does: ({ toll }) => `Pick a lane. The short one costs a toll of ${coins(toll)}.`,
  },
  light: {
    name: shared.lastLight,
    does: () => "The finish. It needs no exact count.",
    quip: "Land, and a lamp in the window.",
  },

  dolphins: {
    name: "Dolphins",
    does: ({ dolphins }) => `Gain ${coins(dolphins)}, and spin again.`,
    quip: "Show-offs. Generous ones, I grant.",
  },
  moonpath: {
    name: "Moonpath",
    does: ({ moonpath }) => `Gain ${coins(moonpath)}, and sail one more space.`,
    quip: "The moon has left a light on for you.",
  },

  boathook: {
    name: "Boathook",
    does: ({ boathook }) =>
      `Clears the nearest stray float or drift net within ${spaces(boathook)} ahead.`,
    brief: () => "Clears a net or float",
  },
  fender: {
    name: "Fender",
    does: () =>
      "Once hung, it stops your next setback or loss of coins. It pays no toll, price or skipped task.",
    brief: () => "Stops one mishap",
  },
  topsail: {
    name: "Topsail",
    does: ({ topsail }) => `Adds ${topsail} to your next spin.`,
    brief: ({ topsail }) => `Adds ${topsail} to a spin`,
  },
  knife: {
    name: "Knife",
    does: () => "Saves a turn that a net or a sandbank would cost. You are asked at the time.",
    brief: () => "Saves a lost turn",
  },
  second_wind: {
    name: "Second wind",
    does: () => "Gives you another spin after this one.",
    brief: () => "Spin twice",
  },
  shore_pass: {
    name: "Shore pass",
    does: () => "Skips a party task at no cost. You are asked at the time.",
    brief: () => "Skips a task free",
  },
};

/** @param {Thing} thing */
const inSentence = (thing) => things[thing].name.toLowerCase();

/** @type {(...names: Thing[]) => Record<string, string>} */
const namesOf = (...names) => Object.fromEntries(names.map((name) => [name, things[name].name]));

/** Why coins come and go. @type {Record<string, string>} */
const causes = {
  ...namesOf("purse", "sea_chest", "oyster_bed", "fish_market", "fair_weather", "dolphins"),
  ...namesOf("moonpath", "stray_float", "eddy", "gulls", "chandlery"),
  start: "To start",
  lobster_pot: "Lobster pot",
  task: "Party task",
  relief: "Relief",
  customs: "Customs",
  skipped_task: "Skipped task",
  toll: "Toll",
};

/** @type {(label: string, ...causes: string[]) => Record<string, string>} */
const row = (label, ...causes) => Object.fromEntries(causes.map((cause) => [cause, label]));

export const text = {
  // English has these from the server.
  refusals: /** @type {VoyageRefusals} */ ({}),

  settings: {
    end_needs_majority: {
      label: "Ending early takes",
      option: (/** @type {boolean} */ majority) => (majority ? "A majority" : "Any player"),
    },
  },

  howToPlay: [
    {
      heading: "Come in with the most coins",
      lines: [
        "Sail across nine seas to Last Light. When every boat is in, the most coins wins.",
        "If the match is ended early, the boat nearest Last Light wins. Coins break a tie, and then who got there first.",
      ],
    },
    {
      heading: "Spin and sail",
      lines: [
        "Everyone rolls a die, and the highest starts. On your turn, spin the wheel. The space where you stop does something to you.",
        "At each buoy, pick a lane. The short one is thick with both treasure and trouble, and the long one is safe and thin. A lock charges a toll for its short lane.",
        "Tap any space to learn what it does. The logbook has a key to them all.",
      ],
    },
    {
      heading: "Items",
      lines: [
        "Buy them at a chandlery, or find them in a sea chest. You may use one before you spin.",
        "Tap anyone's name to see what they carry, and what it does.",
      ],
    },
    {
      heading: "Out of coins",
      lines: ["You miss a turn, and the harbour's relief fund then gives you a few."],
    },
    shared.aroundOnePhone,
  ],

  things,
  causes,
  coins,
  /** @type {OfAmount} */
  signed: (amount) => (amount < 0 ? shared.minus(-amount) : shared.plus(amount)),
  /** @type {OfAmount} */
  toGo: (amount) => `${spaces(amount)} to go`,
  lanes: { short: "Short", long: "Long" },

  /** @type {Record<VoyageSea, { name: string, quip: string }>} */
  seas: {
    shallows: { name: "The Paddles", quip: "Knee deep, if you have my knees." },
    kelp: { name: "Tanglewater", quip: "The otters say it is a garden. They do no weeding." },
    fog: { name: "The Muffles", quip: "There is a fine view here, I am told." },
    ice: { name: "Chilblain Sound", quip: "Do not lick the scenery." },
    coral: { name: "Fancy Reef", quip: "Very pretty, and every bit of it sharp." },
    storm: { name: "The Grumbles", quip: "It should clear up. It never has, but it should." },
    embers: { name: "Kettle Deep", quip: "The water is warm. Try not to wonder why." },
    doldrums: { name: "The Long Yawn", quip: "Nothing happens here, and it takes all day." },
    moonlight: {
      name: "Silver Reach",
      quip: "Nearly there. Try to look as if you meant all that.",
    },
  },
  /** @type {(number: number, count: number) => string} */
  seaNumber: (number, count) => `Sea ${number} of ${count}`,

  /** What is in force on a boat. @satisfies {Record<string, { name: string, does: (amounts: VoyageAmounts, count: number) => string }>} */
  states: {
    relief: {
      name: "Out of coins",
      does: ({ relief }) => `Misses a turn, and then gets ${coins(relief)}.`,
    },
    missed_turn: { name: "Held fast", does: (_, turns) => `Misses ${counted(turns, "turn")}.` },
    fender: { name: "Fender hung", does: () => "Stops the next setback or loss of coins." },
    topsail: { name: "Topsail set", does: ({ topsail }) => `The next spin is ${topsail} more.` },
    oyster_bed: {
      name: "Oysters aboard",
      does: ({ oyster_drag }) => `The next spin is ${oyster_drag} less.`,
    },
    lobster_pot: {
      name: "Lobster pot",
      does: ({ lobster_pot }, turns) =>
        `Pays ${coins(lobster_pot)} ${turns ? `in ${counted(turns, "turn")}` : "as this turn ends"}.`,
    },
  },

  dice: {
    roll: "Roll",
    /** @type {OfName} */
    rollFor: (name) => `Roll for ${name}`,
    /** @type {(name: string, face: number | null) => string} */
    shows: (name, face) => (face ? `${name} rolled ${face}` : `${name} has not rolled`),
  },

  prompt: {
    /** @param {VoyageItem} item */
    use: (item) => `Use ${inSentence(item)}`,
    /** @param {VoyageItem} item */
    handOver: (item) => `Give ${inSentence(item)}`,
    /** @type {(item: VoyageItem, price: number) => string} */
    buy: (item, price) => `Buy a ${inSentence(item)} for ${coins(price)}:`,
    /** @type {OfAmount} */
    toll: (amount) => `Toll ${amount}`,
    cannotPay: "Too few coins for the toll",
    endsOn: "Ends on",
    reaches: "Reaches",
    risk: { short: "risky", long: "safe" },
    /** @type {OfAmount} */
    skip: (amount) => `Skip −${amount}`,
    /** @type {OfAmount} */
    pay: (amount) => `Pay ${amount}`,
    /** @type {OfAmount} */
    back: (amount) => `Go back ${amount}`,
    fended: "Your fender stops it",
    cut: "Cut free",
    stay: "Miss the turn",
  },

  /** What the dock shows while a move is acted out. */
  news: {
    /** @type {(name: string, steps: number) => string} */
    sails: (name, steps) => `${name} sails ${spaces(steps)}`,
    /** @type {(number: number, steps: number, topsail: number) => string} */
    adjusted(number, steps, topsail) {
      if (steps < number) return `Spun ${number}, but the oysters make it ${steps}.`;
      const cause = steps - number < topsail ? "topsail and the oysters make" : "topsail makes";
      return `Spun ${number}, and the ${cause} it ${steps}.`;
    },
    /** @type {OfName} */
    spins: (name) => `${name} spins`,
    fended: "Fended off",
  },

  marram: {
    roll: "Everyone rolls. The highest sails first.",
    rollAgain: "A tie. The highest roll again.",
    /** @type {OfName} */
    goesFirst: (name) => `${name} sails first. Try not to gloat.`,
    goal: "Spin and sail. When all boats are in, the most coins wins.",
    firstLane: "Short has more treasure, and more trouble. Long is safe.",
    tip: "Tap any space, or anyone's name, and I'll explain.",
    again: "Another spin. Some people have all the wind.",
    /** @type {OfName} */
    yourSpin: (name) => `${name}'s turn. The sea is not getting any shorter.`,
    yours: {
      spin: "Your turn. The sea is not getting any shorter.",
      lane: "Treasure and trouble, or peace and quiet?",
      chandlery: "One item, if any. Coins spent are points spent.",
      task: "A party. They expect you to contribute.",
      customs: "Customs. They will take whatever you miss least.",
      knife: "Stuck. But you do have that knife.",
    },
    /** @type {Record<string, OfName>} */
    theirs: {
      ...shared.marram.theirs,
      customs: (name) => `${name} is explaining things to the customs.`,
      knife: (name) => `${name} is stuck, and looking at a knife.`,
    },
    sailedBy: "The chandler sees no room or no coins, and stays seated.",
    fended: "Bump. That is what it was for.",
    ranOut: "Not a coin left. The harbour has a fund for that.",
    relief: "One turn, spent on the forms.",
    held: "Still stuck. Lovely view, though.",
    pot: "The lobsters have come round.",
    ending: {
      ...shared.marram.ending,
      all_arrived: "All boats in.",
      vote: "Called off at sea.",
    },
    /** @type {Record<VoyageDecider, string>} */
    decidedAll: {
      progress: "Progress decided it.",
      coins: "Coins decided it.",
      time: "Level on progress and coins, so time decided it.",
      nothing: "Nobody got anywhere, so the places are shared.",
    },
    /** @type {(ahead: string, behind: string, decider: VoyageDecider) => string} */
    decided: (ahead, behind, decider) =>
      decider === "nothing"
        ? `${ahead} is level with ${behind}.`
        : `${ahead} ties with ${behind}, but is ahead on ${decider}.`,
  },

  help: {
    logbook: "Logbook",
    emptyLog: "Nothing has happened since this page opened.",
    key: "Key to the chart",
    close: "Close",
    turn: "Turn round",
    /** @type {(name: string, aboard: string[]) => string} */
    about: (name, aboard) => `About ${name}: ${inRow(aboard)}`,
    /** @type {(count: number, room: number) => string} */
    locker: (count, room) => `Locker: ${count} of ${room}`,
    accounts: "Coins so far",
  },

  log: {
    /** @type {(names: string[]) => string} */
    tied: (names) => `${listed(names)} tied, and roll again.`,
    /** @type {OfName} */
    goesFirst: (name) => `${name} goes first.`,
    /** @type {(name: string, number: number, steps: number) => string} */
    spun: (name, number, steps) =>
      `${name} spun ${number}${steps === number ? "" : `, and sails ${steps}`}.`,
    /** @type {(name: string, sea: string) => string} */
    entered: (name, sea) => `${name} reached ${sea}.`,
    /** @type {(name: string, lane: VoyageLane) => string} */
    lane: (name, lane) => `${name} took the ${lane} lane.`,
    /** @type {OfThing} */
    landed: (name, space) => `${things[space].name} for ${name}.`,
    /** @type {OfThing} */
    drew: (name, card) => `${name} drew a card: ${inSentence(card)}.`,
    /** @type {(name: string, by: number, cause: VoyageCause, total: number) => string} */
    coins: (name, by, cause, total) =>
      by < 0
        ? `${name} parted with ${coins(-by)} (${causes[cause].toLowerCase()}), leaving ${total}.`
        : `${name} gained ${coins(by)} (${causes[cause].toLowerCase()}), making ${total}.`,
    /** @type {OfThing} */
    item_used: (name, item) => `${name} used a ${inSentence(item)}.`,
    /** @type {OfThing} */
    stowed: (name, item) => `${name} found a ${inSentence(item)}.`,
    /** @type {OfThing} */
    bought: (name, item) => `${name} bought a ${inSentence(item)}.`,
    /** @type {OfThing} */
    handed_over: (name, item) => `${name} gave the customs a ${inSentence(item)}.`,
    /** @type {OfThing} */
    cleared: (name, space) => `${name} cleared a ${inSentence(space)}.`,
    /** @type {(name: string, cause: VoyageCause) => string} */
    fended: (name, cause) =>
      `${name}'s fender took a knock from the ${causes[cause].toLowerCase()}.`,
    /** @type {OfName} */
    ended: (name) => `${name} ended the match.`,
    /** @type {OfName} */
    float_left: (name) => `${name} left a stray float.`,
    /** @type {OfName} */
    ran_out: (name) => `${name} is out of coins.`,
    /** @type {OfName} */
    spins_again: (name) => `${name} spins again.`,
    /** @type {OfName} */
    turnedBack: (name) => `${name} chose to turn back from the customs.`,
    /** @type {Record<"relief" | "held", OfName>} */
    missed: {
      relief: (name) => `${name} misses a turn, for relief.`,
      held: (name) => `${name} is held fast, and misses a turn.`,
    },
    /** @type {(name: string, place: number) => string} */
    arrived: (name, place) => `${name} came in ${ordinal(place)}.`,
  },

  results: {
    placing: "Places go by progress, then coins, then time.",
    heading: "Where the coins came from",
    earned: {
      start: causes.start,
      ...row("Treasure", "purse", "sea_chest"),
      ...row("Fishing", "oyster_bed", "fish_market", "lobster_pot"),
      task: "Party tasks",
      ...row("Good luck", "fair_weather", "dolphins", "moonpath"),
      relief: causes.relief,
    },
    lost: {
      ...row("Bad luck", "stray_float", "gulls"),
      ...row("Tolls and fines", "toll", "customs", "skipped_task"),
      chandlery: "Shopping",
    },
    /** @type {Record<string, OfAmount>} */
    moment: {
      start: () => "Came for the scenery",
      purse: (amount) => `Found ${coins(amount)} lying about`,
      sea_chest: (amount) => `Prised ${amount} out of sea chests`,
      oyster_bed: (amount) => `Shucked ${coins(amount)}' worth`,
      fish_market: (amount) => `Sold ${coins(amount)}' worth of fish`,
      lobster_pot: (amount) => `Outwaited the lobsters for ${amount}`,
      task: (amount) => `Performed for ${coins(amount)}`,
      dolphins: () => "Got on well with dolphins",
      moonpath: () => "Followed the moon",
      relief: () => "Knows the relief fund by name",
    },
  },
};
