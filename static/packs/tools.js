// What the host sees: how many puzzles are left, the room's packs, and the ways to change both.

/** @import { RoomUpdate, Session } from "../shell/net/session.js" */

import { button, el, setText } from "../dom.js";
import { readDraft } from "../drafts.js";
import { onDemand } from "../fetch-later.js";
import { fillOnDemand } from "../shell/widgets/on-demand.js";
import { confirmThen } from "../shell/widgets/sheets.js";
import { toast } from "../shell/widgets/toast.js";
import { text } from "../text/packs.js";
import { text as shellText } from "../text/shell.js";

/** @typedef {typeof import("./own.js")} Own */

/** @type {() => Promise<Own>} */
const load = onDemand("packs/own.js", "packs/own.css");

/** @param {(own: Own) => unknown} openDialog */
async function withOwn(openDialog) {
  const loaded = await load().catch(console.warn);
  if (!loaded) toast(shellText.notLoaded);
  else if (!document.querySelector("dialog")) openDialog(loaded);
}

/** @param {Session} session */
export const askForPack = (session) => withOwn((it) => it.askForPack(session));

/** @param {Session} session */
export function createTools(session) {
  const counts = el("p", { class: "packs-counts" });
  const own = el("div", { class: "stack packs-own" });
  const write = button("quiet", () => open((it) => it.openEditor(session)), text.write);
  const add = button("quiet", () => open((it) => it.askForPack(session)), text.add);
  const ways = el("small", { class: "soft" }, text.ways);
  const wipe = button("quiet", askToWipe, text.wipe);
  const element = el(
    "section",
    { class: "card stack", "aria-label": text.heading },
    el("div", { class: "packs-heading" }, el("h2", {}, text.heading), counts),
    own,
    ways,
    el("div", { class: "button-row" }, write, add, wipe),
  );
  const updateOwn = fillOnDemand(session, own, {
    // The drafts are those of an open editor, and of a pack that was never saved.
    wanted: ({ room }) => room.packs.length > 0 || readDraft("editor") || readDraft("pack 0"),
    load,
    fill: (it) => it.fillWithPacks(session, own, () => add.focus()),
  });

  /** @param {(own: Own) => unknown} openDialog */
  async function open(openDialog) {
    await withOwn((loaded) => element.isConnected && openDialog(loaded));
    updateOwn(session.current());
  }

  // The button goes away with the used list, so focus moves on.
  function askToWipe() {
    const words = text.confirmWipe(session.current().room.puzzles.used);
    confirmThen(
      session,
      words,
      async () => (await session.act({ kind: "wipe_used" })) && add.focus(),
    );
  }

  /** @param {RoomUpdate} latest */
  function update(latest) {
    const { room, you } = latest;
    setText(counts, text.pool(room.puzzles));
    updateOwn(latest);
    ways.hidden = write.hidden = !you.powers.includes("edit_pack");
    add.hidden = !you.powers.includes("add_pack");
    wipe.hidden = room.puzzles.used === 0 || !you.powers.includes("wipe_used");
  }

  return { element, update };
}
