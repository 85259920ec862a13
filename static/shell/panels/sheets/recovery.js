// The host's recovery link. Its secret is made here, shown once, and kept nowhere on this device.

/** @import { Session } from "../../net/session.js" */

import { button, el, setText } from "../../../dom.js";
import { text } from "../../../text/shell-recovery.js";
import { root } from "../../address.js";
import { newToken } from "../../device/storage.js";
import { request } from "../../net/http.js";
import { openSheet } from "../../widgets/sheets.js";
import { sharing } from "../invite.js";

/** @param {Session} session */
export function openRecoveryLink(session) {
  const sheet = openSheet(session, text.title, () => {
    const advice = el("p");
    const make = button("primary", makeLink);
    const element = el("div", { class: "stack" }, el("p", {}, text.purpose), advice, make);

    async function makeLink() {
      make.disabled = true;
      const secret = newToken();
      const address = await roomAddress(session.code);
      make.disabled = await session.act({ kind: "set_recovery_link", secret });
      if (!make.disabled) return;
      // A browser sends no fragment to any server, so no log or Referer holds it.
      const link = sharing(`${address}#recover=${secret}`, text.title);
      element.replaceChildren(el("p", { role: "status" }, text.keepIt), ...link);
      element.querySelector("button")?.focus();
      // It cannot be shown again, so a stray tap beside the sheet must not close it.
      sheet.element.onclick = null;
    }

    return {
      element,
      update({ you }) {
        setText(advice, you.has_recovery_link ? text.replaces : text.private);
        setText(make, you.has_recovery_link ? text.makeAnother : text.make);
      },
    };
  });
}

/**
 * One that another device can open, where the server knows any.
 * @param {string} code
 */
async function roomAddress(code) {
  const base = new URLSearchParams({ base: root.href });
  const { answer } = await request(`api/rooms/${code}/invite?${base}`);
  return answer?.url ?? `${root.href}r/${code}`;
}
