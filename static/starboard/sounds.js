import { noise, pitchOf, play, pluck, tone } from "../scene/sound.js";

export const sounds = {
  /** A tug's horn: one low hoot for port, and two high for starboard. @param {string} side */
  call(side) {
    const [note, hoots] = side === "port" ? [-12, [0]] : [-5, [0, 0.2]];
    for (const at of hoots) {
      const hoot = { pitch: pitchOf(note), at, seconds: 0.5 / hoots.length, attack: 0.03 };
      tone({ ...hoot, wave: "triangle", volume: 0.3 });
      tone({ ...hoot, wave: "sawtooth", volume: 0.05 });
    }
  },

  /** A slide whistle, a splash, and bubbles. */
  capsize() {
    tone({ pitch: pitchOf(19), slideTo: pitchOf(-5), seconds: 0.5, attack: 0.05, volume: 0.16 });
    noise({ pitch: 1800, slideTo: 400, at: 0.35, seconds: 0.5, attack: 0.03, volume: 0.4 });
    for (const at of [0.75, 0.87, 1.03]) tone({ pitch: 260, slideTo: 560, at, seconds: 0.08 });
  },

  /** One bobs up, or goes under. @param {number} change In calls. */
  buoy(change) {
    if (change === 0) return play("pop");
    const notes = change > 0 ? [2, 9, 14] : [9, 2, -10];
    for (const [step, note] of notes.entries()) {
      const pitch = pitchOf(note);
      tone({ pitch, slideTo: pitch * 1.4 ** change, at: step * 0.11, seconds: 0.16 });
    }
  },

  /** On an upturned bucket. @param {number} seconds */
  drumRoll(seconds) {
    for (let at = 0; at < seconds; at += 0.06) {
      noise({ pitch: 420, at, seconds: 0.05, volume: 0.08 + (0.35 * at) / seconds });
    }
  },

  /** The harbour band, whose last note is a little flat and is put right. */
  fanfare() {
    for (const [step, note] of [0, 4, 2, 7, 9].entries()) pluck(note + 12, step * 0.1, 0.4, 0.16);
    const last = { pitch: pitchOf(23), slideTo: pitchOf(24), at: 0.55, seconds: 1, attack: 0.04 };
    tone({ ...last, wave: "triangle", volume: 0.16 });
  },

  /** Boots on the planks. */
  ashore() {
    for (const step of [0, 1, 2, 3]) {
      tone({ pitch: step % 2 ? 150 : 190, slideTo: 90, at: step * 0.17, seconds: 0.09 });
    }
  },
};
