import { text } from "../text/quaylight.js";

/** @import { QuaylightView } from "../wire.js" */
/** @import { Controls } from "../words/contract.js" */

/** @type {Controls<QuaylightView>} */
export const controls = {
  callsVowels: ({ phase }) => phase !== "round",
  passIsFinal: ({ phase }) => phase !== "round",

  vowelPrice({ game, seat }) {
    const free = seat !== undefined && game.scores[seat]?.free_vowel;
    return free ? text.freeVowel : text.vowelPrice(game.vowel_price);
  },

  keyMark({ lighthouse }, letter) {
    const drops = lighthouse?.prices[letter];
    return drops ? { price: { figure: drops, words: text.drops(drops) } } : undefined;
  },

  /** Off turn, an answer goes in a bottle. */
  answer({ game, may, presenting }) {
    // A presenter's keyboard would come up over the desk.
    if (game.step === "open") return { forced: !presenting, label: text.openAnswer(game.prize) };
    if (may("solve")) {
      const modest = game.step === "call" || game.step === "spy";
      return { modest, staysOpen: game.phase === "lighthouse" };
    }
    const { open, label, send } = text.bottle;
    const words = { open, send, label: label(game.bottle_prize) };
    return { ...words, action: "seal", icon: "bottle", modest: true };
  },

  /** Bottles are sealed while the wheel turns. */
  midSpin(masked, { game, room, you }, before) {
    const scores = Object.entries(game.scores).map(([seat, score]) => [
      seat,
      { ...(before.game.scores[Number(seat)] ?? score), sealed: score.sealed },
    ]);
    const actions = you.seats.map((seat) => {
      const maySeal = before.you.actions[seat]?.includes("seal") && !game.scores[seat]?.sealed;
      return [seat, maySeal && !room.paused ? ["seal"] : []];
    });
    return {
      ...masked,
      you: { ...you, actions: Object.fromEntries(actions) },
      game: { ...masked.game, scores: Object.fromEntries(scores) },
    };
  },
};
