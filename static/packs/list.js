// The room's packs in the lobby, and how they are played.

/** @import { RoomUpdate, Session } from "../shell/net/session.js" */
/** @import { PackView } from "../wire.js" */

import { button, el, keyedList, labelled, setText } from "../dom.js";
import { confirmThen } from "../shell/widgets/sheets.js";
import { text as lobbyText } from "../text/packs.js";
import { text } from "../text/packs-own.js";
import { askToCopy } from "./copying.js";
import { download } from "./download.js";
import { hasDraft, NEW_PACK, onDraftsChange } from "./editor/draft.js";
import { openEditor, reopenEditor } from "./editor/sheet.js";
import { createMixSwitch } from "./mix.js";
import { createOrderSwitch } from "./order.js";

/**
 * Returns its update.
 * @param {Session} session
 * @param {HTMLElement} holder
 * @param {() => void} onRemoved The button that asked has gone, so focus must move on.
 */
export function fillWithPacks(session, holder, onRemoved) {
  const list = el("ul", { class: "plain packs-list", "aria-label": text.packs });
  const showPacks = keyedList(list, (/** @type {PackView} */ pack) => pack.id, createRow);
  const sealed = el("p", { class: "soft" }, lobbyText.sealed);
  const mix = createMixSwitch(session);
  const order = createOrderSwitch(session);
  const copy = button("quiet", () => askToCopy(session), text.copy);
  const unsavedNew = el(
    "div",
    { class: "stack" },
    el("p", { class: "problem" }, text.unsavedNew),
    button("", () => openEditor(session), text.carryOn),
  );
  holder.append(unsavedNew, list, sealed, mix.element, order.element, copy);
  onDraftsChange(() => update(session.current()));
  reopenEditor(session);

  /** @param {PackView} pack */
  function createRow(pack) {
    const [name, count, unsaved] = [el("strong"), el("small"), el("small", { class: "problem" })];
    const edit = button("", () => openEditor(session, pack.id), text.edit);
    const save = button("quiet", () => download(session, pack), text.download);
    const remove = button("quiet", askToRemove, text.remove);

    function askToRemove() {
      const goAhead = () => session.act({ kind: "remove_pack", pack: pack.id });
      confirmThen(
        session,
        text.confirmRemove(pack.name),
        async () => (await goAhead()) && onRemoved(),
      );
    }

    return {
      element: el(
        "li",
        { class: "spread" },
        el("span", {}, name, count, unsaved),
        el("div", { class: "button-row" }, edit, save, remove),
      ),
      /** @param {PackView} latest */
      update(latest) {
        pack = latest;
        const { powers, own_packs } = session.current().you;
        const mayEdit = powers.includes("edit_pack") && own_packs.includes(pack.id);
        setText(name, pack.name);
        setText(count, text.puzzles(pack.puzzles));
        setText(unsaved, hasDraft(pack.id) ? text.unsaved : "");
        labelled(text.editNamed(pack.name), edit).hidden = !mayEdit;
        labelled(text.downloadNamed(pack.name), save).hidden = !mayEdit;
        labelled(text.removeNamed(pack.name), remove).hidden = !powers.includes("remove_pack");
      },
    };
  }

  /** @param {RoomUpdate} latest */
  function update({ room, you: { powers, own_packs } }) {
    const open = room.packs.filter(({ id }) => !room.sealed_packs.includes(id));
    // An owner may clear out packs that they cannot play.
    showPacks(powers.includes("remove_pack") ? room.packs : open);
    unsavedNew.hidden = !hasDraft(NEW_PACK) || !powers.includes("edit_pack");
    holder.hidden = room.packs.length === 0 && unsavedNew.hidden;
    list.hidden = list.childElementCount === 0;
    sealed.hidden = open.length === room.packs.length;
    mix.element.hidden = order.element.hidden = open.length === 0 || !powers.includes("configure");
    mix.update();
    order.update();
    copy.hidden = own_packs.length === 0 || !powers.includes("edit_pack");
  }

  return update;
}
