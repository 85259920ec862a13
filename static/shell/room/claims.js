/** @import { ClaimView } from "../../wire.js" */
/** @import { RoomUpdate, Session } from "../net/session.js" */

import { button, el, keyedList, setText } from "../../dom.js";
import { buzz, play } from "../../scene/sound.js";
import { text } from "../../text/shell.js";

/**
 * The host's prompts for devices that ask for a seat.
 * @param {Session} session
 */
export function createClaims(session) {
  const element = el("div", { class: "claims", "aria-live": "assertive" });
  const show = keyedList(element, (/** @type {ClaimView} */ claim) => claim.id, createPrompt);

  /** @param {ClaimView} claim */
  function createPrompt({ id, seat, check }) {
    const name = session.nameOf(seat);
    const presence = el("small");
    play("bell");
    buzz("turn");
    const words = el(
      "div",
      {},
      el("b", {}, text.claimAsked(name)),
      el("small", {}, text.claimCheck),
      presence,
    );
    const answers = el(
      "div",
      { class: "button-row" },
      button("quiet", () => session.act({ kind: "deny_claim", claim: id }), text.deny),
      button("primary", () => session.act({ kind: "approve_claim", claim: id }), text.approve),
    );
    const digits = el("p", { class: "check-digits" }, check);
    return {
      element: el("div", { class: "card paper claim" }, words, digits, answers),
      update() {
        const online = session.current().room.seats.some((each) => each.id === seat && each.online);
        setText(presence, online ? text.claimedSeatOnline(name) : text.claimedSeatAway(name));
        presence.className = online ? "problem" : "soft";
      },
    };
  }

  return { element, update: (/** @type {RoomUpdate} */ { you }) => show(you.claims) };
}
