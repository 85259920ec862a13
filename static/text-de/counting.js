import { formatsOf } from "../intl.js";

const formats = formatsOf("de");

export const { number, decimal, dollars, plural, counted, listed, either } = formats;
export const { when, timeOfDay, duration, languageName } = formats;

/** Even the narrowest German list has an "und". @param {string[]} items */
export const inRow = (items) => items.join(", ");

/** @param {number} place */
export const nth = (place) => formats.nth(place, { other: "." });
