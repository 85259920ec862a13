/** @import { Alphabet } from "../../wire.js" */
/** @import { WordView } from "../view.js" */

/**
 * Words as the server compares them: capitals, with no accents, spaces or punctuation.
 * @param {string} words
 * @param {Alphabet} alphabet
 */
export function fold(words, { spellings }) {
  return [...words.normalize("NFKD").toUpperCase()]
    .map((character) => spellings[character] ?? character)
    .join("")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * Whether a lit lantern shows the letter.
 * @param {WordView} game
 * @param {string} letter
 */
export function isLit({ ropes, alphabet }, letter) {
  return fold(ropes.join("").replace(/\P{L}/gu, ""), alphabet).includes(letter);
}
