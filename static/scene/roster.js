import { el, keyedList, setText } from "../dom.js";
import { inRow } from "../text/counting.js";
import { text } from "../text/scene.js";
import { avatarOf, hullColour } from "./boat.js";
import { icon } from "./icons.js";
import { countUp } from "./motion.js";

/** @import { RoomView, SeatId, You } from "../wire.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} RosterRow
 * @property {SeatId} seat
 * @property {Team} [team] The row is then the team's, and not the seat's own.
 * @property {number} [score]
 * @property {number} [extra] Points not yet safe, shown as "+7".
 * @property {string} [note] A word or two.
 * @property {Element} [more] Of the game's own making, and the same one each time.
 * @property {Badge[]} [badges]
 * @property {boolean} [active] The room is waiting for this player.
 * @property {boolean} [dimmed] Out of play for now.
 */

/** @typedef {{ name: string, colour: string, avatar: () => Element }} Team */
/** @typedef {{ icon: IconName, label: string }} Badge */
/** @typedef {RosterRow & { room: RoomView, mine: boolean }} Entry */

/**
 * The scoreboard, whose boats shrink as their number grows. On a phone, a row scrolls sideways.
 * @param {{ token?: IconName, format?: (score: number) => string }} [options]
 */
export function createRoster({ token = "pearl", format = String } = {}) {
  const element = el("ul", {
    class: "roster roster-row",
    "aria-label": text.roster,
    tabindex: 0,
  });
  const show = keyedList(
    element,
    (/** @type {Entry} */ entry) => entry.seat,
    (entry) => createEntry(entry, token, format),
  );
  /** @type {SeatId | undefined} */
  let followed;

  /** @param {SeatId} seat */
  const entryOf = (seat) => element.querySelector(`[data-seat="${seat}"]`);

  /** @param {SeatId | undefined} seat */
  function follow(seat) {
    const entry = seat === undefined || seat === followed ? null : entryOf(seat);
    if (!(entry instanceof HTMLElement) || !element.clientWidth) return;
    followed = seat;
    // `scrollIntoView` would move the page too.
    element.scrollTo(
      entry.offsetLeft - (element.clientWidth - entry.offsetWidth) / 2,
      entry.offsetTop - (element.clientHeight - entry.offsetHeight) / 2,
    );
  }

  return {
    element,

    /** @param {{ room: RoomView, you?: You, rows: readonly RosterRow[] }} roster */
    update({ room, you, rows }) {
      const count = rows.length;
      element.dataset.size = count <= 4 ? "few" : count <= 12 ? "some" : "crowd";
      // Rows of equal length look better than full ones and a stub.
      const lines = Math.ceil(count / (count <= 12 ? 6 : 10)) || 1;
      element.style.setProperty("--across", String(Math.ceil(count / lines)));
      show(rows.map((row) => ({ ...row, room, mine: you?.seats.includes(row.seat) ?? false })));
      const active = rows.filter((row) => row.active);
      // The first update may come before the roster is on the page.
      requestAnimationFrame(() => follow(active.length === 1 ? active[0].seat : you?.seats[0]));
    },

    /** Where tokens fly to and from. @param {SeatId} seat */
    anchor: (seat) => entryOf(seat)?.querySelector(".avatar") ?? element,
  };
}

/**
 * @param {Entry} first
 * @param {IconName} token
 * @param {(score: number) => string} format
 */
function createEntry({ seat, room, team }, token, format) {
  const name = el("bdi", { class: "roster-name" }, text.formerPlayer);
  const score = el("span");
  const unit = el("span", { class: "visually-hidden" }, text.units[token]);
  const purse = el("span", { class: "roster-score" }, icon(token), score, unit);
  const extra = el("span", { class: "roster-extra" });
  const note = el("span", { class: "roster-note" });
  const badges = el("span", { class: "roster-badges" });
  const status = el("span", { class: "visually-hidden" });
  const element = el(
    "li",
    { class: "roster-player", "data-seat": seat, "--hull": team?.colour ?? hullColour(seat) },
    team?.avatar() ?? avatarOf(seat, room),
    name,
    el("span", { class: "roster-tally" }, purse, extra, note),
    badges,
    status,
  );
  const showBadges = keyedList(
    badges,
    (/** @type {Badge} */ badge) => badge.icon + badge.label,
    ({ icon: mark, label }) => ({
      element: el("span", { role: "img", "aria-label": label, title: label }, icon(mark)),
    }),
  );

  /** @param {Entry} entry */
  function update(entry) {
    const player = entry.room.seats.find(({ id }) => id === seat);
    const offline = player?.online === false && !player.bot;
    if (player) setText(name, team?.name ?? player.name);
    else if (entry.room.removed.some(({ id }) => id === seat)) setText(name, text.formerPlayer);
    purse.hidden = entry.score === undefined;
    countUp(score, entry.score ?? 0, format);
    setText(extra, entry.extra ? text.extra(format(entry.extra)) : "");
    element.classList.toggle("has-extra", Boolean(entry.extra));
    setText(note, entry.note ?? "");
    if (entry.more && entry.more !== note.nextSibling) note.after(entry.more);
    setText(status, inRow([entry.mine ? text.you : [], entry.active ? text.playing : []].flat()));
    const marks = [...(entry.badges ?? [])];
    if (offline) marks.unshift({ icon: "offline", label: text.offline });
    if (!team && entry.room.host === seat) marks.unshift({ icon: "crown", label: text.host });
    showBadges(marks);
    element.classList.toggle("active", Boolean(entry.active));
    element.classList.toggle("mine", entry.mine);
    element.classList.toggle("dimmed", Boolean(entry.dimmed) || offline);
  }

  return { element, update };
}
