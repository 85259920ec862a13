import { counted, nth } from "./counting.js";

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
  secondsLeft: (/** @type {number} */ seconds) => `${counted(seconds, "second")} left`,
  standings: "Final places",
  place: nth,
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
