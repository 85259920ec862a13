import { hasRunningOrder, playsBuiltIn } from "../games.js";
import { languageName } from "../text/counting.js";
import { text } from "../text/words.js";

/** @satisfies {Record<string, import("../games.js").SettingWords>} What a word game's lobby shows. */
export const settings = {
  language: {
    label: text.settings.language,
    option: languageName,
    isList: true,
    hint: (_, room) => (room.built_in_puzzles > 0 ? "" : text.settings.onlyOwn),
  },
  difficulty: {
    label: text.settings.difficulty,
    option: (difficulty) => text.settings.difficulties[difficulty],
    applies: playsBuiltIn,
  },
  rounds: { label: text.settings.rounds, applies: (room) => !hasRunningOrder(room) },
  timer_seconds: {
    label: text.settings.timer,
    option: text.settings.seconds,
    applies: (room) => room.settings.pace !== "host",
  },
};
