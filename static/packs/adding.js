// The dialog that adds a pack: first where it comes from, then what the server made of it.

/** @import { Session } from "../shell/net/session.js" */
/** @import { PackPreview } from "../wire.js" */
/** @import { Source } from "./source.js" */

import { el, setText } from "../dom.js";
import { keepDraft } from "../drafts.js";
import { openSheet } from "../shell/widgets/sheets.js";
import { text } from "../text/packs-own.js";
import { playOnlyPacks } from "./mix.js";
import { createPreview } from "./preview.js";
import { sendPack } from "./requests.js";
import { createSourcePicker } from "./source.js";

const READING = { doing: text.reading, unanswered: text.notRead };
const ADDING = { doing: text.adding, unanswered: text.perhapsAdded };

/** @param {Session} session */
export async function askForPack(session) {
  const only = session.current().room.settings.only_packs;
  /** @type {{ only: boolean } | undefined} */
  let added;
  /** @type {Promise<void> | undefined} */
  let sending;

  const picker = createSourcePicker({ onPick: preview, onCancel: () => sheet.close() });
  const step = el("div", {}, picker.element);
  const progress = el("p", { class: "packs-progress", role: "status" });
  const failure = el("p", { class: "packs-failure", role: "alert" });
  const element = el("div", { class: "stack packs-adding" }, failure, step, progress);
  const sheet = openSheet(session, text.addTitle, () => ({ element }));
  sheet.element.classList.add("packs-sheet");
  picker.focus();
  picker.acceptDrops(sheet.element);

  /** @param {Source | undefined} source */
  function preview(source) {
    if (!source) return fail(text.nothingPasted);
    send({ name: source.name, preview: "true" }, source.body, READING, (pack) => {
      const nameDraft = `name of pack ${source.name}`;
      const onConfirm = (/** @type {{ name: string, only: boolean }} */ choice) =>
        add(choice.name, source.body, () => {
          added = choice;
          source.onAdded?.();
          keepDraft(nameDraft, "");
          sheet.close();
        });
      const longestName = session.facts().longest_pack_name;
      show(
        createPreview(pack, {
          only,
          longestName,
          nameDraft,
          onConfirm,
          onBack: () => show(picker),
        }),
      );
    });
  }

  /** @type {(name: string, body: Blob, onAdded: () => void) => void} */
  function add(name, body, onAdded) {
    const before = session.current().room.packs.at(-1)?.id ?? 0;
    // The room's own news of the pack may come though the upload's answer does not.
    session.onRedraw(({ room }) => {
      if (room.packs.some(({ id }) => id > before)) onAdded();
    }, sheet.closed);
    send({ name }, body, ADDING, onAdded);
  }

  /** @param {{ element: Element, focus: () => void }} next */
  function show(next) {
    setText(failure, "");
    step.replaceChildren(next.element);
    next.focus();
    element.parentElement?.scrollTo(0, 0);
  }

  /** @param {string} message */
  function fail(message) {
    setText(failure, message);
    element.parentElement?.scrollTo(0, 0);
  }

  /**
   * One request at a time, so that a double tap adds one pack.
   * @param {Record<string, string>} query
   * @param {Blob} body
   * @param {typeof READING} words
   * @param {(pack: PackPreview) => void} onRead
   */
  function send(query, body, { doing, unanswered }, onRead) {
    if (sending) return;
    setText(failure, "");
    setText(progress, doing);
    sending = sendPack(session, { query, body, unanswered }).then(({ answer, refusal }) => {
      sending = undefined;
      setText(progress, "");
      if (refusal) fail(refusal.message);
      else onRead(answer);
    });
  }

  await new Promise((done) => sheet.closed.addEventListener("abort", done));
  // A pack that was on its way when the dialog closed is added all the same.
  await sending;
  if (added) await playOnlyPacks(session, added.only);
}
