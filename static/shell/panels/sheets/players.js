/** @import { RemovedView, SeatId, SeatView } from "../../../wire.js" */
/** @import { Session } from "../../net/session.js" */

import { button, el, keyedList, labelled, setText } from "../../../dom.js";
import { avatar } from "../../../scene/boat.js";
import { text } from "../../../text/shell-sheets.js";
import { isUnderWay } from "../../games/ending.js";
import { createForm } from "../../widgets/form.js";
import { confirmThen, openSheet } from "../../widgets/sheets.js";
import { createOffers, seatKey } from "../claiming.js";
import { statusOf } from "../status.js";
import { openBoats } from "./boats.js";

/**
 * Everyone in the room, with what this device may do about each.
 * @param {Session} session
 */
export function openPlayers(session) {
  const seated = el("ul", { class: "plain seat-rows" });
  const removed = el("ul", { class: "plain seat-rows" });
  const gone = el("section", { class: "stack menu-part" }, el("h3", {}, text.removed), removed);
  const showSeated = keyedList(seated, seatKey, (seat) => createSeatedRow(session, seat));
  const showRemoved = keyedList(
    removed,
    (/** @type {RemovedView} */ player) => player.id,
    ({ id, name }) => {
      const readmit = () => session.act({ kind: "readmit", target: id });
      const label = el("bdi", { class: "row-name" }, name);
      return { element: el("li", {}, label, rowButton(text.readmit, name, readmit)) };
    },
  );
  openSheet(session, text.players, () => ({
    element: el("div", { class: "stack" }, seated, gone),
    update({ room, you }) {
      showSeated(room.seats);
      showRemoved(room.removed);
      gone.hidden = room.removed.length === 0 || !you.powers.includes("readmit");
    },
  }));
}

/**
 * @param {Session} session
 * @param {SeatView} seat
 */
function createSeatedRow(session, seat) {
  const { id: target, name } = seat;
  const crown = () => session.act({ kind: "make_host", target });
  const remove = rowButton(text.remove, name, () => {
    const nothingLost = seat.bot && !session.current().game;
    return nothingLost ? session.act({ kind: "kick", target }) : confirmRemoving(session, seat);
  });
  const makeHost = rowButton(text.makeHost, name, () =>
    confirmThen(session, text.confirmMakeHost(name), crown),
  );
  const leave = rowButton(text.leave, name, () => confirmLeaving(session, target));
  const rename = rowButton(text.rename, name, () => openRename(session, seat));
  const boat = rowButton(text.boat, name, () => openBoats(session, target));
  const status = el("small", { class: "soft" });
  const label = el("span", { class: "row-name" }, el("bdi", {}, name), status);

  return {
    element: el(
      "li",
      {},
      avatar(seat),
      label,
      el("span", { class: "row-buttons" }, rename, boat, makeHost, remove, leave),
    ),
    /** @param {SeatView} now */
    update(now) {
      const { room, game, you } = session.current();
      setText(status, statusOf(now, room, you));
      const mine = you.seats.includes(target);
      leave.hidden = !mine;
      boat.hidden = !mine || isUnderWay(game);
      rename.hidden = !mine && (target === room.crown_lent_by || !you.powers.includes("rename"));
      remove.hidden = mine || target === room.crown_lent_by || !you.powers.includes("kick");
      makeHost.hidden = now.bot || target === room.host || !you.powers.includes("make_host");
    },
  };
}

/**
 * @param {string} verb
 * @param {string} name
 * @param {() => unknown} onclick
 */
function rowButton(verb, name, onclick) {
  return labelled(text.aimedAt(verb, name), button("quiet", onclick, verb));
}

/**
 * @param {Session} session
 * @param {SeatView} seat
 */
function confirmRemoving(session, { id: target, name, bot }) {
  const words = text.confirmRemove(name, bot);
  /** @param {boolean} quiet */
  const kick = (quiet) => () => session.act({ kind: "kick", target, quiet });
  confirmThen(session, words, kick(false), { verb: words.quietly, goAhead: kick(true) });
}

/**
 * @param {Session} session
 * @param {SeatId} seat
 */
export function confirmLeaving(session, seat) {
  const words = text.confirmLeave(session.nameOf(seat));
  confirmThen(session, words, () => session.act({ kind: "leave" }, seat));
}

/**
 * @param {Session} session
 * @param {SeatView} seat
 */
function openRename(session, { id: target, name: value }) {
  // A host renames someone else because of the name, which an announcement would repeat.
  const quiet = !session.current().you.seats.includes(target);
  openSheet(session, text.rename, (close) => {
    const field = { autofocus: true, autocapitalize: "words", value };
    const words = { label: text.newName, verb: text.save, field, draft: `new name ${target}` };
    const form = createForm(words, async (name) => {
      const refusal = await session.attempt({ kind: "rename", target, name, quiet });
      if (!refusal) close();
      return refusal?.message;
    });
    const hint = el("p", {}, text.renameHint, quiet && ` ${text.renameQuietly}`);
    return { element: el("div", { class: "stack" }, hint, form.element) };
  });
}

/** @param {Session} session */
export function openAddPlayer(session) {
  openSheet(session, text.addPlayer, (close) => {
    const field = { autofocus: true, autocapitalize: "words" };
    const words = { label: text.theirName, verb: text.add, field, draft: "another name" };
    const form = createForm(words, async (name) => {
      const refusal = await session.attempt({ kind: "join", name });
      if (!refusal) close();
      return refusal?.message;
    });
    const { room, you } = session.current();
    const presents = you.seats.includes(room.presenter ?? 0);
    const hint = el("p", {}, presents ? text.addPlayerHintToPresenter : text.addPlayerHint);
    const offers = createOffers(session, "stack menu-part");
    const element = el("div", { class: "stack" }, hint, form.element, offers.element);
    return { element, update: offers.update };
  });
}
