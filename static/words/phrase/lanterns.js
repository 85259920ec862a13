import { el, setText, svg } from "../../dom.js";
import { chime } from "../../scene/sound.js";
import { text } from "../../text/words.js";
import { onResize } from "../frame/resize.js";
import { fold } from "./alphabet.js";
import { rig } from "./rigging.js";
import { layOver, layOverDark, spotsOf, wordsOf } from "./spots.js";

/** @import { Stage } from "../../games.js" */
/** @import { Shown } from "../view.js" */
/** @import { Spot } from "./spots.js" */

const BETWEEN_LANTERNS_MS = 320;
/** In pixels. A smaller lantern is drawn tall, to hold a larger letter. */
const SMALLEST_ROUND = 17;
export const WHOLE_PHRASE_MS = 1300;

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
  /** @type {Shown} */
  let latest;

  const ropes = svg("path");
  const backings = svg("path", { class: "words-backing" });
  const hung = el("div", { class: "words-hung" });
  const reading = el("p", { class: "visually-hidden" });
  // A race lights too often for the log, so its lanterns are called out from here.
  const callOut = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const cover = el("p", { class: "words-cover" }, text.covered);
  const element = el(
    "section",
    { class: "words-ropes", "aria-label": text.phrase },
    el("span", { class: "words-mast" }),
    el("span", { class: "words-mast far" }),
    svg("svg", { "aria-hidden": "true" }, backings, ropes),
    reading,
    callOut,
    hung,
    cover,
  );
  onResize(element, signal, layOut);

  function layOut() {
    const last = spots.at(-1);
    if (!last) {
      for (const path of [ropes, backings]) path.removeAttribute("d");
      return;
    }
    element.style.setProperty("--ropes", String(last.rope + 1));
    element.style.setProperty("--places", String(Math.max(...spots.map(({ place }) => place + 1))));
    const { size, path, backing, hooks } = rig(
      spots,
      last.rope + 1,
      element.clientWidth,
      element.clientHeight,
    );
    element.style.setProperty("--lantern-size", `${size}px`);
    hung.classList.toggle("slender", size < SMALLEST_ROUND);
    ropes.setAttribute("d", path);
    backings.setAttribute("d", backing);
    hooks.forEach(({ x, y }, index) => {
      Object.assign(lanterns[index].element.style, { left: `${x}px`, top: `${y}px` });
    });
  }

  /** @param {Shown} shown */
  function update(shown) {
    latest = shown;
    const { game, began, ended, live } = shown;
    const before = spots;
    spots = spotsOf(game.ropes);
    hung.lang = game.alphabet.language;
    cover.hidden = !(shown.room.paused && spots.length === 0);

    setText(reading, text.reading(wordsOf(spots)));

    const newShape = spots.map(({ rope, place, mark }) => [rope, place, mark]).join();
    const rehung = newShape !== shape || began;
    if (rehung) {
      shape = newShape;
      lanterns = spots.map(createLantern);
      hung.replaceChildren(...lanterns.map((lantern) => lantern.element));
      layOut();
    }

    const lighting = rehung ? [] : spots.filter(({ dark }, index) => before[index].dark && !dark);
    // A reveal runs along the whole rope, so that the solve's wave keeps step with it.
    const along = ended ? spots : lighting;
    const gap = stage.realMs(gapBetween(along.length));
    const named = lighting.map((spot) => `${spot.character}: ${placeOf(spot)}.`);
    if (!game.race || named.length > 0) setText(callOut, game.race ? named.join(" ") : "");
    spots.forEach((spot, index) => {
      const order = along.indexOf(spot);
      if (live && lighting.includes(spot)) {
        lanterns[index].kindle(order * gap);
        const step = game.race ? Math.floor(spot.place / 2) : order % 10;
        setTimeout(() => signal.aborted || chime(step), order * gap);
      }
      lanterns[index].update(spot);
    });
  }

  /**
   * Shows a half-typed answer faintly on the dark lanterns, and marks the lit ones that disagree.
   * @param {string} typed
   * @param {boolean} darkOnly The player may leave out the lit letters.
   */
  function pencilIn(typed, darkOnly) {
    const { alphabet } = latest.game;
    (darkOnly ? layOverDark : layOver)(spots, typed, alphabet).forEach((letter, index) => {
      const { dark, character } = spots[index];
      const clash = !dark && !fold(character, alphabet).startsWith(letter);
      lanterns[index].pencilIn(dark ? letter : "", clash);
    });
  }

  /** Each lantern in turn leaps and throws sparks. */
  function cheer() {
    const gap = stage.realMs(gapBetween(lanterns.length));
    lanterns.forEach(({ element }, index) => {
      element.style.setProperty("--cheer-delay", `${index * gap}ms`);
      element.classList.add("cheered");
    });
  }

  /** Everything that hangs, in reading order. */
  function all() {
    return spots.map((spot, index) => ({ spot, element: lanterns[index].element }));
  }

  /**
   * The lanterns that show a letter, for tokens to fly from.
   * @param {string} letter
   */
  function showing(letter) {
    return all()
      .filter(({ spot }) => !spot.mark && fold(spot.character, latest.game.alphabet) === letter)
      .map((lantern) => lantern.element);
  }

  return { element, update, pencilIn, cheer, all, showing };
}

/**
 * @param {Spot} spot
 * @param {number} index
 */
function createLantern(spot, index) {
  const face = el("span", { class: "words-face", "aria-hidden": "true" });
  const pencil = el("span", { class: "words-paper", "aria-hidden": "true" });
  const element = el(
    "span",
    { class: spot.mark ? "words-lantern mark" : "words-lantern", "--index": index },
    pencil,
    face,
  );

  return {
    element,
    /** @param {Spot} spot */
    update({ dark, character }) {
      element.classList.toggle("lit", !dark);
      setText(face, dark ? "" : character);
    },
    /** @param {number} delay */
    kindle(delay) {
      element.style.setProperty("--delay", `${delay}ms`);
      element.classList.add("kindled");
    },
    /**
     * @param {string} letter
     * @param {boolean} clash
     */
    pencilIn(letter, clash) {
      setText(pencil, letter);
      element.classList.toggle("clash", clash);
    },
  };
}

/** @param {Spot} spot */
export function placeOf({ word, inWord }) {
  return text.lantern(word + 1, inWord + 1);
}

/**
 * The milliseconds from one lantern to the next, when `count` light together.
 * @param {number} count
 */
export function gapBetween(count) {
  return Math.min(BETWEEN_LANTERNS_MS, WHOLE_PHRASE_MS / count);
}
