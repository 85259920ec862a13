// What the host sees: how many puzzles are left, the room's packs, and the ways to change both.

/** @import { RoomUpdate, Session } from "../shell/net/session.js" */
/** @import { PackView, RoomAction } from "../wire.js" */

import { button, el, keyedList, labelled, setText } from "../dom.js";
import { confirmThen } from "../shell/widgets/sheets.js";
import { text } from "../text/packs.js";
import { createMixChoice } from "./mix.js";

/** @param {Session} session */
export function createTools(session) {
  const { act } = session;
  let changesInFlight = 0;
  let used = 0;
  let onlyPacks = false;

  const counts = el("p", { class: "packs-counts" });
  const list = el("ul", { class: "plain packs-list", "aria-label": text.packs });
  const showPacks = keyedList(list, (/** @type {PackView} */ pack) => pack.id, createRow);
  const sealed = el("p", { class: "soft" }, text.sealed);
  const mix = createMixChoice(playOnlyPacks);
  const add = button("quiet", addPack, text.add);
  const wipe = button("quiet", () => ask(text.confirmWipe(used), { kind: "wipe_used" }), text.wipe);
  const element = el(
    "section",
    { class: "card stack", "aria-label": text.heading },
    el("div", { class: "packs-heading" }, el("h2", {}, text.heading), counts),
    list,
    sealed,
    mix.element,
    el("div", { class: "button-row" }, add, wipe),
  );

  /** @param {boolean} only */
  async function playOnlyPacks(only) {
    if (only === onlyPacks) return;
    changesInFlight++;
    const accepted = await act({ kind: "configure", settings: { only_packs: only } });
    changesInFlight--;
    if (!accepted) mix.set(onlyPacks);
  }

  async function addPack() {
    const { askForPack } = await import("./adding.js");
    const added = await askForPack(session, onlyPacks);
    if (added) await playOnlyPacks(added.only);
  }

  /**
   * The button that asked goes away with what it removes, so focus moves on.
   * @param {Parameters<typeof confirmThen>[1]} words
   * @param {RoomAction} action
   */
  function ask(words, action) {
    confirmThen(session, words, async () => (await act(action)) && add.focus());
  }

  /** @param {PackView} pack */
  function createRow({ id, name, puzzles }) {
    const askToRemove = () => ask(text.confirmRemove(name), { kind: "remove_pack", pack: id });
    const remove = labelled(text.removeNamed(name), button("quiet", askToRemove, text.remove));
    const label = el("span", {}, el("strong", {}, name), el("small", {}, text.puzzles(puzzles)));
    return { element: el("li", { class: "spread" }, label, remove) };
  }

  /** @param {RoomUpdate} latest */
  function update({ room, you: { powers } }) {
    used = room.puzzles.used;
    onlyPacks = room.settings.only_packs;
    setText(counts, text.pool(room.puzzles));
    // An owner may clear out packs that they cannot play.
    const mayRemove = powers.includes("remove_pack");
    const open = room.packs.filter(({ id }) => !room.sealed_packs.includes(id));
    showPacks(mayRemove ? room.packs : open);
    sealed.hidden = open.length === room.packs.length;
    for (const remove of list.querySelectorAll("button")) {
      remove.hidden = !mayRemove;
    }
    list.hidden = list.childElementCount === 0;
    mix.element.hidden = open.length === 0 || !powers.includes("configure");
    if (changesInFlight === 0) mix.set(onlyPacks);
    add.hidden = !powers.includes("add_pack");
    wipe.hidden = used === 0 || !powers.includes("wipe_used");
  }

  return { element, update };
}
