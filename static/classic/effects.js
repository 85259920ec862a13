import { buzz, play } from "../scene/sound.js";
import { sounds } from "./sounds.js";

/** @import { ClassicEvent, ClassicView } from "../wire.js" */
/** @import { Effects, Kit } from "../words/contract.js" */

/**
 * What is heard and felt, and the coins that fly, at each of Classic's own events.
 * @param {Kit} kit
 * @param {object} parts
 * @param {ReturnType<typeof import("./round/bankrupt.js").createBankrupt>} parts.bankrupt
 * @param {ReturnType<typeof import("./bonus/prize.js").createPrize>} parts.prize
 * @returns {Effects<ClassicEvent, ClassicView>}
 */
export function createEffects({ cues }, { bankrupt, prize }) {
  return {
    spun: ({ seat, spoke }) => seat !== null && spoke.kind === "free_play" && play("good"),
    bankrupted: bankrupt.play,
    turn_lost({ seat }) {
      sounds.anchor();
      if (cues.isOwn(seat)) buzz("miss");
    },
    called(event) {
      if (event.free && event.lanterns === 0) play("splash");
      else cues.letter(event, event.dollars);
    },
    vowel_bought(event) {
      const purse = cues.atRiskOf(event.seat);
      cues.float(purse, -event.price);
      cues.send(purse, cues.ropes, event.price);
      cues.letter(event);
    },
    declared: () => play("bell"),
    picked: () => play("pop"),
    picks_lit: ({ lanterns }) => lanterns === 0 && play("miss"),
    revealed: ({ phase }) => phase === "bonus" && prize.drumUp(),
    envelope_opened: (_, shown) => prize.celebrate(shown),
  };
}
