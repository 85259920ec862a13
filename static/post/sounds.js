import { noise, pitchOf, pluck, tone } from "../scene/sound.js";

const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

export const sounds = {
  /** A lap of water, a note higher for each space of the move. @param {number} step */
  space(step) {
    noise({ pitch: 700, slideTo: 400, seconds: 0.16, attack: 0.04, volume: 0.14 });
    pluck(SCALE[step % SCALE.length], 0, 0.3, 0.09);
  },
  /** A rubber stamp, pad then paper, and a letterbox's clink. */
  delivery() {
    for (const at of [0, 0.16]) {
      tone({ pitch: 150, slideTo: 60, at, seconds: 0.12, volume: 0.5 });
      noise({ pitch: 900, at, seconds: 0.04, volume: 0.3 });
    }
    pluck(19, 0.34, 0.7, 0.16);
    pluck(24, 0.44, 0.9, 0.16);
  },
  gulls() {
    for (const at of [0, 0.22, 0.38, 0.52]) {
      const pitch = 1750 - at * 500;
      tone({ pitch, slideTo: pitch * 0.6, at, seconds: 0.2, wave: "sawtooth", volume: 0.05 });
    }
  },
  kelp() {
    for (const at of [0, 0.18, 0.4]) {
      tone({ pitch: 110 - at * 80, slideTo: 260 - at * 250, at, seconds: 0.16, volume: 0.35 });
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
