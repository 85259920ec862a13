import { noise, pitchOf, pluck, tone } from "../../scene/sound.js";

const MOST_CLINKS = 5;

/** Three notes for each sea, in semitones. @type {Record<import("../../wire.js").VoyageSea, number[]>} */
const MOTIFS = {
  shallows: [0, 4, 9],
  kelp: [-3, 2, 0],
  fog: [-5, -5, -10],
  ice: [26, 19, 23],
  coral: [9, 16, 14],
  storm: [-9, -6, -12],
  embers: [-12, -11, -5],
  doldrums: [2, 0, -3],
  moonlight: [7, 14, 23],
};

/** A clink a coin. @type {(coins: number, first: number, step: number) => void} */
function clinks(coins, first, step) {
  for (let coin = 0; coin < Math.min(Math.abs(coins), MOST_CLINKS); coin++) {
    const [pitch, at] = [pitchOf(first + coin * step), coin * 0.08];
    tone({ pitch, at, seconds: 0.25, volume: 0.11 });
    tone({ pitch: pitch * 2.7, at, seconds: 0.08, volume: 0.05 });
  }
}

export const sounds = {
  /** Bounces on a table, each sooner and softer. */
  die() {
    for (const at of [0, 0.16, 0.28, 0.37, 0.43, 0.47]) {
      noise({ pitch: 1400 + Math.random() * 900, at, seconds: 0.03, volume: 0.5 - at * 0.7 });
      tone({ pitch: 340, slideTo: 220, at, seconds: 0.04, volume: 0.25 - at * 0.4 });
    }
  },
  /** @param {number} coins */
  gain: (coins) => clinks(coins, 24, 2),
  /** They roll away, and drop in the water. @param {number} coins */
  loss(coins) {
    clinks(coins, 17, -3);
    tone({ pitch: 420, slideTo: 130, at: 0.25, seconds: 0.18 });
  },
  /** A rush of water, longer for a longer push. @param {number} spaces */
  push(spaces) {
    const seconds = 0.4 + spaces * 0.12;
    noise({ pitch: 400, slideTo: 1200 + spaces * 300, seconds, attack: 0.2, volume: 0.45 });
    tone({
      pitch: pitchOf(0),
      slideTo: pitchOf(5 + spaces * 2),
      seconds,
      attack: 0.1,
      volume: 0.08,
    });
  },
  /** Water down a drain. */
  setback() {
    noise({ pitch: 1400, slideTo: 250, seconds: 0.7, attack: 0.1, volume: 0.35 });
    for (const gulp of [0, 1, 2]) {
      const pitch = 300 - gulp * 60;
      tone({ pitch, slideTo: pitch * 1.5, at: gulp * 0.16, seconds: 0.12 });
    }
  },
  /** A scrape, and a bump. */
  caught() {
    noise({ pitch: 600, slideTo: 220, seconds: 0.4, attack: 0.05, volume: 0.5 });
    tone({ pitch: 170, slideTo: 55, at: 0.26, seconds: 0.3, wave: "triangle", volume: 0.45 });
  },
  /** A bounce off rubber. */
  fended_off: () =>
    tone({ pitch: 130, slideTo: 390, seconds: 0.3, wave: "triangle", volume: 0.35 }),
  relief: () => clinks(MOST_CLINKS, 12, 3),
  /** Slid off the deck, and turned over. */
  card() {
    noise({ pitch: 2200, slideTo: 4800, seconds: 0.16, attack: 0.1, volume: 0.25 });
    noise({ pitch: 1500, at: 0.2, seconds: 0.04, volume: 0.4 });
    pluck(14, 0.22, 0.5, 0.1);
  },
  dolphins() {
    for (const at of [0, 0.09, 0.18, 0.4, 0.52]) {
      tone({ pitch: 1500 + at * 900, slideTo: 2700 + at * 900, at, seconds: 0.11, volume: 0.08 });
    }
  },
  /** @param {keyof typeof MOTIFS} sea */
  sea(sea) {
    noise({ pitch: 300, slideTo: 800, seconds: 1.4, attack: 0.6, volume: 0.15 });
    for (const [index, note] of MOTIFS[sea].entries()) pluck(note, index * 0.22, 1.4, 0.15);
  },
};
