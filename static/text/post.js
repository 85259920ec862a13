/** @import { Islands, PostRefusals } from "../server-words.js" */
/** @import { RaceEnding, PostExpense, PostGear, PostLane, PostPull, PostSource, PostSpace, PostTake } from "../wire.js" */
/** @typedef {(name: string) => string} OfName */
/** @typedef {(amount: number) => string} OfAmount */
/** @typedef {(name: string, amount: number) => string} OfBoth */

import { counted } from "./counting.js";
import { ordinal, text as shared } from "./sea.js";

const SPELLED = ["No", "One", "Two", "Three", "Four", "Five", "Six"];

/** @type {OfAmount} */
const stamps = (amount) => counted(amount, "stamp");

/** @type {Record<PostGear, { name: string, one: string, does: string }>} */
const gear = {
  jib: { name: "Jib", one: "a jib", does: "Sail 3 further" },
  anchor: { name: "Anchor", one: "an anchor", does: "Sail just 1" },
  tarpaulin: { name: "Tarpaulin", one: "a tarpaulin", does: "Stops a hazard" },
  spare_sack: { name: "Sack", one: "a spare sack", does: "1 more parcel" },
};

export const text = {
  // English has these from the server.
  refusals: /** @type {PostRefusals} */ ({}),
  islands: /** @type {Islands} */ ({}),

  settings: {
    reaches: {
      label: "Voyage",
      option: (/** @type {number} */ count) => `${SPELLED[count] ?? count} islands`,
    },
    ...shared.settings,
  },

  howToPlay: [
    {
      heading: "Earn the most stamps",
      lines: [
        "Sail from Home Quay to Last Light with three parcels aboard.",
        "An island pays 5 stamps for its first parcel, 4 for its second, and 3 after that.",
        "Last Light pays 8, 5, 3, 2 and 1 in order of arrival, and 1 for each parcel left. Once in, you earn 2 every turn while others sail.",
      ],
    },
    {
      heading: "Spin, then choose",
      lines: [
        "Sail the number that you spun, or the one lying in the wake. The other is left for the next player.",
        "A lot picks who starts. Each later boat has a head start, which is added to its first move.",
        "At each buoy, pick a lane. The channel is short and has two hazards. The coast is long and has the island.",
      ],
    },
    {
      heading: "Where you stop",
      lines: [
        "Kelp makes your next move 2 shorter.",
        "Gulls drop one of your parcels for the next boat to find, or take 2 stamps.",
        "Flotsam holds stamps, a parcel, gear or a helpful current.",
        "A gathering sets a party task, worth 2 stamps. You may always say no.",
      ],
    },
    {
      heading: "Gear",
      lines: [
        "Pass a chandlery to buy one piece. Your locker holds two, and you may use one a turn.",
        "A jib sails 3 further, an anchor sails just 1, and a spare sack is one more parcel. A tarpaulin stops the next hazard by itself.",
      ],
    },
    shared.aroundOnePhone,
  ],

  gear,
  /** @type {Record<PostLane, string>} */
  lanes: { channel: "Channel", coast: "Coast" },
  /** @type {Record<PostPull, string>} */
  pulls: { kelp: "in kelp", current: "on a current" },
  /** Keeps a count of parcels apart from the score before it. @type {OfName} */
  aside: (words) => `· ${words}`,
  stamps,
  /** @type {OfAmount} */
  parcels: (amount) => counted(amount, "parcel"),

  chart: {
    wake: "Wake",
    /** @type {Record<PostSpace | "buoy", string>} */
    spaces: {
      water: "Open water. Restful, if unprofitable.",
      buoy: "A buoy. You pick a lane as you leave it.",
      island: "A jetty. Sail past with a parcel, and it pays what it shows.",
      chandlery: "A chandlery. Sail past to buy gear.",
      gathering: "A gathering. Stop here, and it may pay.",
      flotsam: "Flotsam. Stop here to find something.",
      kelp: "Kelp. Stop here, and your next move is 2 shorter.",
      gulls: "Gulls. Stop here, and they take a parcel, or 2 stamps.",
    },
  },

  prompt: {
    unspun: "Yet to spin",
    afterSpin: "On offer after the spin",
    /** @type {Record<PostTake, OfAmount>} */
    take: { spun: (number) => `Spun ${number}`, wake: (number) => `Wake ${number}` },
    /** @type {OfAmount} */
    either: (number) => `Both are ${number}`,
    /** @type {OfAmount} */
    sail: (spaces) => `Sail ${counted(spaces, "space")}.`,
    /** @type {OfAmount} */
    leaves: (number) => `Leaves ${number} in the wake`,
    /** @type {(piece: PostGear, price: number) => string} */
    buy: (piece, price) => `Buy ${gear[piece].one} for ${stamps(price)}:`,
    /** @type {(piece: PostGear) => string} */
    with: (piece) => `with ${gear[piece].name.toLowerCase()}`,
    /** @type {OfAmount} */
    headStart: (spaces) => `+${spaces} head start`,
    tooLate: "Too late to use",
    notDone: "No, thanks",
  },

  /** What a route would meet, in as few words as fit on a button. */
  ahead: {
    water: "open water",
    buoy: "a buoy",
    fork: "next buoy",
    /** @type {OfAmount} */
    delivery: (amount) => `deliver +${amount}`,
    nothing_to_deliver: "no parcel",
    salvage: "+1 parcel",
    chandlery: "gear shop",
    nothing_to_buy: "can't shop",
    /** @type {OfAmount} */
    task: (amount) => `task +${amount}`,
    /** @type {OfAmount} */
    gathering: (amount) => `gathering +${amount}`,
    flotsam: "lucky find",
    kelp: "next move −2",
    gulls_take_parcel: "−1 parcel",
    /** @type {OfAmount} */
    gulls_take_stamps: (amount) => (amount ? `gulls −${amount}` : "gulls"),
    sheltered: "uses tarpaulin",
    /** @type {OfAmount} */
    arrival: (amount) => (amount ? `Last Light +${amount}` : "Last Light"),
  },

  /** Marram's lines: to the player on turn, about them, and on what has just happened. */
  marram: {
    /** Until a boat has left Home Quay, its lines give the rules. @type {Record<string, string | undefined>} */
    settingOut: {
      spin: "Deliver parcels to the islands for stamps. The most stamps wins.",
      sail: "Sail your spin, or the wake. The next boat gets the other.",
    },
    /** @type {OfBoth} */
    headStart: (name, spaces) =>
      `${name} sets out later, and gets a head start of ${counted(spaces, "space")}.`,
    noChoice: "The wheel and the wake agree. That's one less worry.",
    /** Where several share the screen. @type {OfName} */
    yourSpin: (name) => `${name}'s turn. The mail won't spin itself.`,
    yours: {
      spin: "Your turn. The mail won't spin itself.",
      sail: "Take one. The other stays in the wake.",
      lane: "Quick and risky, or long and paid?",
      chandlery: "One piece a customer. No refunds.",
      task: "The locals want a show. You may decline.",
    },
    /** @type {Record<string, OfName>} */
    theirs: {
      ...shared.marram.theirs,
      sail: (name) => `${name} is picking a number.`,
    },
    /** @type {OfName} */
    delivery: (island) => `Post for ${island}. Barely damp.`,
    /** @type {OfName} */
    nothing_to_deliver: (island) => `Nothing for ${island}. They wave anyway.`,
    salvage: "A parcel, adrift. Finders, deliverers.",
    nothing_to_buy: "No room or no stamps. The chandler sighs.",
    gathering: "They've passed the hat round.",
    flotsam: "Something is bobbing about.",
    kelp: "Kelp. It is in no hurry, and now nor is that boat.",
    gulls_take_parcel: "The gulls have signed for that one.",
    gulls_take_stamps: "No parcel? Then the gulls will take stamps.",
    nothingForGulls: "No parcel and no stamps. The gulls leave hungry.",
    sheltered: "The tarpaulin holds. Just the once.",
    arrival: "Last Light. The kettle is on.",
    /** @type {(ahead: string, behind: string, arrived: boolean) => string} */
    tieBreak: (ahead, behind, arrived) =>
      `${ahead} ties with ${behind} on stamps, but ${arrived ? "was in first" : "is nearer Last Light"}.`,
    /** @type {Record<RaceEnding, string>} */
    ending: {
      all_arrived: "All boats in, and most of the mail.",
      vote: "The crews have voted for tea.",
      ...shared.marram.ending,
    },
  },

  log: {
    /** @type {OfBoth} */
    spun: (name, number) => `${name} spun a ${number}.`,
    /** @type {(name: string, piece: PostGear) => string} */
    used: (name, piece) => `${name} used ${gear[piece].one}.`,
    /** @type {(name: string, spaces: number, wake: number) => string} */
    setSail: (name, spaces, wake) => `${name} sails ${spaces}, and leaves ${wake} in the wake.`,
    /** @type {(name: string, lane: PostLane) => string} */
    lane: (name, lane) => `${name} takes the ${lane}.`,
    /** @type {(name: string, island: string, amount: number) => string} */
    delivery: (name, island, amount) => `${name} delivered to ${island} for ${stamps(amount)}.`,
    /** @type {OfName} */
    salvage: (name) => `${name} picked up a floating parcel.`,
    /** @type {OfBoth} */
    gathering: (name, amount) => `${name} earned ${stamps(amount)} at a gathering.`,
    /** @type {OfName} */
    declined: (name) => `${name} passed on the task.`,
    /** @type {OfName} */
    kelp: (name) => `${name} is caught in kelp.`,
    /** @type {(name: string, loss: string) => string} */
    gulls: (name, loss) => `Gulls took ${loss} from ${name}.`,
    /** @type {OfName} */
    nothingForGulls: (name) => `Gulls found nothing to take from ${name}.`,
    /** @type {OfName} */
    sheltered: (name) => `${name}'s tarpaulin stopped a hazard.`,
    /** @type {(name: string, place: number, amount: number) => string} */
    arrival: (name, place, amount) =>
      `${name} arrived ${ordinal(place)}${amount ? `, for ${stamps(amount)}` : ""}.`,
    /** @type {(name: string, find: string) => string} */
    found: (name, find) => `${name} found ${find}.`,
    current: "a current, worth 2 spaces",
    /** @type {(name: string, piece: PostGear) => string} */
    bought: (name, piece) => `${name} bought ${gear[piece].one}.`,
    /** @type {OfBoth} */
    waited: (name, amount) => `${name} earned ${stamps(amount)} at Last Light.`,
  },

  results: {
    placing: "Places go by stamps, as they stand.",
    heading: "Where the stamps came from",
    /** @type {Record<PostSource, string>} */
    earned: {
      start: "To start",
      deliveries: "Deliveries",
      gatherings: "Gatherings",
      flotsam: "Flotsam",
      arrival: "Arriving",
      parcels: "Parcels left",
      waiting: "Waiting",
    },
    /** @type {Record<PostExpense, string>} */
    lost: { gear: "Gear", gulls: "Gulls" },
    /** @type {Record<PostSource, OfAmount>} */
    moment: {
      start: () => "Kept the mail dry",
      deliveries: (amount) => `Delivered ${stamps(amount)}' worth`,
      gatherings: (amount) => `Charmed the locals out of ${amount}`,
      flotsam: (amount) => `Fished ${stamps(amount)} from the sea`,
      arrival: (amount) => `Raced in for ${stamps(amount)}`,
      parcels: () => "Brought the mail along for the ride",
      waiting: (amount) => `Earned ${amount} with their feet up`,
    },
  },
};
