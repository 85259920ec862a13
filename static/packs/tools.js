// What the host sees: how many puzzles are left, the room's packs, and the ways to change both.

/** @import { PackView, RoomView, You } from "../wire.js" */
/** @import { Connection } from "./panel.js" */

import { el, keyedList, setText } from "../dom.js";
import { text } from "../text/packs.js";
import { createMixChoice } from "./mix.js";
import { confirmed } from "./modal.js";

/** @param {Connection} connection */
export function createTools(connection) {
  const { act } = connection;
  let used = 0;
  let onlyPacks = false;

  const counts = el("p", { class: "packs-counts" });
  const list = el("ul", { class: "packs-list", "aria-label": text.packs });
  const showPacks = keyedList(list, (/** @type {PackView} */ pack) => pack.id, createRow);
  const mix = createMixChoice(playOnlyPacks);
  const add = el("button", { type: "button", class: "quiet", onclick: addPack }, text.add);
  const wipe = el("button", { type: "button", class: "quiet", onclick: wipeUsed }, text.wipe);
  const element = el(
    "section",
    { class: "packs-tools card", "aria-label": text.heading },
    el("div", { class: "packs-heading" }, el("h2", {}, text.heading), counts),
    list,
    mix.element,
    el("div", { class: "packs-buttons" }, add, wipe),
  );

  /** @param {boolean} only */
  async function playOnlyPacks(only) {
    if (only === onlyPacks) return;
    if (!(await act({ kind: "configure", settings: { only_packs: only } }))) mix.set(onlyPacks);
  }

  async function addPack() {
    const { askForPack } = await import("./adding.js");
    const added = await askForPack(connection.upload, onlyPacks);
    if (added) await playOnlyPacks(added.only);
  }

  async function wipeUsed() {
    if (!(await confirmed(text.wipeQuestion(used), text.wipeWarning, text.wipeYes))) return;
    if (await act({ kind: "wipe_used" })) add.focus();
  }

  /** @param {PackView} pack */
  function createRow({ id, name, puzzles }) {
    async function remove() {
      if (!(await confirmed(text.removeQuestion(name), text.removeWarning, text.removeYes))) return;
      if (await act({ kind: "remove_pack", pack: id })) add.focus();
    }
    const button = { type: "button", class: "quiet", "aria-label": text.removeNamed(name) };
    return {
      element: el(
        "li",
        {},
        el("span", {}, el("strong", {}, name), el("small", {}, text.puzzles(puzzles))),
        el("button", { ...button, onclick: remove }, text.remove),
      ),
    };
  }

  /**
   * @param {RoomView} room
   * @param {You} you
   */
  function update(room, { powers }) {
    used = room.puzzles.used;
    onlyPacks = room.settings.only_packs;
    setText(counts, text.pool(room.puzzles));
    showPacks(room.packs);
    for (const remove of list.querySelectorAll("button")) {
      remove.hidden = !powers.includes("remove_pack");
    }
    list.hidden = room.packs.length === 0;
    mix.element.hidden = list.hidden || !powers.includes("configure");
    mix.set(onlyPacks);
    add.hidden = !powers.includes("add_pack");
    wipe.hidden = used === 0 || !powers.includes("wipe_used");
  }

  return { element, update };
}
