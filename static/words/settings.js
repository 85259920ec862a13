import { hasRunningOrder } from "../games.js";
import { text } from "../text/words.js";

/** @satisfies {Record<string, import("../games.js").SettingWords>} What a word game's lobby shows. */
export const settings = {
  rounds: { label: text.settings.rounds, applies: (room) => !hasRunningOrder(room) },
  timer_seconds: {
    label: text.settings.timer,
    option: text.settings.seconds,
    applies: (room) => room.settings.pace !== "host",
  },
};
