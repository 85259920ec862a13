import { el, keyedList } from "../../dom.js";
import { boat } from "../../scene/boat.js";
import { text } from "../../text/words.js";

/** @import { Update, Stage } from "../../games.js" */
/** @import { SeatId } from "../../wire.js" */
/** @import { WordView } from "../view.js" */

/**
 * Which of this device's players holds it now. That follows the game, and a tap overrules it.
 * @param {Stage} stage
 * @param {() => void} onSwitch
 */
export function createSeats(stage, onSwitch) {
  /** @type {SeatId | undefined} */
  let chosen;
  /** @type {SeatId | undefined} */
  let wasAwaited;

  const element = el("div", { class: "words-seats", role: "group", "aria-label": text.playingAs });
  const showTabs = keyedList(
    element,
    (/** @type {SeatId} */ seat) => `${seat} ${stage.nameOf(seat)}`,
    createTab,
  );

  /** @param {SeatId} seat */
  function createTab(seat) {
    const onclick = () => {
      chosen = seat;
      onSwitch();
    };
    const tab = el(
      "button",
      { class: "quiet", onclick },
      boat(seat),
      el("span", {}, stage.nameOf(seat)),
    );
    return {
      element: tab,
      update: () => tab.setAttribute("aria-pressed", String(seat === chosen)),
    };
  }

  /** @param {Update<WordView>} update */
  function choose({ game, you }) {
    // With nobody on turn, all may be playing at once.
    const awaited = you.seats.find((seat) =>
      game.turn === null ? you.actions[seat]?.includes("solve") : game.awaited.includes(seat),
    );
    if (awaited !== wasAwaited) chosen = awaited ?? chosen;
    wasAwaited = awaited;
    chosen = you.seats.find((seat) => seat === chosen) ?? you.seats[0];

    // In a race, each has a bell of their own.
    element.hidden =
      you.seats.length < 2 || Boolean(game.race || game.results) || game.step === "reveal";
    showTabs(you.seats);
    return chosen;
  }

  return { element, choose };
}
