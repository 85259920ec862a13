/** @import { HaulRefusals } from "../server-words.js" */
/** @import { HaulEntry, HaulMoment, HaulSpoke } from "../wire.js" */

import { counted, decimal } from "./counting.js";

const SPOKES = { snag: "Snag", shoal: "Shoal", wreck: "Wreck" };

/** @param {number} amount */
const signed = (amount) => `${amount < 0 ? "−" : "+"}${decimal(Math.abs(amount))}`;
/** @param {HaulSpoke} spoke */
const spokeName = (spoke) => (typeof spoke === "number" ? String(spoke) : SPOKES[spoke]);

export const text = {
  // English has these from the server.
  refusals: /** @type {HaulRefusals} */ ({}),

  howToPlay: [
    {
      heading: "Five trips each",
      lines: [
        "Cast to spin the wheel. A number puts that many fish in your net.",
        "Cast again, or head home to make the net yours. The most fish wins.",
        "On the last trip the leader sails first, and the rest follow by score.",
      ],
    },
    {
      heading: "The wheel wears out",
      lines: [
        "Every spoke that you land on turns into a Snag until your trip ends.",
        "Hit a Snag and you lose the net. Half sinks into the wreck, and Bollard takes the rest.",
      ],
    },
    {
      heading: "Shoal and Wreck",
      lines: [
        "The Shoal doubles your net.",
        "The Wreck gives you every fish in the wreck, even those lost in earlier games.",
      ],
    },
    {
      heading: "Two mends",
      lines: ["Before a cast, a mend restores one worn spoke. Your two must last the whole game."],
    },
  ],

  spokeName,
  doubles: "×2",
  gained: (/** @type {number} */ fish) => `+${fish}`,
  lost: (/** @type {number} */ fish) => `−${fish}`,
  snagged: "Snag!",
  net: "Net",
  wreck: "Wreck",
  fish: "fish",

  yourTrip: "Your trip",
  tripOf: (/** @type {string} */ name) => `${name}'s trip`,
  /** @type {(trip: number, trips: number) => string} */
  tripCount: (trip, trips) => (trip === trips ? "Last trip" : `Trip ${trip} of ${trips}`),
  mendsLeft: (/** @type {number} */ mends) => `${counted(mends, "mend")} left`,
  logbook: "Trips",
  tripUnderWay: "under way",
  tripToCome: "to come",
  skippedMark: "–",
  entry: (/** @type {HaulEntry} */ { ending, net }) =>
    ending === "snagged" ? "snagged" : ending === "skipped" ? "skipped" : `${net} fish`,

  nextCast: "Next cast",
  /** @type {(snags: number, spokes: number) => string} */
  chance: (snags, spokes) => `${snags} in ${spokes}`,
  toSnag: "to snag",
  worth: signed,
  onAverage: "fish on average",

  cast: "Cast",
  castRisks: (/** @type {number} */ net) => (net ? `risk ${net}` : "nothing to lose"),
  headHome: "Head home",
  homeKeeps: (/** @type {number} */ net) => `keep ${net}`,
  mend: "Mend",
  mendCount: (/** @type {number} */ mends) => `${mends} left`,
  whichSpoke: "Mend which?",
  aboutMending: "It stops being a Snag, and your next cast is worth more.",
  worthIfMended: (/** @type {number} */ worth) => `cast ${signed(worth)}`,
  cancel: "Cancel",
  /** @param {number} boats How many go out first, the one at sea included. */
  waiting: (boats) => (boats === 1 ? "You're next." : `${boats} boats before yours.`),
  orderUnsettled: "The last trip goes by score, leader first.",
  allTripsMade: "Your boat is in. Now hope.",

  log: {
    /** @type {(name: string, spoke: HaulSpoke, fish: number, net: number) => string} */
    caught(name, spoke, fish, net) {
      if (net === 0) return `${name} hit the ${spokeName(spoke)} with an empty net.`;
      const how = typeof spoke === "number" ? "caught" : `hit the ${spokeName(spoke)} for`;
      return `${name} ${how} ${fish} fish. The net holds ${net}.`;
    },
    /** @type {(name: string, spoke: HaulSpoke) => string} */
    mended: (name, spoke) => `${name} mended the ${spokeName(spoke)}.`,
    lastTripOrder: (/** @type {string[]} */ names) =>
      `The last trip goes by score: ${names.join(", then ")}.`,
    /** @type {Record<HaulEntry["ending"], (name: string, net: number, sunk: number) => string>} */
    ended: {
      home: (name, net) => `${name} came home with ${net} fish.`,
      wore_out: (name, net) => `${name} wore out the wheel and came home with ${net} fish.`,
      snagged: (name, net, sunk) =>
        net
          ? `${name} hit a Snag and lost ${net} fish.${sunk ? ` The wreck gained ${sunk}.` : ""}`
          : `${name} hit a Snag with an empty net.`,
      skipped: (name, net) =>
        `${name}'s trip scored nothing${net ? `, and ${net} fish swam off` : ""}.`,
    },
  },

  /** Where there are several lines, they take turns. */
  marram: {
    opening: "Cast for fish, and head home to keep them. A Snag loses the net.",
    firstWear: "Each spoke you hit becomes a Snag. Cast again, or head home.",
    leaderFirst: "Last trip. The leader sails first, and the rest follow by score.",
    mended: "Good as new. Well, good as Tuesday.",
    emptyShoal: "Twice nothing. I've checked the sum.",
    shoal: "A shoal. Twice the fish, twice the worry.",
    wreck: "Salvage. Somebody was fond of those.",
    richWreck: (/** @type {number} */ fish) => `${fish} fish in the wreck. I only mention it.`,
    behind: (/** @type {number} */ fish) => `Last trip, and ${fish} more would take the lead.`,
    ahead: "That net takes the lead, if it ever sees the quay.",
    calm: [
      "Plenty of wheel left.",
      "A start. I've had bigger breakfasts.",
      "The odds are friendly. They often begin that way.",
      "Room in the net yet.",
    ],
    close: [
      "It could go either way. I'll stand on one leg.",
      "The sums are no help here. Try character.",
      "A sensible boat would think about supper.",
    ],
    rash: [
      "The sums say home. The sums are seldom invited back.",
      "Bollard has put the kettle on.",
      "That creak is the wheel, or my nerves.",
      "I'd go home. But I'm a heron.",
    ],
    ragged: ["That is more hole than wheel.", "I can't look. Tell me afterwards."],
    /** @type {Record<string, ((fish: number) => string)[]>} */
    after: {
      noHaul: [() => "Home with an empty net. Safe, at least."],
      smallHaul: [
        (fish) => `${fish} fish landed. We'll use the small plates.`,
        (fish) => `Home with ${fish}. Nobody will write a song.`,
      ],
      haul: [
        (fish) => `${fish} fish on the quay. Tidy.`,
        (fish) => `Home with ${fish}. Bollard is trying to look pleased.`,
        (fish) => `${fish} landed, and the net still in one piece.`,
      ],
      greatHaul: [
        (fish) => `${fish} fish. I may have to raise an eyebrow.`,
        (fish) => `${fish} landed. The quay is listing.`,
      ],
      woreOut: [(fish) => `${fish} fish and no wheel left. I'll send the bill.`],
      emptySnag: [
        () => "Snagged with an empty net. Efficient.",
        () => "Nothing caught, and all of it lost.",
      ],
      snag: [
        (fish) => `Snagged, and ${fish} lost. Bollard the crab is delighted.`,
        (fish) => `${fish} fish gone. It's always the one more.`,
        (fish) => `Snagged, with ${fish} aboard. Bollard has laid the table.`,
      ],
      greatSnag: [
        (fish) => `${fish} fish. Bollard will need a bigger teapot.`,
        (fish) => `${fish} fish gone. We shall not speak of it. Often.`,
      ],
      skipped: [() => "That trip was skipped. The fish send their thanks."],
      skippedAtSea: [(fish) => `That trip was skipped at sea, and ${fish} fish swam off.`],
    },
    won: (/** @type {string} */ name) => `${name} wins, and will smell of it for days.`,
    tied: "A dead heat. You can share the gutting.",
    record: (/** @type {string} */ name) => `A harbour record for ${name}. I'll fetch the chalk.`,
    alone: (/** @type {number} */ fish) => `${fish} fish. First place, and also last.`,
    nothing: "Not one fish. The sea wins again.",
  },

  results: "The catch is in",
  /** @param {HaulMoment} moment */
  moment(moment) {
    switch (moment.kind) {
      case "wore_out_the_wheel":
        return `Wore out the wheel for ${moment.fish} fish`;
      case "raised_the_wreck":
        return `Raised ${moment.fish} fish from the wreck`;
      case "got_away":
        return `Had ${moment.fish} fish, and cast again`;
      case "never_snagged":
        return "Came home every time";
      case "best_haul":
        return `Landed ${moment.fish} in ${counted(moment.casts, "cast")}`;
      case "empty_handed":
        return "Enjoyed the fresh air";
    }
  },
  bestScores: "Best catches here",
  wreckWaits: (/** @type {number} */ fish) => `${fish} fish wait in the wreck.`,
};
