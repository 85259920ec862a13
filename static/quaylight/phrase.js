// Reads the view's ropes: which lanterns hang where, and how a half-typed answer lies over them.

const DARK = "_";
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/**
 * @typedef {object} Spot
 * @property {number} rope
 * @property {number} place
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
  let word = -1;
  let wordStart = 0;
  return ropes.flatMap((line, rope) =>
    [...line].flatMap((character, place, characters) => {
      if (character === " ") return [];
      if ((characters[place - 1] ?? " ") === " ") [word, wordStart] = [word + 1, place];
      const dark = character === DARK;
      return {
        rope,
        place,
        word,
        inWord: place - wordStart,
        character,
        dark,
        mark: !dark && !LETTER_OR_DIGIT.test(character),
      };
    }),
  );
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
 */
export function layOver(spots, typed) {
  let rest = plain(typed);
  return spots.map(({ character, mark }) => {
    if (character === "&") rest = rest.replace(/^(AND|AN$|A$)/, "");
    if (mark) return "";
    const [letter = ""] = rest;
    rest = rest.slice(letter.length);
    return letter;
  });
}

/**
 * Capitals, with no accents, spaces or punctuation.
 * @param {string} words
 */
export function plain(words) {
  return words
    .normalize("NFD")
    .toUpperCase()
    .replaceAll("&", "AND")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * @param {string[]} ropes
 * @param {string} letter
 */
export function lightsAny(ropes, letter) {
  return ropes.some((rope) => rope.normalize("NFD").includes(letter));
}
