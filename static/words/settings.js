import { text } from "../text/words.js";

/** @type {import("../games.js").Choice[]} What the lobby lets the host of a word game set. */
export const settings = [
  {
    key: "rounds",
    label: text.settings.rounds,
    options: [1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
  },
  {
    key: "timer_seconds",
    label: text.settings.timer,
    options: [30, 45, 60, 90, 120].map((value) => ({ value, label: text.settings.seconds(value) })),
  },
];
