// The dialog that adds a pack: first where it comes from, then what the server made of it.

/** @import { Session } from "../shell/net/session.js" */
/** @import { Play } from "./preview.js" */
/** @import { Reading, ReadingState } from "./reading.js" */
/** @import { Source } from "./source.js" */

import { el, setText } from "../dom.js";
import { keepDraft } from "../drafts.js";
import { openSheet } from "../shell/widgets/sheets.js";
import { text } from "../text/packs-own.js";
import { playsInOrder } from "./order.js";
import { createPreview } from "./preview.js";
import { createReading } from "./reading.js";
import { sendPack } from "./requests.js";
import { createSourcePicker } from "./source.js";

/** @param {Session} session */
export async function askForPack(session) {
  /** @type {Reading | undefined} News of any other list comes too late. */
  let current;
  /** @type {Play | undefined} What was chosen with the pack that was added. */
  let chosen;
  /** @type {Promise<void> | undefined} */
  let adding;

  const picker = createSourcePicker({ onPick: read, onCancel: () => sheet.close() });
  const step = el("div", {}, picker.element);
  const progress = el("p", { class: "packs-progress", role: "status" });
  const failure = el("p", { class: "packs-failure", role: "alert" });
  const element = el("div", { class: "stack packs-adding" }, failure, step, progress);
  const sheet = openSheet(session, text.addTitle, () => ({ element }));
  sheet.element.classList.add("packs-sheet");
  picker.focus();
  picker.acceptDrops(sheet.element);

  /** @param {Source | undefined} source */
  function read(source) {
    if (!source) return fail(text.nothingPasted);
    if (adding) return;
    const nameDraft = `name of pack ${source.name}`;
    const reading = createReading(session, source, draw);
    const preview = createPreview(reading, {
      play: playOf(session),
      longestName: session.facts().longest_pack_name,
      nameDraft,
      onBack: goBack,
      onConfirm: (name, play) =>
        add({ name: name.trim() || text.pastedName, ...reading.query() }, source.body, () => {
          chosen = play;
          source.onAdded?.();
          keepDraft(nameDraft, "");
          sheet.close();
        }),
    });

    /** @param {ReadingState} state */
    function draw(state) {
      if (reading !== current) return;
      const { isWaiting, pack, table, refusal } = state;
      setText(progress, isWaiting ? text.reading : "");
      preview.update(state);
      if ((pack || table) && !preview.element.isConnected) show(preview);
      // The preview asks which column is which.
      const isAsked = refusal?.reason === "unclear_columns" && table;
      fail(refusal && !isWaiting && !isAsked ? refusal.message : "");
    }

    // A file may be dropped on the preview of another.
    if (!picker.element.isConnected) goBack();
    current = reading;
    reading.read();
  }

  function goBack() {
    current = undefined;
    setText(progress, "");
    fail("");
    show(picker);
  }

  /**
   * One request at a time, so that a double tap adds one pack.
   * @type {(query: Record<string, string>, body: Blob, onAdded: () => void) => void}
   */
  function add(query, body, onAdded) {
    if (adding) return;
    const before = session.current().room.packs.at(-1)?.id ?? 0;
    // The room's own news of the pack may come though the upload's answer does not.
    session.onRedraw(({ room }) => {
      if (room.packs.some(({ id }) => id > before)) onAdded();
    }, sheet.closed);
    fail("");
    setText(progress, text.adding);
    const upload = { query, body, unanswered: text.perhapsAdded };
    adding = sendPack(session, upload).then(({ refusal }) => {
      adding = undefined;
      setText(progress, "");
      if (refusal) fail(refusal.message);
      else onAdded();
    });
  }

  /** @param {{ element: Element, focus: () => void }} next */
  function show(next) {
    step.replaceChildren(next.element);
    next.focus();
    element.parentElement?.scrollTo(0, 0);
  }

  /** @param {string} message Nothing clears the last. */
  function fail(message) {
    setText(failure, message);
    if (message) element.parentElement?.scrollTo(0, 0);
  }

  await new Promise((done) => sheet.closed.addEventListener("abort", done));
  // Read first, so that a late answer undoes nothing that the host has since chosen in the lobby.
  const now = playOf(session);
  // A pack that was on its way when the dialog closed is added all the same.
  await adding;
  if (chosen && (chosen.only_packs !== now.only_packs || chosen.in_order !== now.in_order))
    await session.act({ kind: "configure", settings: chosen });
}

/** @type {(session: Session) => Play} */
function playOf(session) {
  const { only_packs } = session.current().room.settings;
  return { only_packs, in_order: playsInOrder(session) };
}
