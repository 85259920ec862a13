import { el, keyedList } from "../dom.js";
import { boat } from "../scene/boat.js";
import { text } from "../text/quaylight.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { QuaylightView, SeatId } from "../wire.js" */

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

  const element = el("div", { class: "quay-seats", role: "group", "aria-label": text.playingAs });
  const showTabs = keyedList(element, (/** @type {SeatId} */ seat) => seat, createTab);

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

  /** @param {Update<QuaylightView>} moment */
  function choose({ game, you }) {
    const awaited = you.seats.find((seat) =>
      game.step === "picking" ? you.actions[seat]?.length : seat === game.turn,
    );
    if (awaited !== wasAwaited) chosen = awaited ?? chosen;
    wasAwaited = awaited;
    chosen = you.seats.find((seat) => seat === chosen) ?? you.seats[0];

    const hasChoice = ["voting", "round", "regatta", "lighthouse"].includes(game.phase);
    element.hidden = you.seats.length < 2 || !hasChoice || game.step === "reveal";
    showTabs(you.seats);
    return chosen;
  }

  return { element, choose };
}
