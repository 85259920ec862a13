/** @import { Part } from "../net/session.js" */

import { button, el, labelled, setText } from "../../dom.js";
import { text } from "../../text/shell.js";
import { root, urlOf } from "../address.js";
import { request } from "../net/http.js";

/**
 * The ways into a room: its code, and a link and QR code that a phone can reach.
 * @param {string} code
 * @param {boolean} tv
 * @returns {Part}
 */
export function createInvite(code, tv) {
  const base = new URLSearchParams({ base: root.href });
  const heading = el("p", { class: "invite-code" }, el("small", {}, text.roomCode));
  heading.append(el("b", { class: "room-code" }, code));
  const element = el("div", { class: "invite" }, heading);
  let asked = false;

  async function ask() {
    asked = true;
    const { answer } = await request(`api/rooms/${code}/invite?${base}`);
    // With no answer, the room's next change asks again.
    asked = Boolean(answer);
    if (!answer) return;
    /** @type {string | null} */
    const url = answer.url;
    if (url) {
      const src = urlOf(`api/rooms/${code}/qr.svg?${base}`);
      element.append(el("img", { class: "invite-qr", src, alt: text.qrCode }));
      const home = url.replace(/^http:\/\/|\/r\/\w+$/g, "");
      element.append(
        ...(tv ? [el("p", {}, text.scanOrOpen, el("b", {}, home))] : sharing(url, text.inviteLink)),
      );
    } else element.append(el("p", { class: "invite-wide" }, text.noAddress));
    if (!tv) element.append(tvHint(code, url));
  }

  return { element, update: () => asked || ask() };
}

/**
 * @param {string} url
 * @param {string} label
 */
export function sharing(url, label) {
  const link = el("input", { class: "invite-wide", readonly: true, value: url });
  link.onfocus = () => link.select();
  const outcome = el("small", { class: "invite-wide", role: "status" });
  const onCopy = async () => setText(outcome, (await copy(link)) ? text.copied : text.notCopied);
  // Closing the system's share sheet rejects, and is no fault.
  const share = () => navigator.share({ url }).catch(() => {});
  const buttons = el(
    "div",
    { class: "button-row" },
    button("", onCopy, text.copyLink),
    "share" in navigator && button("", share, text.share),
  );
  return [buttons, labelled(label, link), outcome];
}

/**
 * Resolves to whether the browser says that it copied. If not, the link is left selected.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard object.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/**
 * @param {string} code
 * @param {string | null} url
 */
function tvHint(code, url) {
  const link = el("a", { href: urlOf(`r/${code}/tv`), target: "_blank" }, text.openTv);
  return el("p", { class: "invite-wide invite-tv" }, link, url && text.tvHint);
}
