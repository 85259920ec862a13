import { button, el, setText } from "../../dom.js";
import { hullColour } from "../../scene/boat.js";
import { animate, pop } from "../../scene/motion.js";
import { buzz } from "../../scene/sound.js";
import { text } from "../../text/voyage.js";
import { die } from "../art/die.js";

/** @import { Stage, Update } from "../../games.js" */
/** @import { SeatId, VoyageView } from "../../wire.js" */

const TUMBLE = [
  "none",
  "translateY(-45%) rotate(260deg)",
  "rotate(500deg)",
  "translateY(-15%) rotate(640deg)",
  "rotate(720deg)",
];

/**
 * The dice that say who goes first. Around one device each lies at its player's place, and any
 * other lies in the `cup`.
 * @param {Stage} stage
 */
export function createDice(stage) {
  const cup = el("div", { class: "voyage-cup sea-wide" });
  /** @type {Map<SeatId, ReturnType<typeof createDie>>} */
  const dice = new Map();
  /** @type {Map<SeatId, HTMLElement>} */
  const places = new Map();

  /** @param {SeatId} seat */
  function dieOf(seat) {
    const found = dice.get(seat) ?? createDie(stage, seat);
    dice.set(seat, found);
    return found;
  }

  /** @param {SeatId} seat */
  function placeOf(seat) {
    const found = places.get(seat) ?? el("span", { class: "voyage-die-place" });
    places.set(seat, found);
    return found;
  }

  return {
    cup,
    dieOf,
    placeOf,

    /** @param {Update<VoyageView>} latest */
    update({ game, you }) {
      const rolls = game.phase === "roll" ? game.rolls : null;
      for (const [seat, { element }] of dice) if (!rolls || !game.players[seat]) element.remove();
      if (!rolls) return;
      const here = game.playing.filter((seat) => you.seats.includes(seat));
      for (const seat of game.playing) {
        const home = here.length > 1 && here.includes(seat) ? placeOf(seat) : cup;
        const { element, update } = dieOf(seat);
        if (element.parentNode !== home) home.append(element);
        update(rolls[seat], you.actions[seat]?.includes("roll") ?? false);
      }
    },
  };
}

/**
 * @param {Stage} stage
 * @param {SeatId} seat
 */
function createDie(stage, seat) {
  const [cube, caption] = [el("span", {}, die(null)), el("bdi")];
  const element = button("voyage-roll primary", roll, cube, caption);
  element.style.setProperty("--hull", hullColour(seat));
  /** @type {number | null} */
  let face = null;

  function roll() {
    buzz("tap");
    stage.act({ kind: "roll" }, seat);
  }

  /** @type {(next: number | null, mayRoll: boolean) => void} */
  function show(next, mayRoll) {
    if (next !== face) cube.replaceChildren(die(next));
    face = next;
    const name = stage.nameOf(seat);
    element.disabled = !mayRoll;
    setText(caption, mayRoll ? text.dice.roll : name);
    element.setAttribute(
      "aria-label",
      mayRoll ? text.dice.rollFor(name) : text.dice.shows(name, face),
    );
  }

  return {
    element,

    /** @type {(next: number | null | undefined, mayRoll: boolean) => void} Undefined once it is beaten. */
    update(next, mayRoll) {
      element.classList.remove("highest");
      element.classList.toggle("beaten", next === undefined);
      show(next === undefined ? face : next, mayRoll);
    },

    /** @param {number} ms */
    tumble(ms) {
      show(null, false);
      animate(cube, TUMBLE, { duration: ms, easing: "ease-out" });
    },

    /** @param {number} number */
    land(number) {
      show(number, false);
      pop(cube);
    },

    win: () => element.classList.add("highest"),
  };
}
