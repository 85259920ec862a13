// Reads a phrase's ropes, as the server sends them.

/** A flag, or a character with all that joins it. Firefox 98 has no `Intl.Segmenter`. */
const GLYPH = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{E0020}-\u{E007F}]|\u200D\p{ExtPict}?)*/gu;

/**
 * What is drawn on a rope, spaces too. An emoji may take several places, and is drawn once.
 * @param {string} rope
 */
export const glyphsOf = (rope) => rope.match(GLYPH) ?? [];

/** Whether its last word goes on along the next rope. @param {string} rope */
export const runsOn = (rope) => /\S[-\u2010\u2011–]$/.test(rope);

/** @param {string[]} ropes */
export const joinRopes = (ropes) =>
  ropes.reduce((line, rope) => line + (line && !runsOn(line) ? " " : "") + rope, "");
