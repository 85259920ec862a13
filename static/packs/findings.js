// What the server found in a pack, in the catalogue's words.

/** @import { Language, PackPreview, PackTrial } from "../wire.js" */

import { worded } from "../shell/net/http.js";
import { text } from "../text/packs-own.js";

/** @typedef {{ reason: string, params: Record<string, unknown>, message: string }} Finding */

/** @param {Finding} finding */
export function wordsFor(finding) {
  const { message } = worded(finding, text.refusals);
  // The server's own sentence names the answer and the sheet already.
  return message === finding.message ? message : text.placed(message, finding.params);
}

/** @param {PackPreview} pack */
export const notesOn = (pack) => wordEach(pack.notes, pack.note_reasons);

/** @param {PackPreview} pack */
export const doubtsOn = (pack) => wordEach(pack.doubts, pack.doubt_reasons);

/** @type {(sentences: string[], reasons: Omit<Finding, "message">[]) => string[]} */
const wordEach = (sentences, reasons) =>
  sentences.map((message, index) => wordsFor({ ...reasons[index], message }));

/** @type {(trial: PackTrial) => Finding | undefined} */
export function problemIn({ problem: message, reason, params }) {
  return message && reason ? { reason, params: params ?? {}, message } : undefined;
}

/**
 * The language whose alphabet would mend the most of these problems, if any would.
 * @param {Finding[]} problems
 */
export function languageThatSuits(problems) {
  const suggested = problems.flatMap(({ reason, params: { suits } }) =>
    reason === "foreign_letter" && suits ? [/** @type {Language} */ (suits)] : [],
  );
  /** @param {Language} language */
  const votes = (language) => suggested.filter((each) => each === language).length;
  return [...new Set(suggested)].sort((one, other) => votes(other) - votes(one)).at(0);
}
