import { el, setText } from "../../dom.js";
import { text } from "../../text/quaylight.js";
import { names } from "../../text/words.js";
import { onePerSide } from "../../words/sides.js";

/** @import { QuaylightBeatLetter } from "../../wire.js" */
/** @import { Shown } from "../game.js" */

/** The regatta's course of beats, and what the last one lit and paid. */
export function createBeat() {
  let showing = "";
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

  /** @type {(result: QuaylightBeatLetter, shown: Shown) => HTMLElement} */
  function createRow({ letter, lanterns, pickers: seats, pearls_each: pearls }, { game, sides }) {
    const pickers = onePerSide(game, seats);
    return el(
      "li",
      {},
      el("b", { class: lanterns > 0 ? "words-bead" : "words-bead dark" }, letter),
      el("small", {}, text.beat.lit(lanterns)),
      el("span", { class: "words-hull" }, ...pickers.slice(0, 3).map(sides.avatar)),
      el(
        "bdi",
        {},
        sides.areTeams && pickers.length > 1
          ? text.beat.teams(pickers.length)
          : names(pickers, sides.name, 1),
      ),
      pearls > 0 && el("strong", {}, text.gain(pearls)),
    );
  }

  /** @param {Shown} shown */
  function update(shown) {
    const { game, sides } = shown;
    const { regatta } = game;
    element.hidden = !regatta || game.step === "reveal";
    if (!regatta || showing === `${game.puzzle} ${regatta.beat}`) return;
    showing = `${game.puzzle} ${regatta.beat}`;
    const last = regatta.last_beat;
    course.replaceChildren(
      ...Array.from({ length: regatta.beats }, (_, index) =>
        el("i", { class: index < regatta.beat && "rounded" }),
      ),
    );
    setText(title, last ? text.beat.last(last.beat) : text.beat.first);
    letters.replaceChildren(...(last?.letters.map((result) => createRow(result, shown)) ?? []));
    setText(note, last ? text.beat.note(last, sides.name) : text.beat.rules(regatta.multiplier));
  }

  return { element, update };
}
