import { pop } from "../scene/motion.js";
import { buzz, play } from "../scene/sound.js";

/** @import { QuaylightEvent, QuaylightView } from "../wire.js" */
/** @import { Effects, Kit } from "../words/contract.js" */

/**
 * The sounds, buzzes and flying pearls that go with Quaylight's own events.
 * @param {Kit} kit
 * @returns {Effects<QuaylightEvent, QuaylightView>}
 */
export function createEffects({ lanterns, cues }) {
  const { send, stake, atRiskOf: catchOf, safeOf: chestOf } = cues;
  return {
    called: (event) => cues.letter(event, event.pearls),
    spied: (event) => cues.letter(event, event.pearls),
    oil_spent: (event) => cues.letter(event),
    vowel_bought(event) {
      send(catchOf(event.seat), stake, event.price);
      cues.letter(event);
    },
    washed_away({ seat, pearls }) {
      cues.lose(seat, pearls);
      send(catchOf(seat), stake, pearls);
    },
    drifted: () => play("splash"),
    pool_taken({ seat, pearls }) {
      play("splash");
      send(stake, catchOf(seat), pearls);
    },
    pool_rose({ pearls }) {
      pop(stake);
      cues.float(stake, pearls);
    },
    sealed: () => play("pop"),
    acted: () => play("tick"),
    keeper_solved: () => play("good"),
    beat_ended({ result }, { may }) {
      const missed = result.wrong.find(cues.isOwn);
      if (missed !== undefined) cues.miss(missed);
      else if (may("call")) buzz("turn");
      for (const { letter, pickers, pearls_each: pearls } of result.letters) {
        const watched = pickers.filter((seat, index) => index === 0 || cues.isOwn(seat));
        for (const seat of watched) send(lanterns.showing(letter)[0], chestOf(seat), pearls);
      }
    },
  };
}
