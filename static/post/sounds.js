import { noise, pluck, tone } from "../scene/sound.js";
import { sounds as shared } from "../sea/sounds.js";

export const sounds = {
  ...shared,
  /** A rubber stamp, pad then paper, and a letterbox's clink. */
  delivery() {
    for (const at of [0, 0.16]) {
      tone({ pitch: 150, slideTo: 60, at, seconds: 0.12, volume: 0.5 });
      noise({ pitch: 900, at, seconds: 0.04, volume: 0.3 });
    }
    pluck(19, 0.34, 0.7, 0.16);
    pluck(24, 0.44, 0.9, 0.16);
  },
  kelp() {
    for (const at of [0, 0.18, 0.4]) {
      tone({ pitch: 110 - at * 80, slideTo: 260 - at * 250, at, seconds: 0.16, volume: 0.35 });
    }
  },
};
