// The dialog that opens a new room with this one's packs and settings.

/** @import { Session } from "../shell/net/session.js" */

import { button, el, setText } from "../dom.js";
import { needsCreateKey, urlOf } from "../shell/address.js";
import { remember, tokenFor } from "../shell/device/storage.js";
import { openSheet } from "../shell/widgets/sheets.js";
import { text } from "../text/packs-own.js";
import { copyRoom } from "./requests.js";

/** @param {Session} session */
export function askToCopy(session) {
  const { room, you } = session.current();
  const leftBehind = room.packs.length - you.own_packs.length;
  const key = el("input", { type: "password", autocomplete: "current-password" });
  const keyField = el(
    "label",
    { class: "packs-field", hidden: !needsCreateKey },
    text.createKey,
    key,
  );
  const failure = el("p", { class: "packs-failure", role: "alert" });
  const go = el("button", { class: "primary" }, text.copyVerb);
  const form = el(
    "form",
    { class: "stack", onsubmit },
    el("p", {}, text.copyMeans),
    leftBehind > 0 && el("p", {}, text.copyLeaves(leftBehind)),
    keyField,
    failure,
    el(
      "div",
      { class: "button-row" },
      button("quiet", () => sheet.close(), text.cancel),
      go,
    ),
  );
  const sheet = openSheet(session, text.copyTitle, () => ({ element: form }));

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (go.getAttribute("aria-disabled")) return;
    go.setAttribute("aria-disabled", "true");
    const { answer, refusal } = await copyRoom(session, key.value);
    go.removeAttribute("aria-disabled");
    if (refusal) {
      setText(failure, refusal.message);
      // The server may have gained a key since this page was loaded.
      if (refusal.code?.includes("create_key")) keyField.hidden = false;
    } else if (!sheet.closed.aborted) {
      // The packs there belong to this room's token.
      remember(`token:${answer.code}`, tokenFor(session.code));
      sheet.close();
      location.assign(urlOf(`r/${answer.code}`));
    }
  }
}
