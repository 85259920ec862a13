import { text } from "../text/classic.js";

/** @import { ClassicView } from "../wire.js" */
/** @import { Controls } from "../words/contract.js" */
/** @import { WordView } from "../words/view.js" */

/** @type {Controls<ClassicView>} */
export const controls = {
  callsVowels: ({ phase, step }) => phase !== "round" || step === "free_play",
  passIsFinal: ({ phase }) => phase !== "round" && phase !== "speed",
  isLastLetter: (game) => game.phase === "bonus" && game.consonants_left + game.vowels_left === 1,

  vowelPrice({ game, seat, may }) {
    if (game.phase !== "round" || seat === undefined) return "";
    return may("buy_vowel")
      ? text.vowelPrice(game.vowel_price)
      : text.vowelTooDear(game.vowel_price, game.scores[seat].round);
  },

  keyMark(game, letter) {
    if (game.phase === "bonus") return { picked: game.picks.includes(letter) };
    const free = game.alphabet.vowels.includes(letter) && controls.callsVowels(game);
    return free ? { price: { figure: text.free, words: text.free } } : undefined;
  },

  answer({ game, seat, may }) {
    const open = text.solve;
    if (game.phase === "bonus") return { open, forced: true, darkOnly: true };
    if (may("declare")) return { open, onOpen: { kind: "declare" } };
    switch (game.step) {
      case "solving":
        return { open, forced: seat === game.turn, label: text.timedAnswer(secondsAllowed(game)) };
      case "free_play":
        return { open, modest: true, label: text.safeAnswer };
      default:
        return { open, modest: game.step === "call" };
    }
  },
};

/** For the decision in hand, if it is timed. @param {WordView} game */
export function secondsAllowed({ timer_ms }) {
  return timer_ms && Math.round(timer_ms / 1000);
}
