import { el, setText } from "../../dom.js";
import { icon } from "../../scene/icons.js";
import { text as common, names } from "../../text/words.js";
import { text } from "../../text/words-record.js";
import { isSideAmong, onePerSide } from "../sides.js";

/** @import { Stage } from "../../games.js" */
/** @import { WordGame } from "../contract.js" */
/** @import { Shown, WordView } from "../view.js" */

/** @typedef {WordView["record"][number]} Entry */

const TV_ENTRY_MS = 5000;
/** Any more who were paid are folded away. */
const MOST_PAID = 4;

/**
 * Each puzzle of the game, who solved it and what it paid. A TV shows one at a time, and gives
 * Marram's line a turn before the first.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {WordGame} wordGame
 */
export function createRecord(stage, signal, { scoring, words }) {
  let drawn = "";
  /** From 1, and 0 is Marram's turn. */
  let showing = 0;
  const title = el("h3", {}, text.title);
  const list = el("ol");
  const element = el(
    "section",
    { class: "words-record card", "aria-label": text.title },
    title,
    list,
  );

  if (stage.tv && !signal.aborted) {
    const timer = setInterval(() => turnTo(showing + 1), TV_ENTRY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    const entries = [...list.children];
    showing = wanted % (entries.length + 1);
    for (const entry of entries) entry.toggleAttribute("hidden", entry !== entries[showing - 1]);
    element.closest(".words")?.classList.toggle("recounting", showing > 0);
    setText(title, showing > 0 ? text.oneOf(showing, entries.length) : text.title);
  }

  /** @type {(entry: Entry, shown: Shown) => HTMLElement} */
  function drawEntry(entry, shown) {
    const solvers = onePerSide(shown.game, entry.solvers);
    return el(
      "li",
      {},
      el("small", {}, text.about(words.parts[entry.part], entry.category)),
      el("b", { lang: entry.language }, entry.answer),
      el(
        "p",
        { class: solvers.length > 0 && "solved" },
        text.solvedBy(names(solvers, shown.sides.inSentence, stage.tv ? 2 : 3)),
      ),
      ...drawPay(entry, shown),
    );
  }

  /** The best paid come first. @type {(entry: Entry, shown: Shown) => (HTMLElement | false)[]} */
  function drawPay({ paid, solvers }, { game, sides }) {
    const chips = onePerSide(game, Object.keys(paid).map(Number))
      .filter((seat) => paid[seat] !== 0)
      .sort((one, other) => paid[other] - paid[one])
      .map((seat) =>
        el(
          "span",
          { class: "chip" },
          sides.avatar(seat),
          el("bdi", {}, sides.name(seat)),
          el("strong", {}, common.change(paid[seat], scoring.format)),
          isSideAmong(game, seat, solvers) && icon("check"),
        ),
      );
    const rest = chips.splice(stage.tv ? 1 : MOST_PAID);
    const more = text.more(rest.length);
    return [
      el("div", {}, ...chips),
      rest.length > 0 &&
        (stage.tv
          ? el("span", {}, more)
          : el("details", {}, el("summary", {}, more), el("div", {}, ...rest))),
    ];
  }

  /** @param {Shown} shown */
  function update(shown) {
    const { record, playing } = shown.game;
    element.hidden = record.length === 0;
    const key = JSON.stringify([record.length, playing.map(stage.nameOf)]);
    if (key === drawn) return;
    drawn = key;
    list.replaceChildren(...record.map((entry) => drawEntry(entry, shown)));
    if (stage.tv) turnTo(showing);
  }

  return { element, update };
}
