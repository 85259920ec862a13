import { el, keyedList, setText } from "../dom.js";
import { text } from "../text/scene.js";
import { avatarOf, hullColour } from "./boat.js";
import { icon } from "./icons.js";
import { countUp } from "./motion.js";

/** @import { RoomView, SeatId, You } from "../wire.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} FleetRow
 * @property {SeatId} seat
 * @property {number} [score]
 * @property {number} [extra] Points not yet safe, shown as "+7".
 * @property {string} [note] A word or two.
 * @property {Badge[]} [badges]
 * @property {boolean} [active] The room is waiting for this player.
 * @property {boolean} [dimmed] Out of play for now.
 */

/** @typedef {{ icon: IconName, label: string }} Badge */
/** @typedef {FleetRow & { room: RoomView, mine: boolean }} Berth */

/**
 * The scoreboard, whose boats shrink as their number grows. On a phone, a row scrolls sideways.
 * @param {{ token?: IconName, layout?: "row" | "column" }} [options]
 */
export function createFleet({ token = "pearl", layout = "row" } = {}) {
  const element = el("ul", {
    class: `fleet fleet-${layout}`,
    "aria-label": text.fleet,
    tabindex: 0,
  });
  const show = keyedList(
    element,
    (/** @type {Berth} */ berth) => berth.seat,
    (berth) => createBerth(berth, token),
  );
  /** @type {SeatId | undefined} */
  let followed;

  /** @param {SeatId} seat */
  const berthOf = (seat) => element.querySelector(`[data-seat="${seat}"]`);

  /** @param {SeatId | undefined} seat */
  function follow(seat) {
    const berth = seat === undefined || seat === followed ? null : berthOf(seat);
    if (!(berth instanceof HTMLElement) || !element.clientWidth) return;
    followed = seat;
    // `scrollIntoView` would move the page too.
    element.scrollTo(
      berth.offsetLeft - (element.clientWidth - berth.offsetWidth) / 2,
      berth.offsetTop - (element.clientHeight - berth.offsetHeight) / 2,
    );
  }

  return {
    element,

    /** @param {{ room: RoomView, you?: You, rows: readonly FleetRow[] }} fleet */
    update({ room, you, rows }) {
      const count = rows.length;
      element.dataset.size = count <= 4 ? "few" : count <= 12 ? "some" : "crowd";
      // Rows of equal length look better than full ones and a stub.
      const lines = Math.ceil(count / (count <= 12 ? 6 : 10)) || 1;
      element.style.setProperty("--across", String(Math.ceil(count / lines)));
      show(rows.map((row) => ({ ...row, room, mine: you?.seats.includes(row.seat) ?? false })));
      const active = rows.filter((row) => row.active);
      // The first update may come before the fleet is on the page.
      requestAnimationFrame(() => follow(active.length === 1 ? active[0].seat : you?.seats[0]));
    },

    /** Where tokens fly to and from. @param {SeatId} seat */
    anchor: (seat) => berthOf(seat)?.querySelector(".avatar") ?? element,
  };
}

/**
 * @param {Berth} first
 * @param {IconName} token
 */
function createBerth({ seat, room }, token) {
  const name = el("bdi", { class: "berth-name" }, text.formerPlayer);
  const score = el("span");
  const unit = el("span", { class: "visually-hidden" }, text.units[token]);
  const purse = el("span", { class: "berth-score" }, icon(token), score, unit);
  const extra = el("span", { class: "berth-extra" });
  const note = el("span", { class: "berth-note" });
  const badges = el("span", { class: "berth-badges" });
  const status = el("span", { class: "visually-hidden" });
  const element = el(
    "li",
    { class: "berth", "data-seat": seat, "--hull": hullColour(seat) },
    avatarOf(seat, room),
    name,
    el("span", { class: "berth-tally" }, purse, extra, note),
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

  /** @param {Berth} berth */
  function update(berth) {
    const player = berth.room.seats.find(({ id }) => id === seat);
    const offline = player?.online === false && !player.bot;
    if (player) setText(name, player.name);
    purse.hidden = berth.score === undefined;
    countUp(score, berth.score ?? 0);
    setText(extra, berth.extra ? text.extra(berth.extra) : "");
    setText(note, berth.note ?? "");
    setText(
      status,
      [berth.mine && text.you, berth.active && text.playing].filter(Boolean).join(", "),
    );
    const marks = [...(berth.badges ?? [])];
    if (offline) marks.unshift({ icon: "offline", label: text.offline });
    if (berth.room.host === seat) marks.unshift({ icon: "crown", label: text.host });
    showBadges(marks);
    element.classList.toggle("active", Boolean(berth.active));
    element.classList.toggle("mine", berth.mine);
    element.classList.toggle("dimmed", Boolean(berth.dimmed) || offline);
  }

  return { element, update };
}
