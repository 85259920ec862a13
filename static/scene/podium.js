import { el } from "../dom.js";
import { text } from "../text/scene.js";
import { avatar } from "./boat.js";
import { bollard } from "./cast.js";
import { icon } from "./icons.js";
import { animate, confetti } from "./motion.js";
import { buzz, play } from "./sound.js";

/** @import { RoomView, SeatId, You } from "../wire.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} Finisher
 * @property {SeatId} seat
 * @property {number} place From 1, and equal for a tie.
 * @property {number} score
 * @property {string} [name] Needed only for a player who has left.
 * @property {() => Element} [picture] In place of their own boat.
 * @property {string} [moment] Their best moment, in one line.
 */

/** @typedef {Finisher & { level: RoomView["seats"][0]["level"], mine: boolean, written: string }} Entry */

const STEPS = [1, 2, 3];
const MOST_NAMES_ON_A_STEP = 2;
const MOST_BOATS_ON_A_STEP = 5;
/** What a 720p TV holds. With more, first the steps shrink, and then the list. */
const MOST_LISTED = { underTallSteps: 2, underSteps: 6, inLargeType: 9 };

/**
 * Three steps, and a list of everyone who is not named on them.
 * @param {{ token?: IconName, format?: (score: number) => string }} [options]
 */
export function createPodium({ token = "pearl", format = String } = {}) {
  const steps = el("ul", { class: "podium-steps" });
  const others = el("ul", { class: "podium-others" });
  const prize = el("span", { class: "podium-prize" }, icon(token), icon(token), icon(token));
  const quay = el("div", { class: "podium-quay" }, prize, steps, bollard());
  const element = el("section", { class: "podium", "aria-label": text.standings }, quay, others);
  let shown = "";

  return {
    element,

    /** @param {{ room: RoomView, you?: You, standings: readonly Finisher[] }} results */
    update({ room, you, standings }) {
      const entries = standings
        .map((finisher) => {
          const seat = room.seats.find(({ id }) => id === finisher.seat);
          const name = finisher.name ?? seat?.name ?? text.formerPlayer;
          const mine = you?.seats.includes(finisher.seat) ?? false;
          return {
            ...finisher,
            name,
            mine,
            written: format(finisher.score),
            level: seat?.level ?? null,
          };
        })
        .sort((one, other) => one.place - other.place);
      if (JSON.stringify(entries) === shown) return;
      shown = JSON.stringify(entries);

      const groups = STEPS.map((step) => entries.filter(({ place }) => place === step));
      const named = groups.filter(fitsAStep).flat();
      const listed = entries.filter((entry) => !named.includes(entry));
      const taken = groups.filter((group) => group.length > 0);
      steps.replaceChildren(...taken.map((group) => drawStep(group, token)));
      others.replaceChildren(...listed.map((entry) => drawOther(entry, token)));
      others.hidden = listed.length === 0;
      const tall = groups.some((group) => group.length === MOST_NAMES_ON_A_STEP);
      const fits = tall ? MOST_LISTED.underTallSteps : MOST_LISTED.underSteps;
      element.classList.toggle("crowded", listed.length > fits);
      element.classList.toggle("packed", listed.length > MOST_LISTED.inLargeType);
    },

    /** For the moment that the game ends, and not for a page that opens on its results. */
    celebrate() {
      play("win");
      buzz("win");
      confetti();
      [...steps.children].reverse().forEach((step, index) => {
        const rise = ["translateY(101%)", "translateY(-3%)", "none"];
        animate(step, rise, { duration: 600, delay: index * 380 }, [0, 0.7, 1]);
      });
    },
  };
}

/** A consolation can give two who share a place different scores. @param {Entry[]} group */
function hasOneScore(group) {
  return group.every(({ score }) => score === group[0].score);
}

/** @param {Entry[]} group */
function fitsAStep(group) {
  return group.length <= MOST_NAMES_ON_A_STEP && hasOneScore(group);
}

/** @type {(group: Entry[], token: IconName) => HTMLElement} */
function drawStep(group, token) {
  const [{ place, written }] = group;
  const names = fitsAStep(group)
    ? group.flatMap((entry) => drawWords(entry))
    : [el("p", { class: "podium-name" }, text.tied(group.length))];
  const score = hasOneScore(group) && drawScore(written, token);
  return el(
    "li",
    {
      class: `podium-step place-${place}`,
      "--boats": Math.min(group.length, MOST_BOATS_ON_A_STEP),
    },
    el("div", { class: "podium-boats" }, ...group.slice(0, MOST_BOATS_ON_A_STEP).map(drawBoat)),
    el(
      "div",
      { class: "podium-block paper" },
      el("p", { class: "podium-rank" }, el("b", {}, text.place(place)), score),
      ...names,
    ),
  );
}

/** @type {(entry: Entry, token: IconName) => HTMLElement} */
function drawOther(entry, token) {
  return el(
    "li",
    { class: entry.mine && "mine" },
    el("b", {}, text.place(entry.place)),
    drawBoat(entry),
    ...drawWords(entry),
    drawScore(entry.written, token),
  );
}

/** @param {Entry} entry */
function drawBoat({ seat, level, picture }) {
  return picture?.() ?? avatar({ id: seat, level });
}

/** @param {Entry} entry */
function drawWords({ name, moment, mine }) {
  const you = mine && el("small", {}, ` (${text.you})`);
  return [
    el("p", { class: "podium-name" }, el("bdi", {}, name), you),
    el("p", { class: "podium-moment" }, moment),
  ];
}

/** @type {(score: string, token: IconName) => HTMLElement} */
function drawScore(score, token) {
  const unit = el("span", { class: "visually-hidden" }, text.units[token]);
  return el("span", { class: "podium-score" }, icon(token), score, unit);
}
