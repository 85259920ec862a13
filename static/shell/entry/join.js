/** @import { Card } from "../../games.js" */
/** @import { SeatView } from "../../wire.js" */
/** @import { Part, RoomUpdate, Session } from "../net/session.js" */

import { button, el, keyedList, labelled, setText } from "../../dom.js";
import { avatar } from "../../scene/boat.js";
import { text } from "../../text/shell.js";
import { urlOf } from "../address.js";
import { memoryLasts, recall, remember } from "../device/storage.js";
import { isUnderWay } from "../games/ending.js";
import { createForm } from "../widgets/form.js";
import { layOutEntry } from "./layout.js";

/**
 * @param {Session} session
 * @param {Card} card
 * @param {() => void} watch
 * @returns {Part}
 */
export function createJoinScreen(session, card, watch) {
  /** @type {boolean | undefined} */
  let seatMoved;
  const field = { autofocus: true, autocapitalize: "words", value: recall("name") };
  const form = createForm({ label: text.yourName, verb: text.join, field, draft: "name" }, join);
  const namesake = el("div", { class: "namesake" });
  form.input.addEventListener("input", () => namesake.replaceChildren());
  const line = el("p", { role: "status" });
  const check = el("p", { class: "check-digits", hidden: true });
  const withdraw = button("quiet", () => session.act({ kind: "withdraw_claim" }), text.cancel);
  const watching = el(
    "div",
    { class: "button-row" },
    button("quiet", watch, text.justWatch),
    el("a", { class: "button quiet entry-tv", href: urlOf(`r/${session.code}/tv`) }, text.beTheTv),
  );

  const seats = el("ul", { class: "plain seat-rows" });
  const showSeats = keyedList(seats, (/** @type {SeatView} */ seat) => seat.id, createSeatRow);
  const returning = el(
    "section",
    { class: "card stack" },
    el("h2", {}, text.alreadyAboard),
    el("p", { class: "soft" }, text.claimHint),
    seats,
  );

  const forgetful = !memoryLasts() && el("small", { class: "soft" }, text.storageBlocked);
  const content = [line, check, form.element, namesake, withdraw, watching, forgetful];
  const element = layOutEntry(card.emblem(), text.joinTitle(card.name, session.code), ...content);
  element.append(returning);

  /** @param {string} name */
  async function join(name) {
    const refusal = await session.attempt({ kind: "join", name });
    if (!refusal) remember("name", name.trim());
    const { seats } = session.current().room;
    const twin = seats.find((seat) => !seat.bot && plain(seat.name) === plain(name));
    namesake.replaceChildren(refusal?.code === "name_taken" && twin ? createOffer(twin) : "");
    return refusal?.message;
  }

  /** @param {SeatView} seat */
  function createOffer({ id, name }) {
    const ask = () => session.act({ kind: "claim", seat: id });
    return labelled(text.thatsMeLabel(name), button("", ask, text.thatsMe));
  }

  /** @param {SeatView} seat */
  function createSeatRow(seat) {
    const status = el("small", { class: "soft" });
    const name = el("span", { class: "row-name" }, el("bdi", {}, seat.name), status);
    return {
      element: el("li", {}, avatar(seat), name, createOffer(seat)),
      update: (/** @type {SeatView} */ { online }) => setText(status, online ? "" : text.away),
    };
  }

  return {
    element,
    update(latest) {
      const { room, you } = latest;
      const { claim } = you;
      const waiting = claim !== null && !claim.denied;
      const people = room.seats.filter((seat) => !seat.bot);
      // This screen opens on that event only when it was this device's seat that moved.
      seatMoved ??= latest.events.some(({ kind }) => kind === "seat_moved");
      setText(line, lineFor(latest, session, seatMoved));
      setText(check, waiting ? claim.check : "");
      const wasWaiting = !check.hidden;
      check.hidden = withdraw.hidden = !waiting;
      form.element.hidden = namesake.hidden = waiting || you.removed;
      watching.hidden = waiting;
      returning.hidden = waiting || you.removed || people.length === 0;
      if (waiting !== wasWaiting) (waiting ? withdraw : form.input).focus();
      // Someone coming back is most likely one of those who are away.
      showSeats(people.sort((one, other) => Number(one.online) - Number(other.online)));
    },
  };
}

/**
 * @param {RoomUpdate} latest
 * @param {Session} session
 * @param {boolean} seatMoved
 */
function lineFor({ room, game, you: { claim, removed } }, { nameOf, facts }, seatMoved) {
  if (removed) return text.youWereRemoved;
  if (claim?.denied) return text.claimDenied(nameOf(claim.seat));
  if (claim) {
    const away = room.seats.some(({ id, online }) => id === claim.seat && !online);
    const ofAbsentHost = away && claim.seat === (room.crown_lent_by ?? room.host);
    if (ofAbsentHost) return text.claimOnHost(nameOf(claim.seat), facts().host_claim_wait_seconds);
    return text.claimWaiting(nameOf(claim.seat), nameOf(room.host));
  }
  if (seatMoved) return text.yourSeatMoved;
  if (room.host === null) return text.joinFirst;
  return isUnderWay(game) ? text.joinLate : text.joinNext;
}

/**
 * Only picks which seat to offer. The server decides which names are the same.
 * @param {string} name
 */
function plain(name) {
  return name
    .normalize("NFKC")
    .replace(/[\s\p{DI}]/gu, "")
    .toLowerCase();
}
