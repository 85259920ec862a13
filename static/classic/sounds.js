import { noise, pitchOf, pluck, tone } from "../scene/sound.js";

/** Semitones: coins that tumble down into a teapot. */
const TUMBLE = [31, 28, 26, 21, 19, 16, 14, 9, 7];
const KNOCKS = 14;

export const sounds = {
  /** The coins go in, the lid clanks shut, and the pot whistles as it leaves. */
  bankrupt() {
    for (const [index, note] of TUMBLE.entries()) pluck(note, 0.3 + index * 0.08, 0.2, 0.13);
    for (const pitch of [410, 587, 1130]) tone({ pitch, at: 1.2, seconds: 0.3, wave: "triangle" });
    for (const at of [1.6, 1.85]) {
      tone({ pitch: pitchOf(24), slideTo: pitchOf(28), at, seconds: 0.2, attack: 0.06 });
    }
  },

  /** A chain runs out, and the anchor meets the water. */
  anchor() {
    for (let link = 0; link < 8; link++) {
      noise({ pitch: 1500 - link * 110, at: link * 0.05, seconds: 0.04, volume: 0.35 });
    }
    tone({ pitch: 190, slideTo: 70, at: 0.45, seconds: 0.4, volume: 0.35 });
  },

  /** Knocks on wood that quicken, from `from` until `to`. @type {(from: number, to: number) => void} */
  suspense(from, to) {
    for (let knock = 0; knock < KNOCKS; knock++) {
      const at = from + (to - from) * (knock / KNOCKS) ** 0.6;
      tone({ pitch: 150 + knock * 9, slideTo: 110, at, seconds: 0.09, volume: 0.3 });
    }
  },

  tear: () => noise({ pitch: 1200, slideTo: 4200, seconds: 0.3, attack: 0.08, volume: 0.5 }),
};
