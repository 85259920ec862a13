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
  function choose({ game, room, you }) {
    const own = you.seats.filter((seat) => seat !== room.presenter);
    /** @param {string} kind */
    const offered = (kind) => own.find((seat) => you.actions[seat]?.includes(kind));
    // With nobody on turn, all may be playing at once.
    const awaited =
      game.turn === null
        ? (offered("call") ?? offered("solve"))
        : [game.turn, ...game.awaited].find((seat) => own.includes(seat));
    if (awaited !== wasAwaited) chosen = awaited ?? chosen;
    wasAwaited = awaited;
    chosen = own.find((seat) => seat === chosen) ?? own[0];

    // In a race, each has a bell of their own.
    element.hidden = own.length < 2 || Boolean(game.race || game.results) || game.step === "reveal";
    showTabs(own);
    return chosen;
  }

  return { element, choose };
}
