import { formatsOf } from "../intl.js";

const formats = formatsOf("es");

export const { number, decimal, dollars, plural, counted, listed, either, inRow } = formats;
export const { when, timeOfDay, duration, languageName } = formats;

/** @param {number} place */
export const nth = (place) => formats.nth(place, { other: ".º" });
