/** @import { Alphabet } from "../../wire.js" */
/** @import { WordView } from "../view.js" */

/**
 * Words as the server compares them: the alphabet's capitals, with no other accents, spaces or
 * punctuation.
 * @param {string} words
 * @param {Alphabet} alphabet
 */
export function fold(words, { letters, capitals, spellings }) {
  return words
    .replace(/./gu, (character) => capitals[character] ?? character)
    .normalize("NFKD")
    .toUpperCase()
    .replace(/.\p{M}/gu, (pair) => (letters.includes(pair.normalize()) ? pair.normalize() : pair))
    .replace(/./gu, (character) => spellings[character] ?? character)
    .replace(/[\p{M}ʹ-ˑ]|[^\p{Alpha}\p{N}]/gu, "");
}

/**
 * Whether a lit lantern shows the letter.
 * @param {WordView} game
 * @param {string} letter
 */
export function isLit({ ropes, alphabet }, letter) {
  return fold(ropes.join("").replace(/\P{L}/gu, ""), alphabet).includes(letter);
}
