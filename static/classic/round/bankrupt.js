import { el, svg } from "../../dom.js";
import { bollard } from "../../scene/cast.js";
import { icon } from "../../scene/icons.js";
import { drawing } from "../../scene/paper.js";
import { buzz } from "../../scene/sound.js";
import { text } from "../../text/classic.js";
import { sounds } from "../sounds.js";

/** @import { SeatId } from "../../wire.js" */
/** @import { Kit } from "../../words/contract.js" */
/** @import { Shown } from "../game.js" */

const SCENE_MS = 3200;
/** The coins leave once Bollard has come to a stop. */
const ARRIVAL_MS = 500;
/** Where each coin of the heap lies, on top of the teapot. */
const HEAP = [
  [30, 32],
  [50, 28],
  [70, 30],
  [39, 14],
  [61, 13],
  [50, 0],
];

/**
 * Bollard crosses the screen and carries the round money off. Taps go through him.
 * @param {Kit} kit
 */
export function createBankrupt({ stage, signal, cues }) {
  // Screen readers hear it from the log.
  const element = el("div", { class: "classic-bankrupt essential", "aria-hidden": "true" });
  /** @type {number[]} */
  let timers = [];
  signal.addEventListener("abort", clear);

  function clear() {
    for (const timer of timers) clearTimeout(timer);
    element.replaceChildren();
    element.closest(".classic")?.classList.remove("raided");
  }

  /** @type {(loss: { seat: SeatId, dollars: number }, shown: Shown) => void} */
  function play({ seat, dollars }, { sides }) {
    clear();
    const thief = drawThief(dollars > 0);
    const placard = el(
      "p",
      {},
      el("b", {}, text.spokes.bankrupt),
      el("span", {}, text.bankrupt.loss(sides, seat, dollars)),
    );
    element.append(el("div", { "--time": `${stage.realMs(SCENE_MS)}ms` }, placard, thief));
    element.closest(".classic")?.classList.add("raided");
    sounds.bankrupt();
    if (cues.isOwn(seat)) buzz("miss");
    cues.float(cues.atRiskOf(seat), -dollars);
    timers = [
      setTimeout(() => cues.send(cues.atRiskOf(seat), thief, dollars), stage.realMs(ARRIVAL_MS)),
      setTimeout(clear, stage.realMs(SCENE_MS)),
    ];
  }

  /** He makes way for the next spin, and for an answer. @param {Shown} shown */
  function update({ events, spinning, began, ended }) {
    if (spinning || began || ended || events.some(({ kind }) => kind === "spun")) clear();
  }

  return { element, update, play };
}

/** @param {boolean} laden */
export function drawThief(laden) {
  const coins = HEAP.map(([x, y]) =>
    svg("g", { transform: `translate(${x} ${y})` }, ...icon("coin").children),
  );
  return drawing(
    "classic-thief thief",
    "0 0 140 150",
    laden && svg("g", { class: "classic-loot" }, ...coins),
    svg("g", { transform: "translate(0 30)" }, ...bollard().children),
  );
}
