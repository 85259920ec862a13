// "That's me", from the side of the device that asks.

/** @import { SeatView } from "../../wire.js" */
/** @import { RoomUpdate, Session } from "../net/session.js" */

import { button, el, keyedList, labelled, setText } from "../../dom.js";
import { avatar } from "../../scene/boat.js";
import { closeDialogs } from "../../scene/dialog.js";
import { text } from "../../text/shell.js";
import { recall, remember } from "../device/storage.js";

/** A row is built afresh when its player is renamed. @param {SeatView} seat */
export const seatKey = ({ id, name }) => `${id} ${name}`;

/** The seat last asked for, by which a claim that has gone is known to have lapsed. */
const askedKey = (/** @type {Session} */ { code }) => `asked:${code}`;

/**
 * @param {Session} session
 * @param {SeatView} seat
 */
export function createOffer(session, { id, name }) {
  async function ask() {
    closeDialogs();
    if (await session.act({ kind: "claim", seat: id })) remember(askedKey(session), id);
  }
  return labelled(text.thatsMeLabel(name), button("", ask, text.thatsMe));
}

/**
 * Every seat that this device could ask for.
 * @param {Session} session
 * @param {string} look
 */
export function createOffers(session, look) {
  const list = el("ul", { class: "plain seat-rows" });
  const hint = el("p", { class: "soft" }, text.claimHint);
  const element = el("section", { class: look }, el("h2", {}, text.alreadyAboard), hint, list);
  const show = keyedList(list, seatKey, (seat) => {
    const status = el("small", { class: "soft" });
    const name = el("span", { class: "row-name" }, el("bdi", {}, seat.name), status);
    return {
      element: el("li", {}, avatar(seat), name, createOffer(session, seat)),
      update: ({ online }) => setText(status, online ? "" : text.away),
    };
  });

  /** @param {RoomUpdate} latest */
  function update({ room, you }) {
    const others = room.seats.filter(({ id, bot }) => !bot && !you.seats.includes(id));
    element.hidden = others.length === 0 || you.removed || you.claim?.denied === false;
    // Someone coming back is most likely one of those who are away.
    show(others.sort((one, other) => Number(one.online) - Number(other.online)));
  }

  return { element, update };
}

/**
 * What has become of this device's claim, if it has made one. `check` is there while it waits.
 * @param {Session} session
 * @param {RoomUpdate} latest
 * @returns {{ line: string, check?: string, times?: string } | undefined}
 */
export function describeClaim(session, { room, you }) {
  const { nameOf, localTime } = session;
  const { claim } = you;
  const asked = recall(askedKey(session));
  if (asked && (claim?.denied || you.seats.includes(asked))) remember(askedKey(session), null);
  else if (asked && !claim) return { line: text.claimLapsed(nameOf(asked)) };
  if (!claim) return;
  const name = nameOf(claim.seat);
  if (claim.denied) return { line: text.claimDenied(name) };
  const freeAt = claim.seat === (room.crown_lent_by ?? room.host) && you.host_seat_free_at;
  const lapse = text.claimLapsesAt(localTime(you.claim_lapses_at ?? 0));
  return {
    line: freeAt
      ? text.claimOnHost(name, session.facts().host_claim_wait_seconds)
      : text.claimWaiting(name, nameOf(room.host)),
    check: claim.check,
    times: freeAt ? `${text.claimOpensAt(localTime(freeAt))} ${lapse}` : lapse,
  };
}

/** @param {Session} session */
export async function dropClaim(session) {
  remember(askedKey(session), null);
  if (session.current().you.claim) await session.act({ kind: "withdraw_claim" });
}
