import { noise, pitchOf, play, pluck, tone } from "../scene/sound.js";

const RISING = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

export const sounds = {
  /** The line running out, over a pulse that quickens. @param {number} peril From 0 to 1. */
  cast(peril) {
    noise({ pitch: 3200, slideTo: 900, seconds: 0.4, attack: 0.08, volume: 0.22 });
    for (let at = 0.3; peril > 0.2 && at < 1.7; at += 0.75 - peril * 0.35) {
      tone({ pitch: 92, slideTo: 55, at, seconds: 0.16, volume: peril * 0.6 });
      tone({ pitch: 78, slideTo: 50, at: at + 0.15, seconds: 0.18, volume: peril * 0.45 });
    }
  },

  /**
   * A bubble for each fish. Each cast of a trip starts a step higher.
   * @type {(fish: number, casts: number) => void}
   */
  catch(fish, casts) {
    play("splash");
    for (let bubble = 0; bubble < Math.min(fish, 9); bubble++) {
      const pitch = pitchOf(RISING[Math.min(casts + (bubble % 4), RISING.length - 1)]);
      tone({ pitch, slideTo: pitch * 1.5, at: bubble * 0.055, seconds: 0.11, volume: 0.14 });
    }
  },

  shoal() {
    RISING.forEach((note, step) => {
      pluck(note + 7, step * 0.04, 0.5, 0.1);
    });
  },

  /** The wreck's own bell, from under the water. */
  salvage() {
    for (const [step, note] of [-17, -10, -5, 2].entries()) pluck(note, step * 0.13, 1.6, 0.22);
  },

  fray() {
    for (const at of [0, 0.04, 0.07, 0.13]) noise({ pitch: 2400, at, seconds: 0.05, volume: 0.2 });
  },

  /** A rope parts, and something sinks. */
  snag() {
    noise({ pitch: 3000, slideTo: 500, seconds: 0.25, volume: 0.6 });
    tone({ pitch: 220, slideTo: 70, seconds: 0.5, wave: "sawtooth", volume: 0.12 });
    for (const [step, note] of [3, -2, -7, -12].entries()) {
      const pitch = pitchOf(note);
      tone({ pitch, slideTo: pitch * 1.3, at: 0.45 + step * 0.16, seconds: 0.13, volume: 0.16 });
    }
  },

  stitch() {
    for (const at of [0, 0.12, 0.24]) noise({ pitch: 1500, slideTo: 4000, at, seconds: 0.07 });
    pluck(19, 0.38, 0.7, 0.16);
  },

  /** The boat's whistle at the quay. */
  home() {
    for (const note of [0, 7]) {
      const whistle = { pitch: pitchOf(note), attack: 0.04, volume: 0.16 };
      tone({ ...whistle, wave: "triangle", seconds: 0.2 });
      tone({ ...whistle, wave: "triangle", at: 0.2, seconds: 0.8 });
    }
  },
};
