const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd" };

export const text = {
  wheel: "The wheel",
  wheelTurning: "The wheel is turning",
  wheelShows: (/** @type {string} */ label) => `The wheel shows ${label}`,
  roster: "Players",
  you: "you",
  host: "host",
  offline: "offline",
  playing: "playing now",
  formerPlayer: "A player who left",
  extra: (/** @type {string} */ amount) => `+${amount}`,
  secondsLeft: (/** @type {number} */ seconds) =>
    `${seconds} ${seconds === 1 ? "second" : "seconds"} left`,
  standings: "Final places",
  place: (/** @type {number} */ place) =>
    `${place}${ORDINAL_ENDINGS[ORDINAL_RULES.select(place)] ?? "th"}`,
  tied: (/** @type {number} */ players) => `${players} tied`,
  /** @type {Record<string, string>} */
  units: {
    pearl: "pearls",
    chest: "pearls",
    fish: "fish",
    stamp: "stamps",
    doubloon: "coins",
    star: "points",
    safe: "in the bank",
  },
  sound: "Sound",
  soundBlocked: "Tap for sound",
};
