import { text } from "../text/words.js";

/** @type {Record<string, import("../games.js").SettingWords>} What the host of a word game sets. */
export const settings = {
  rounds: { label: text.settings.rounds, option: String },
  timer_seconds: { label: text.settings.timer, option: text.settings.seconds },
};
