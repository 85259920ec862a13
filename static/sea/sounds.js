import { noise, pitchOf, pluck, tone } from "../scene/sound.js";

const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

export const sounds = {
  /** A lap of water, a note higher for each space of the move. @param {number} step */
  space(step) {
    noise({ pitch: 700, slideTo: 400, seconds: 0.16, attack: 0.04, volume: 0.14 });
    pluck(SCALE[step % SCALE.length], 0, 0.3, 0.09);
  },
  gulls() {
    for (const at of [0, 0.22, 0.38, 0.52]) {
      const pitch = 1750 - at * 500;
      tone({ pitch, slideTo: pitch * 0.6, at, seconds: 0.2, wave: "sawtooth", volume: 0.05 });
    }
  },
  /** The bell over a shop's door. */
  chandlery() {
    for (const [index, note] of [31, 28, 31, 28].entries()) pluck(note, index * 0.07, 0.5, 0.07);
  },
  /** A bar of a jig. */
  gathering() {
    for (const [index, note] of [7, 12, 12, 11, 14, 19].entries()) {
      tone({ pitch: pitchOf(note), at: index * 0.11, seconds: 0.16, wave: "triangle" });
    }
  },
  /** Canvas filling. */
  gear: () => noise({ pitch: 300, slideTo: 1500, seconds: 0.35, attack: 0.2, volume: 0.45 }),
  /** Two blasts of a mail boat's horn. */
  arrival() {
    for (const note of [-17, -12, -8]) {
      const blast = { pitch: pitchOf(note), attack: 0.06, volume: 0.16 };
      tone({ ...blast, seconds: 0.4, wave: "triangle" });
      tone({ ...blast, at: 0.4, seconds: 1.4, wave: "triangle" });
    }
  },
};
