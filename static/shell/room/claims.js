/** @import { ClaimView } from "../../wire.js" */
/** @import { RoomUpdate, Session } from "../net/session.js" */

import { button, el, keyedList, setText } from "../../dom.js";
import { buzz, play } from "../../scene/sound.js";
import { text } from "../../text/shell-claims.js";
import { isUnderWay } from "../games/ending.js";
import { describeClaim, dropClaim } from "../panels/claiming.js";

/**
 * The host's prompts for devices that ask for a seat, and a seated device's news of its own request.
 * @param {Session} session
 * @param {HTMLElement} holder
 * @returns {(latest: RoomUpdate) => void}
 */
export function fillClaims(session, holder) {
  const prompts = el("div");
  const own = createOwnClaim(session);
  holder.append(own.element, prompts);
  const show = keyedList(prompts, (/** @type {ClaimView} */ claim) => claim.id, createPrompt);

  /** @param {ClaimView} claim */
  function createPrompt({ id, seat, check }) {
    const [question, advice, presence] = [el("b"), el("small"), el("small")];
    play("bell");
    buzz("turn");
    const words = el("div", {}, question, advice, presence);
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
        const { room, you } = session.current();
        const name = session.nameOf(seat);
        const online = room.seats.some((each) => each.id === seat && each.online);
        const freeAt = seat === room.crown_lent_by && you.host_seat_free_at;
        const away = freeAt
          ? text.claimOpensAt(session.localTime(freeAt))
          : text.claimedSeatAway(name);
        const isOwn = you.claim?.check === check && you.claim.seat === seat;
        setText(question, text.claimAsked(name));
        setText(advice, isOwn ? text.claimIsOwn : text.claimCheck);
        setText(presence, online ? text.claimedSeatOnline(name) : away);
        presence.className = online ? "problem" : "soft";
      },
    };
  }

  return (latest) => {
    own.update(latest);
    const { room, game, you } = latest;
    // A prompt that cannot be answered yet would only cover the game.
    const isEarly = isUnderWay(game) && Date.now() < session.localTime(you.host_seat_free_at ?? 0);
    show(you.claims.filter(({ seat }) => !(isEarly && seat === room.crown_lent_by)));
  };
}

/** @param {Session} session */
function createOwnClaim(session) {
  const [line, times, digits] = [el("b"), el("small"), el("p", { class: "check-digits" })];
  const dismiss = button("quiet", () => dropClaim(session).then(() => update(session.current())));
  const element = el(
    "div",
    { class: "card paper claim" },
    el("div", { class: "claim-own" }, line, times),
    digits,
    dismiss,
  );

  /** @param {RoomUpdate} latest */
  function update(latest) {
    const { seats, powers } = latest.you;
    const claim = seats.length > 0 ? describeClaim(session, latest) : undefined;
    // Whoever wears the crown has it among the prompts.
    element.hidden = !claim || (Boolean(claim.check) && powers.includes("approve_claim"));
    const asked = claim?.check && text.claimMade(session.nameOf(latest.you.claim?.seat ?? null));
    setText(line, asked ?? claim?.line ?? "");
    setText(times, claim?.times ?? "");
    setText(digits, claim?.check ?? "");
    setText(dismiss, claim?.check ? text.cancel : text.close);
  }

  return { element, update };
}
