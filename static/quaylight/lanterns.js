import { el, setText, svg } from "../dom.js";
import { chime } from "../scene/sound.js";
import { text } from "../text/quaylight.js";
import { layOver, plain, spotsOf, wordsOf } from "./phrase.js";
import { onResize } from "./resize.js";
import { rig } from "./rigging.js";

/** @import { Stage } from "../games.js" */
/** @import { Shown } from "./game.js" */
/** @import { Spot } from "./phrase.js" */

const BETWEEN_LANTERNS_MS = 320;
const WHOLE_PHRASE_MS = 1300;
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * The phrase: paper lanterns on ropes between two masts.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function createLanterns(stage, signal) {
  /** @type {Spot[]} */
  let spots = [];
  /** @type {ReturnType<typeof createLantern>[]} */
  let lanterns = [];
  let shape = "";
  /** Which spot the spyglass points at. */
  let aimed = 0;
  /** @type {Shown | undefined} */
  let latest;

  const ropes = svg("path");
  const hung = el("div", { class: "quay-hung", onkeydown: moveAlong, onfocusin: followFocus });
  const reading = el("p", { class: "visually-hidden" });
  // A lookout lights too often for the log, so its lanterns are called out from here.
  const callOut = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const cover = el("p", { class: "quay-cover" }, text.covered);
  const element = el(
    "section",
    { class: "quay-ropes", "aria-label": text.phrase },
    el("span", { class: "quay-mast" }),
    el("span", { class: "quay-mast far" }),
    svg("svg", { "aria-hidden": "true" }, ropes),
    reading,
    callOut,
    hung,
    cover,
  );
  onResize(element, signal, layOut);

  function layOut() {
    const last = spots.at(-1);
    if (!last) return ropes.removeAttribute("d");
    element.style.setProperty("--ropes", String(last.rope + 1));
    element.style.setProperty("--places", String(Math.max(...spots.map(({ place }) => place + 1))));
    const { size, path, hooks } = rig(
      spots,
      last.rope + 1,
      element.clientWidth,
      element.clientHeight,
    );
    element.style.setProperty("--lantern-size", `${size}px`);
    ropes.setAttribute("d", path);
    hooks.forEach(({ x, y }, index) => {
      Object.assign(lanterns[index].element.style, { left: `${x}px`, top: `${y}px` });
    });
  }

  /** @param {KeyboardEvent} event */
  function moveAlong(event) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    aim(step);
    lanterns[aimed]?.choice.focus();
  }

  /** @param {number} step */
  function aimAloud(step) {
    aim(step);
    setText(callOut, nameOf(spots[aimed]));
  }

  /** @param {FocusEvent} event */
  function followFocus({ target }) {
    aimed = lanterns.findIndex(({ choice }) => choice === target);
    aim(0);
  }

  /** @param {number} step How many dark lanterns along to move the spyglass. */
  function aim(step) {
    const dark = spots.flatMap((spot, index) => (spot.dark ? [index] : []));
    aimed = dark.at((Math.max(0, dark.indexOf(aimed)) + step) % dark.length) ?? 0;
    lanterns.forEach(({ choice }, index) => {
      choice.toggleAttribute("data-lead", index === aimed);
    });
  }

  /** @param {Spot} spot */
  function spy({ rope, place }) {
    stage.act({ kind: "spy", rope, place }, latest?.seat);
  }

  /** @param {Shown} shown */
  function update(shown) {
    latest = shown;
    const { game, events, may } = shown;
    const before = spots;
    spots = spotsOf(game.ropes);
    cover.hidden = !(shown.room.paused && spots.length === 0);

    setText(reading, text.reading(wordsOf(spots)));

    const newShape = spots.map(({ rope, place, mark }) => [rope, place, mark]).join();
    const rehung = newShape !== shape || events.some(({ kind }) => kind === "hung");
    if (rehung) {
      shape = newShape;
      lanterns = spots.map((spot, index) => createLantern(spot, index, spy));
      hung.replaceChildren(...lanterns.map((lantern) => lantern.element));
      layOut();
    }

    const lighting = rehung ? [] : spots.filter(({ dark }, index) => before[index].dark && !dark);
    const gap = stage.realMs(gapBetween(lighting.length));
    const named = lighting.map((spot) => `${spot.character}: ${nameOf(spot)}.`);
    if (!game.lookout || named.length > 0) setText(callOut, game.lookout ? named.join(" ") : "");
    spots.forEach((spot, index) => {
      const order = lighting.indexOf(spot);
      if (order >= 0) {
        lanterns[index].kindle(order * gap);
        const step = game.lookout ? Math.floor(spot.place / 2) : order % 10;
        setTimeout(() => signal.aborted || chime(step), order * gap);
      }
      lanterns[index].update(spot, may("spy"));
    });
    if (may("spy")) aim(0);
    else aimed = 0;
  }

  /**
   * Shows a half-typed answer faintly on the dark lanterns, and marks the lit ones that disagree.
   * @param {string} typed
   */
  function pencilIn(typed) {
    layOver(spots, typed).forEach((letter, index) => {
      lanterns[index].pencilIn(spots[index], letter);
    });
  }

  /**
   * The lanterns that show a letter, for pearls to fly from.
   * @param {string} letter
   */
  function showing(letter) {
    return lanterns
      .filter((_, index) => plain(spots[index].character) === letter)
      .map((lantern) => lantern.element);
  }

  return { element, update, pencilIn, showing, aim: aimAloud, spyAimed: () => spy(spots[aimed]) };
}

/**
 * @param {Spot} spot
 * @param {number} index
 * @param {(spot: Spot) => void} onPick
 */
function createLantern(spot, index, onPick) {
  const face = el("span", { class: "quay-face", "aria-hidden": "true" });
  const pencil = el("span", { class: "quay-paper", "aria-hidden": "true" });
  const choice = el("button", {
    "aria-label": nameOf(spot),
    onclick: () => onPick(spot),
  });
  const element = el(
    "span",
    { class: spot.mark ? "quay-lantern mark" : "quay-lantern", "--index": index },
    pencil,
    face,
    choice,
  );

  return {
    element,
    choice,
    /**
     * @param {Spot} spot
     * @param {boolean} spying
     */
    update({ dark, character }, spying) {
      element.classList.toggle("lit", !dark);
      setText(face, dark ? "" : character);
      choice.hidden = !(spying && dark);
    },
    /** @param {number} delay */
    kindle(delay) {
      element.style.setProperty("--delay", `${delay}ms`);
      element.classList.add("kindled");
    },
    /**
     * @param {Spot} spot
     * @param {string} letter
     */
    pencilIn({ dark, character }, letter) {
      setText(pencil, dark ? letter : "");
      element.classList.toggle("clash", !dark && letter !== "" && letter !== plain(character));
    },
  };
}

/** @param {Spot} spot */
function nameOf({ word, inWord }) {
  return text.lantern(word + 1, inWord + 1);
}

/**
 * The milliseconds from one lantern to the next, when `count` light together.
 * @param {number} count
 */
export function gapBetween(count) {
  return Math.min(BETWEEN_LANTERNS_MS, WHOLE_PHRASE_MS / count);
}
