import { el, setText } from "../../dom.js";
import { boat } from "../../scene/boat.js";
import { text } from "../../text/quaylight.js";
import { names } from "../../text/words.js";

/** @import { Stage } from "../../games.js" */
/** @import { QuaylightBeatLetter } from "../../wire.js" */
/** @import { Shown } from "../game.js" */

/**
 * The regatta's course of beats, and what the last one lit and paid.
 * @param {Stage} stage
 */
export function createBeat(stage) {
  /** @type {number | undefined} */
  let showing;
  const course = el("div", { class: "quay-course", "aria-hidden": "true" });
  const title = el("h3");
  const letters = el("ul");
  const note = el("p");
  const element = el(
    "div",
    { class: "quay-beat words-panel essential card" },
    course,
    title,
    letters,
    note,
  );

  /** @param {QuaylightBeatLetter} result */
  function createRow({ letter, lanterns, pickers, pearls_each: pearls }) {
    return el(
      "li",
      {},
      el("b", { class: lanterns > 0 ? "words-bead" : "words-bead dark" }, letter),
      el("small", {}, text.beat.lit(lanterns)),
      el("span", { class: "words-hull" }, ...pickers.slice(0, 3).map((seat) => boat(seat))),
      el("bdi", {}, names(pickers, stage.nameOf, 1)),
      pearls > 0 && el("strong", {}, text.gain(pearls)),
    );
  }

  /** @param {Shown} shown */
  function update({ game }) {
    const { regatta } = game;
    element.hidden = !regatta || game.step === "reveal";
    if (!regatta || regatta.beat === showing) return;
    showing = regatta.beat;
    const last = regatta.last_beat;
    course.replaceChildren(
      ...Array.from({ length: regatta.beats }, (_, index) =>
        el("i", { class: index < regatta.beat && "rounded" }),
      ),
    );
    setText(title, last ? text.beat.last(last.beat) : text.beat.first);
    letters.replaceChildren(...(last?.letters.map(createRow) ?? []));
    setText(note, last ? text.beat.note(last, stage.nameOf) : text.beat.rules(regatta.multiplier));
  }

  return { element, update };
}
