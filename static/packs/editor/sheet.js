// The editor's dialog, from fetching its pack to closing.

/** @import { Session } from "../../shell/net/session.js" */
/** @import { Draft } from "./draft.js" */

import { button, el } from "../../dom.js";
import { keepDraft, readDraft } from "../../drafts.js";
import { openSheet } from "../../shell/widgets/sheets.js";
import { text } from "../../text/packs-editor.js";
import { readPack } from "../requests.js";
import { NEW_PACK, restoreDraft } from "./draft.js";
import { createEditor } from "./editor.js";

/** Holds the id of the pack while the editor is open. `tools.js` looks for it too. */
const OPEN = "editor";

/** @param {Session} session */
export function openEditor(session, pack = NEW_PACK) {
  const element = el("div", { class: "packs-editor" }, el("p", { role: "status" }, text.opening));
  const title = pack === NEW_PACK ? text.titleOfNew : text.title;
  const sheet = openSheet(session, title, () => ({ element }));
  sheet.element.classList.add("packs-sheet", "packs-editor-sheet");
  keepDraft(OPEN, String(pack));
  sheet.closed.addEventListener("abort", () => keepDraft(OPEN, ""));

  const kept = restoreDraft(pack);
  const { language } = session.current().room.settings;
  // A tab may hold a draft from before packs had a language.
  if (kept) edit({ ...kept, language: kept.language ?? "en" });
  else if (pack !== NEW_PACK) fetchPack();
  else edit({ name: text.nameOfNew, language, version: 0, rows: [{ answer: "" }], open: 0 });

  async function fetchPack() {
    const { answer, refusal } = await readPack(session, pack);
    if (sheet.closed.aborted) return;
    if (refusal) {
      const failure = el("p", { class: "packs-failure", role: "alert" }, refusal.message);
      return element.replaceChildren(failure, button("", fetchPack, text.tryAgain));
    }
    const name = session.current().room.packs.find(({ id }) => id === pack)?.name ?? "";
    edit({ ...answer, name, open: -1 });
  }

  /** @param {Draft} draft */
  function edit(draft) {
    const editor = createEditor(session, { pack, draft, sheet });
    element.replaceChildren(...editor.parts);
    editor.begin();
  }
}

/**
 * After a reload, the host carries on where they were.
 * @param {Session} session
 */
export function reopenEditor(session) {
  const pack = readDraft(OPEN);
  if (pack && !document.querySelector(".packs-editor")) openEditor(session, Number(pack));
}
