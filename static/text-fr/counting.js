import { formatsOf } from "../intl.js";

const formats = formatsOf("fr");

export const { number, decimal, dollars, plural, counted, listed, either, inRow } = formats;
export const { when, timeOfDay, duration, languageName } = formats;

/** @param {number} place */
export const nth = (place) => formats.nth(place, { one: "er", other: "e" });

/** "de Léa", but "d’Émile". H and Y keep "de", which is never wrong before a name. @param {string} name */
export const de = (name) => `${/^[aeiouæœ]/i.test(name.normalize("NFD")) ? "d’" : "de "}${name}`;
