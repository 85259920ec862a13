// Every sound is synthesised, and is dropped while sound is off or the browser still blocks it.

import { el } from "../dom.js";
import { text } from "../text/scene.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Note
 * @property {number} pitch In hertz.
 * @property {number} seconds
 * @property {number} [at] Seconds from now.
 * @property {number} [volume] From 0 to 1.
 * @property {number} [attack] Seconds to reach that volume.
 * @property {number} [slideTo] The pitch at the end.
 * @property {OscillatorType} [wave]
 */

const PENTATONIC = [0, 2, 4, 7, 9];
const BELL_PARTIALS = [1, 2, 2.4, 3, 4.2, 5.4];
const BUZZES = { tap: [12], turn: [60, 60, 60], miss: [180], win: [50, 50, 50, 50, 220] };

const SOUNDS = {
  tick() {
    noise({ pitch: 1700, seconds: 0.025, volume: 0.3 });
    tone({ pitch: 480 + Math.random() * 50, slideTo: 300, seconds: 0.05 });
  },
  bell() {
    for (const at of [0, 0.28]) {
      BELL_PARTIALS.forEach((ratio, index) => {
        tone({ pitch: 660 * ratio, at, seconds: 2.2 / ratio, volume: 0.2 / (index + 1) });
      });
    }
  },
  gust() {
    noise({ pitch: 250, slideTo: 1300, seconds: 1.1, attack: 0.45, volume: 0.6 });
    noise({ pitch: 1100, slideTo: 200, at: 0.4, seconds: 1.3, attack: 0.25, volume: 0.5 });
  },
  miss() {
    tone({ pitch: pitchOf(-5), seconds: 0.22, wave: "triangle" });
    tone({ pitch: pitchOf(-9), slideTo: pitchOf(-12), at: 0.17, seconds: 0.5, wave: "triangle" });
  },
  turn: () => run([7, 14], 0.14),
  good: () => run([7, 12, 16, 19], 0.08),
  win() {
    run([7, 12, 16, 14, 17, 21, 19, 16, 23], 0.13);
    for (const note of [-12, 0, 7, 16, 24]) pluck(note, 1.3, 2.4, 0.12);
  },
  pearl: () => tone({ pitch: 1900 + Math.random() * 700, seconds: 0.09, volume: 0.07 }),
  splash: () => noise({ pitch: 1800, slideTo: 400, seconds: 0.55, attack: 0.03, volume: 0.4 }),
  pop: () => tone({ pitch: 320, slideTo: 900, seconds: 0.1 }),
  hurry: () => tone({ pitch: 880, seconds: 0.09, volume: 0.12, wave: "triangle" }),
  scuttle() {
    for (let step = 0; step < 12; step++) {
      noise({ pitch: step % 2 ? 2600 : 3400, at: step * 0.07, seconds: 0.03, volume: 0.25 });
    }
  },
};

/** @type {{ context: AudioContext, output: AudioNode, hiss: AudioBuffer } | undefined} */
let audio;
let wanted = false;

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  SOUNDS[name]();
}

/** @param {number} step From 0. It rises for 13 steps, a rope's length, then starts again. */
export function chime(step) {
  const degree = step % 13;
  pluck(PENTATONIC[degree % 5] + 12 * Math.floor(degree / 5), 0, 1.1, 0.16);
}

/** @param {keyof typeof BUZZES} name */
export function buzz(name) {
  // Before the first tap a browser refuses, and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZES[name]);
}

/** The audio clock in seconds, or null while nothing can be heard. */
export function audioTime() {
  return wanted && audio?.context.state === "running" ? audio.context.currentTime : null;
}

/** @param {number} semitones Above the D over middle C, the harbour's key. */
export function pitchOf(semitones) {
  return 293.66 * 2 ** (semitones / 12);
}

/**
 * A music box's note.
 * @type {(semitones: number, at: number, seconds: number, volume: number) => void}
 */
export function pluck(semitones, at, seconds, volume) {
  const pitch = pitchOf(semitones);
  tone({ pitch, at, seconds, volume });
  tone({ pitch: pitch * 2, at, seconds: seconds / 2, volume: volume / 4 });
  tone({ pitch: pitch * 4, at, seconds: seconds / 5, volume: volume / 7 });
}

/** @param {Note} note */
export function tone(note) {
  if (!audio || audioTime() === null) return;
  const source = audio.context.createOscillator();
  source.type = note.wave ?? "sine";
  sound(audio, source, source, note);
}

/** @param {Note} note Hiss, filtered around its pitch. */
export function noise(note) {
  if (!audio || audioTime() === null) return;
  const source = audio.context.createBufferSource();
  const filter = audio.context.createBiquadFilter();
  source.buffer = audio.hiss;
  source.loop = true;
  filter.type = "bandpass";
  source.connect(filter);
  sound(audio, source, filter, note);
}

/**
 * The page's one switch. Until it is made, there is no sound.
 * @param {boolean} tv A TV starts with sound on, and is remembered apart from a phone.
 */
export function createSoundSwitch(tv) {
  const key = tv ? "wheelhouse.sound.tv" : "wheelhouse.sound";
  const button = el("button", { type: "button", class: "quiet sound-switch", onclick: toggle });
  const blocked = () => wanted && audio !== undefined && audioTime() === null;

  function toggle() {
    if (!blocked()) wanted = !wanted;
    try {
      localStorage.setItem(key, String(wanted));
    } catch {
      // Without storage the choice lasts for this visit.
    }
    wake()?.then(() => play("pop"));
    draw();
  }

  function wake() {
    // An iPhone on silent mutes all but playback, which in turn stops the player's own music.
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = wanted ? "playback" : "ambient";
    if (!wanted || !window.AudioContext) return;
    audio ??= openAudio();
    audio.context.onstatechange = draw;
    return audio.context.resume().catch(() => {});
  }

  function draw() {
    const label = blocked()
      ? text.soundBlocked
      : el("span", { class: "visually-hidden" }, text.sound);
    button.replaceChildren(icon(audioTime() === null ? "soundOff" : "soundOn"), label);
    button.setAttribute("aria-pressed", String(wanted && !blocked()));
  }

  try {
    wanted = (localStorage.getItem(key) ?? String(tv)) === "true";
  } catch {
    wanted = tv;
  }
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, (event) => event.composedPath().includes(button) || wake());
  }
  wake();
  draw();
  return button;
}

function openAudio() {
  const context = new AudioContext();
  // Many chimes at once would otherwise clip.
  const output = context.createDynamicsCompressor();
  output.connect(context.destination);
  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = hiss.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return { context, output, hiss };
}

/**
 * @param {NonNullable<typeof audio>} audio
 * @param {AudioScheduledSourceNode} source
 * @param {OscillatorNode | BiquadFilterNode} voice What has the pitch.
 * @param {Note} note
 */
function sound({ context, output }, source, voice, note) {
  const { pitch, seconds, at = 0, volume = 0.2, attack = 0.004, slideTo = pitch } = note;
  const start = context.currentTime + at;
  const end = start + seconds;
  const envelope = context.createGain();
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + attack)
    .exponentialRampToValueAtTime(0.0005, end);
  voice.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}

/** @type {(notes: number[], gap: number) => void} */
function run(notes, gap) {
  for (const [index, note] of notes.entries()) pluck(note, index * gap, 0.8, 0.18);
}
