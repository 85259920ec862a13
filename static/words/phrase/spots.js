// Reads the view's ropes: which lanterns hang where, and how a half-typed answer lies over them.

import { glyphsOf, joinRopes, runsOn } from "../../ropes.js";
import { fold } from "./alphabet.js";

/** @import { Alphabet } from "../../wire.js" */

const DARK = "_";
const ON_A_LANTERN = /[\p{L}\p{N}\p{ExtPict}\p{RI}]/u;

/**
 * @typedef {object} Spot
 * @property {number} rope
 * @property {number} place As the server counts: in code points.
 * @property {number} word From 0, over the whole phrase.
 * @property {number} inWord From 0.
 * @property {string} character
 * @property {boolean} dark
 * @property {boolean} mark Punctuation, which hangs as a tag and not as a lantern.
 */

/**
 * Everything that hangs, in reading order.
 * @param {string[]} ropes
 * @returns {Spot[]}
 */
export function spotsOf(ropes) {
  let [word, inWord] = [0, 0];
  return ropes.flatMap((line, rope) => {
    let next = 0;
    return glyphsOf(runsOn(line) ? line : `${line} `).flatMap((character) => {
      const place = next;
      next += [...character].length;
      if (character === " ") {
        [word, inWord] = [word + 1, 0];
        return [];
      }
      const dark = character.startsWith(DARK);
      const mark = !dark && !ON_A_LANTERN.test(character);
      return { rope, place, word, inWord: inWord++, character, dark, mark };
    });
  });
}

/** @param {Spot[]} spots */
export function wordsOf(spots) {
  const count = (spots.at(-1)?.word ?? -1) + 1;
  return Array.from({ length: count }, (_, index) => spots.filter(({ word }) => word === index));
}

/**
 * The typed letter that falls on each spot, if any. It only helps the typist: the server judges.
 * @param {Spot[]} spots
 * @param {string} typed
 * @param {Alphabet} alphabet
 */
export function layOver(spots, typed, alphabet) {
  let rest = fold(typed, alphabet);
  return spots.map(({ character, dark, mark }) => {
    const spelt = dark ? "" : fold(character, alphabet);
    if (!dark && (mark || !spelt)) {
      // A sign that is left out, such as `&`, is shown to clash, since the server will want it.
      if (!rest.startsWith(spelt) && !spelt.startsWith(rest)) return rest;
      rest = rest.slice(spelt.length);
      return "";
    }
    const letters = [...rest].slice(0, Math.max(1, spelt.length)).join("");
    rest = rest.slice(letters.length);
    return letters;
  });
}

/**
 * As `layOver`, for a player who may type just the dark letters. What is too long for those, or
 * spells out the lit ones that it reaches, is taken as the whole phrase.
 * @param {Spot[]} spots
 * @param {string} typed
 * @param {Alphabet} alphabet
 */
export function layOverDark(spots, typed, alphabet) {
  const letters = [...fold(typed, alphabet)];
  const whole = layOver(spots, typed, alphabet);
  const agreements = spots.flatMap(({ character, dark }, index) =>
    dark || whole[index] === "" ? [] : [whole[index] === fold(character, alphabet)],
  );
  const spare = spots.filter(({ dark }) => dark).length - letters.length;
  if (spare < 0 || (agreements.length > 0 && agreements.every(Boolean))) return whole;
  return spots.map(({ dark }) => (dark && letters.shift()) || "");
}

/**
 * The whole phrase, if `typed` has one letter for each dark lantern. Otherwise `typed` itself.
 * @param {string[]} ropes
 * @param {string} typed
 * @param {Alphabet} alphabet
 */
export function fillDark(ropes, typed, alphabet) {
  const letters = [...fold(typed, alphabet)];
  const [start, ...afterEachDark] = joinRopes(ropes).split(DARK);
  if (letters.length !== afterEachDark.length) return typed;
  return start + afterEachDark.map((lit, index) => letters[index] + lit).join("");
}
