// "Slack Water", the lobby's tune: sixteen bars of 6/8 in D for music box, then a breath.

import { audioTime, pitchOf, pluck, tone } from "./sound.js";

const QUAVER_SECONDS = 0.31;
const LOOK_AHEAD_SECONDS = 0.5;
const REST_BARS = 4;
/** A bar is six quavers. Small letters are the upper octave, and a dot lets a note ring on. */
const MELODY = [
  "A.dfed B.dg.. f.Adef e..A.. A.dfga b.ge.g fdBe.c d.....",
  "f.fbaf g.dB.. e.eage f.cA.. Bdgb.a a.fd.B GBec.e d.....",
]
  .join("")
  .replaceAll(" ", "");
/** The root of each bar's chord. */
const ROOTS = "DGDADEADBGAFGDAD";
const SCALE = "DEFGABcdefgab";
const SEMITONES = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21];

/** @type {number | undefined} */
let timer;

/** @param {boolean} on It starts from the top once sound can be heard. */
export function setLobbyTune(on) {
  if (on === (timer !== undefined)) return;
  clearInterval(timer);
  timer = on ? setInterval(createPlayer(), 150) : undefined;
}

function createPlayer() {
  let quaver = 0;
  let due = 0;
  return () => {
    const now = audioTime();
    if (now === null || document.hidden) return;
    for (due = Math.max(due, now); due < now + LOOK_AHEAD_SECONDS; due += QUAVER_SECONDS) {
      playQuaver(quaver, due - now);
      quaver = (quaver + 1) % (MELODY.length + REST_BARS * 6);
    }
  };
}

/** @type {(quaver: number, at: number) => void} */
function playQuaver(quaver, at) {
  if (quaver >= MELODY.length) return;
  const beat = quaver % 6;
  const degree = SCALE.indexOf(MELODY[quaver]);
  if (degree >= 0) pluck(SEMITONES[degree], at, 1.6, beat % 3 === 0 ? 0.06 : 0.04);
  const root = SCALE.indexOf(ROOTS[Math.floor(quaver / 6)]);
  // The left hand rocks from the root up to its fifth and octave.
  const rise = [0, null, 4, 7, null, 4][beat];
  if (rise === null) return;
  const pitch = pitchOf(SEMITONES[root + rise] - 24);
  tone({ pitch, at, seconds: 1.5, attack: 0.03, volume: rise ? 0.025 : 0.05, wave: "triangle" });
}
