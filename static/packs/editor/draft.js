// A pack as it is being edited. Until it is saved, it is kept in the tab.

/** @import { Language, PackEntry } from "../../wire.js" */

import { keepDraft, readDraft } from "../../drafts.js";

/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {Language} language
 * @property {number} version Of the pack, when it was read.
 * @property {PackEntry[]} rows
 * @property {number} open The index of the row that is being typed, or -1.
 */

/** The id that stands for a pack that the room does not have yet. */
export const NEW_PACK = 0;

let tellOfChange = () => {};

/** @param {number} pack */
const nameOf = (pack) => `pack ${pack}`;

/** @param {number} pack */
export const hasDraft = (pack) => readDraft(nameOf(pack)) !== "";

/** @type {(pack: number) => Draft | null} */
export const restoreDraft = (pack) => JSON.parse(readDraft(nameOf(pack)) || "null");

/**
 * Returns whether it will outlive a reload.
 * @param {number} pack
 * @param {Draft | null} draft Null forgets it.
 */
export function storeDraft(pack, draft) {
  const lasts = keepDraft(nameOf(pack), draft ? JSON.stringify(draft) : "");
  tellOfChange();
  return lasts;
}

/** @type {(pack: number, draft: Draft) => boolean} */
export const isStoredAs = (pack, draft) => readDraft(nameOf(pack)) === JSON.stringify(draft);

/** @param {() => void} listener It takes the place of the last, as a lobby does. */
export function onDraftsChange(listener) {
  tellOfChange = listener;
}

/** A new row has the last one's category before anything is typed. @param {PackEntry} row */
export const isBlank = ({ answer, clue }) => !answer.trim() && !clue?.trim();

/**
 * A blank row is sent too, so that the server numbers the rows as the editor does.
 * @param {PackEntry[]} rows
 */
export function fileOf(rows) {
  return rows.map((row) => JSON.stringify(isBlank(row) ? { answer: "" } : row)).join("\n");
}
