/** @import { Card } from "../../games.js" */
/** @import { Part, RoomUpdate, Session } from "../net/session.js" */

import { button, el, setText } from "../../dom.js";
import { text } from "../../text/shell.js";
import { urlOf } from "../address.js";
import { memoryLasts, recall, remember } from "../device/storage.js";
import { isUnderWay } from "../games/ending.js";
import { createOffer, createOffers, describeClaim, dropClaim } from "../panels/claiming.js";
import { createForm } from "../widgets/form.js";
import { createLanguageSwitch } from "../widgets/languages.js";
import { layOutEntry } from "./layout.js";

/**
 * @param {Session} session
 * @param {Card} card
 * @param {() => void} watch
 * @returns {Part & { showWaiting: () => void }}
 */
export function createJoinScreen(session, card, watch) {
  const field = { autofocus: true, autocapitalize: "words", value: recall("name") };
  const form = createForm({ label: text.yourName, verb: text.join, field, draft: "name" }, join);
  const namesake = el("div", { class: "namesake" });
  form.input.addEventListener("input", () => namesake.replaceChildren());
  const line = el("p", { role: "status" });
  const check = el("p", { class: "check-digits", hidden: true });
  const times = el("small", { class: "soft" });
  const wayOut = el("p");
  const withdraw = button("quiet", () => dropClaim(session), text.cancel);
  const watching = el(
    "div",
    { class: "button-row" },
    button("quiet", watch, text.justWatch),
    el("a", { class: "button quiet entry-tv", href: urlOf(`r/${session.code}/tv`) }, text.beTheTv),
  );

  const offers = createOffers(session, "card stack");
  const forgetful = !memoryLasts() && el("small", { class: "soft" }, text.storageBlocked);
  const content = [
    line,
    check,
    times,
    wayOut,
    form.element,
    namesake,
    withdraw,
    watching,
    forgetful,
  ];
  const element = layOutEntry(card.emblem(), text.joinTitle(card.name, session.code), ...content);
  element.append(offers.element, createLanguageSwitch());

  /** @param {string} name */
  async function join(name) {
    const refusal = await session.attempt({ kind: "join", name });
    if (!refusal) remember("name", name.trim());
    const { seats } = session.current().room;
    const twin = seats.find((seat) => !seat.bot && plain(seat.name) === plain(name));
    namesake.replaceChildren(
      refusal?.code === "name_taken" && twin ? createOffer(session, twin) : "",
    );
    return refusal?.message;
  }

  return {
    element,
    showWaiting: () => setText(line, text.connecting),
    update(latest) {
      const { room, you } = latest;
      const claim = you.removed ? undefined : describeClaim(session, latest);
      const waiting = Boolean(claim?.check);
      const unheard = waiting && !room.seats.some(({ bot, online }) => online && !bot);
      setText(line, claim?.line ?? lineFor(latest));
      setText(check, claim?.check ?? "");
      setText(times, claim?.times ?? "");
      const wasWaiting = !check.hidden;
      check.hidden = times.hidden = withdraw.hidden = !waiting;
      wayOut.hidden = !unheard;
      if (unheard) setText(wayOut, text.claimUnheard(session.facts().host_gone_seconds));
      form.element.hidden = (waiting && !unheard) || you.removed || isShut(room);
      namesake.hidden = waiting || you.removed || isShut(room);
      watching.hidden = waiting;
      if (waiting !== wasWaiting) (waiting ? withdraw : form.input).focus();
      offers.update(latest);
    },
  };
}

/** A room with no host lets anyone in. @param {RoomUpdate["room"]} room */
const isShut = (room) => room.settings.closed && room.host !== null;

/** @param {RoomUpdate} latest */
function lineFor({ room, game, you }) {
  if (you.removed) return text.youWereRemoved;
  if (you.replaced) return text.yourSeatMoved;
  if (room.host === null) return text.joinFirst;
  if (isShut(room)) return text.joinClosed;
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
