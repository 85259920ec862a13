// What can be done to a draft: type, add, move, remove, discard and save.

/** @import { Session } from "../../shell/net/session.js" */
/** @import { Language, PackEntry } from "../../wire.js" */
/** @import { Draft } from "./draft.js" */

import { button, el } from "../../dom.js";
import { confirmThen } from "../../shell/widgets/sheets.js";
import { toast } from "../../shell/widgets/toast.js";
import { text } from "../../text/packs-editor.js";
import { createLanguageChoice } from "../language.js";
import { createOrderSwitch, playsInOrder } from "../order.js";
import { sendPack } from "../requests.js";
import { createChecker } from "./checker.js";
import { fileOf, hasDraft, isBlank, isStoredAs, storeDraft } from "./draft.js";
import { createNotice } from "./notice.js";
import { createRows } from "./rows.js";

/** Writing out a big pack at every key would make typing stutter. */
const STORE_AFTER_MS = 300;

/**
 * @param {Session} session
 * @param {object} editing
 * @param {number} editing.pack
 * @param {Draft} editing.draft
 * @param {{ close: () => void, closed: AbortSignal }} editing.sheet
 */
export function createEditor(session, { pack, draft, sheet }) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let storing;
  let isChanged = hasDraft(pack);

  const checker = createChecker(session, { draft, target, onNews: draw, signal: sheet.closed });
  const rows = createRows(draft, checker, { open, type, move, remove, add, setLanguage });
  const language = createLanguageChoice(setLanguage);
  const order = createOrderSwitch(session);
  const notice = createNotice();
  const longest = session.facts().longest_pack_name;
  const name = el("input", { value: draft.name, maxlength: longest, oninput: rename });
  const discard = button("quiet", askToDiscard, text.discard);
  const forgetful = el("p", { class: "problem", role: "alert", hidden: true }, text.notKept);
  const nameField = el("label", { class: "packs-field" }, text.name, name);
  const fields = el(
    "fieldset",
    { class: "stack" },
    order.element,
    rows.element,
    nameField,
    language.element,
    discard,
  );
  const buttons = [button("", add, text.add), button("primary", save, text.save)];
  const controls = el("fieldset", { class: "button-row" }, ...buttons);
  const foot = el("div", { class: "sheet-foot" }, forgetful, notice.element, controls);

  session.onRedraw(draw, sheet.closed);
  sheet.closed.addEventListener("abort", store);
  document.addEventListener("visibilitychange", store, { signal: sheet.closed });
  addEventListener("pagehide", store, { signal: sheet.closed });

  /** A pack that was removed meanwhile is saved as a new one. */
  function target() {
    return session.current().room.packs.find(({ id }) => id === pack)?.id;
  }

  function draw() {
    const { packs, sealed_packs } = session.current().room;
    const last = packs.filter(({ id }) => !sealed_packs.includes(id)).at(-1)?.id;
    rows.update({ hasFinale: playsInOrder(session) && (target() ?? last) === last });
    order.update();
    language.set(draft.language);
    discard.hidden = !isChanged;
  }

  function changed() {
    isChanged = true;
    storing ??= setTimeout(store, STORE_AFTER_MS);
    notice.clear();
    checker.checkSoon();
    draw();
  }

  function store() {
    clearTimeout(storing);
    storing = undefined;
    if (isChanged) forgetful.hidden = storeDraft(pack, draft);
  }

  function rename() {
    draft.name = name.value;
    changed();
  }

  /** @param {Language} chosen */
  function setLanguage(chosen) {
    draft.language = chosen;
    checker.forget();
    checker.checkOpenRow();
    changed();
  }

  /** @param {PackEntry | undefined} row */
  function open(row) {
    draft.open = row ? draft.rows.indexOf(row) : -1;
    checker.checkOpenRow();
    draw();
    if (row) rows.reveal(row, "answer");
  }

  /** @type {(row: PackEntry, typed: Partial<PackEntry>) => void} */
  function type(row, typed) {
    Object.assign(row, typed);
    checker.doubt(row);
    changed();
  }

  function add() {
    const last = draft.rows.at(-1);
    if (!last || !isBlank(last)) {
      draft.rows.push({ answer: "", category: last?.category });
      changed();
    }
    open(draft.rows.at(-1));
  }

  /** @param {() => void} change It leaves the same row open, if that is still there. */
  function rearrange(change) {
    const opened = draft.rows[draft.open];
    change();
    draft.open = draft.rows.indexOf(opened);
    changed();
  }

  /** @type {(row: PackEntry, to: number) => void} */
  function move(row, to) {
    const from = draft.rows.indexOf(row);
    const place = Math.max(0, Math.min(to, draft.rows.length - 1));
    if (place !== from) rearrange(() => draft.rows.splice(place, 0, ...draft.rows.splice(from, 1)));
  }

  /** @param {PackEntry} row */
  function remove(row) {
    const place = draft.rows.indexOf(row);
    rearrange(() => draft.rows.splice(place, 1));
    function undo() {
      rearrange(() => draft.rows.splice(place, 0, row));
      rows.reveal(row, "summary");
    }
    if (!isBlank(row)) notice.tell(text.removed(row.answer), button("quiet", undo, text.undo));
    buttons[0].focus();
  }

  function askToDiscard() {
    confirmThen(session, text.confirmDiscard, finish);
  }

  function finish() {
    isChanged = false;
    storeDraft(pack, null);
    sheet.close();
  }

  async function save() {
    if (!isChanged && target()) return sheet.close();
    store();
    notice.tell(text.saving);
    fields.disabled = controls.disabled = true;
    const query = {
      name: draft.name.trim() || text.nameOfNew,
      language: draft.language,
      version: String(draft.version),
      strict: "true",
    };
    const { answer, refusal } = await sendPack(session, {
      pack: target(),
      query,
      body: fileOf(draft.rows),
    });
    fields.disabled = controls.disabled = false;
    buttons[1].focus();

    if (refusal?.reason === "pack_changed")
      return offerToOverwrite(Number(refusal.params?.version));
    if (refusal) return notice.warn(refusal.code ? refusal.message : text.unanswered);
    const flawed = checker.markProblems(answer);
    if (flawed.length > 0) {
      open(flawed[0]);
      notice.warn(text.flawed(answer.problem_count + answer.clue_problems.length));
    } else if (answer.same_as !== null) {
      notice.warn(text.sameAs(answer.same_as));
    } else if (!sheet.closed.aborted || isStoredAs(pack, draft)) {
      // Otherwise the editor was opened again meanwhile, and the draft holds newer work.
      finish();
      toast(text.saved(answer.puzzle_count), "news");
    }
  }

  /** @param {number} version */
  function offerToOverwrite(version) {
    function overwrite() {
      draft.version = version;
      save();
    }
    const choices = [
      button("quiet", askToDiscard, text.keepTheirs),
      button("danger", overwrite, text.keepMine),
    ];
    notice.warn(text.changedElsewhere, ...choices);
  }

  return {
    parts: [fields, foot],
    /** Call once its parts are in the page. */
    begin() {
      open(draft.rows[draft.open]);
      if (isChanged) checker.checkSoon();
    },
  };
}
