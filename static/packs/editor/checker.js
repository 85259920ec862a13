// Asks the server what it makes of the rows, since the page knows none of the rules.

/** @import { Session } from "../../shell/net/session.js" */
/** @import { PackEntry, PackPreview } from "../../wire.js" */
/** @import { Finding } from "../findings.js" */
/** @import { Draft } from "./draft.js" */

import { problemIn } from "../findings.js";
import { sendPack, tryEntry } from "../requests.js";
import { fileOf, isBlank } from "./draft.js";

/** @typedef {ReturnType<typeof createChecker>} Checker */

const PAUSE_MS = 250;
const RETRY_MS = 3000;
/** A longer pack is only checked as a whole, which is what finds a repeat, when it is saved. */
const MOST_ROWS_CHECKED_AS_TYPED = 300;

/**
 * @param {Session} session
 * @param {object} options
 * @param {Draft} options.draft
 * @param {() => number | undefined} options.target The pack that the draft would replace.
 * @param {() => void} options.onNews
 * @param {AbortSignal} options.signal
 */
export function createChecker(session, { draft, target, onNews, signal }) {
  /** @type {WeakMap<PackEntry, { ropes: string[], problem?: Finding, trouble?: string }>} */
  let trials = new WeakMap();
  /** @type {Map<PackEntry, Finding>} What was found by checking the whole. */
  let problems = new Map();
  /** @type {Set<PackEntry>} Rows that have changed since their last trial. */
  const doubted = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let changes = 0;
  let changesChecked = 0;
  let isChecking = false;

  /** @param {number} wait */
  function schedule(wait) {
    clearTimeout(timer);
    timer = setTimeout(check, wait);
  }

  async function check() {
    if (signal.aborted) return;
    if (isChecking) return schedule(PAUSE_MS);
    isChecking = true;
    const isAnswered = await tryDoubted();
    if (isAnswered && changes > changesChecked) await checkWhole();
    isChecking = false;
    if (!isAnswered) schedule(RETRY_MS);
  }

  /** Resolves to false if the server could not be reached. */
  async function tryDoubted() {
    for (const row of [...doubted].reverse()) {
      doubted.delete(row);
      const { language } = draft;
      const { answer, refusal } = isBlank(row) ? {} : await tryEntry(session, row, language);
      if (language !== draft.language) continue;
      if (refusal) trials.set(row, { ropes: [], trouble: refusal.code ? refusal.message : "" });
      else trials.set(row, { ropes: answer?.ropes ?? [], problem: answer && problemIn(answer) });
      if (answer) row.used = answer.used || undefined;
      onNews();
      if (refusal && !refusal.code) {
        doubted.add(row);
        return false;
      }
    }
    return true;
  }

  async function checkWhole() {
    if (draft.rows.length > MOST_ROWS_CHECKED_AS_TYPED) return;
    const before = changes;
    const query = { preview: "true", language: draft.language };
    const upload = { pack: target(), query, body: fileOf(draft.rows) };
    const { answer } = draft.rows.every(isBlank) ? {} : await sendPack(session, upload);
    if (!answer || before !== changes) return;
    changesChecked = changes;
    markProblems(answer);
    onNews();
  }

  /**
   * Returns the rows that have a problem.
   * @param {PackPreview} preview Of the draft as it stands.
   */
  function markProblems(preview) {
    const all = [...preview.problems, ...preview.clue_problems].sort((a, b) => a.row - b.row);
    problems = new Map(all.map((problem) => [draft.rows[problem.row - 1], problem]));
    return [...problems.keys()];
  }

  return {
    markProblems,
    checkSoon() {
      changes++;
      schedule(PAUSE_MS);
    },
    checkOpenRow() {
      const row = draft.rows[draft.open];
      if (!row || trials.has(row)) return;
      doubted.add(row);
      schedule(0);
    },
    /** Nothing that was found holds in another language. */
    forget() {
      trials = new WeakMap();
      problems = new Map();
    },
    /** @param {PackEntry} row It has been typed in. */
    doubt(row) {
      doubted.add(row);
      problems.delete(row);
    },
    /** @param {PackEntry} row */
    trialOf: (row) => trials.get(row),
    /** @param {PackEntry} row */
    problemOf: (row) => trials.get(row)?.problem ?? problems.get(row),
  };
}
