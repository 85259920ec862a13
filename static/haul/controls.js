import { el, setText } from "../dom.js";
import { createSteadyButton } from "../luck/control.js";
import { icon } from "../scene/icons.js";
import { buzz } from "../scene/sound.js";
import { text } from "../text/haul.js";
import { createMending } from "./mending.js";

/** @import { Update, Stage } from "../games.js" */
/** @import { HaulAction, HaulView, SeatId } from "../wire.js" */

/**
 * The buttons of whichever of this device's seats is at sea, or else how long the wait is.
 * @param {Stage} stage
 */
export function createControls(stage) {
  /** @type {Update<HaulView> | undefined} */
  let shown;
  const mending = createMending((spoke) => act({ kind: "mend", spoke }));
  const mend = createControl(
    "haul-mend",
    text.mend,
    () => shown && mending.open(shown.game, element),
  );
  const home = createControl("haul-home", text.headHome, () => act({ kind: "head_home" }));
  const cast = createControl("haul-cast primary", text.cast, () => act({ kind: "cast" }));
  mend.element.prepend(icon("mend"));
  const buttons = el(
    "div",
    { class: "haul-buttons", hidden: true },
    mend.element,
    home.element,
    cast.element,
  );
  const waiting = el("p", { class: "haul-waiting" });
  const element = el("div", { class: "haul-controls" }, buttons, waiting);

  /** @param {HaulAction} action */
  function act(action) {
    buzz("tap");
    stage.act(action, shown?.game.turn ?? undefined);
  }

  /** @param {readonly string[]} actions */
  function offer(actions) {
    cast.enable(actions.includes("cast"));
    home.enable(actions.includes("head_home"));
    mend.enable(actions.includes("mend"));
    if (!actions.includes("mend")) mending.close();
  }

  return {
    element,

    /** While a result is held back, nobody may act on what they have not seen. */
    hold: () => offer([]),

    /** @param {Update<HaulView>} latest */
    update(latest) {
      shown = latest;
      const { game, you } = latest;
      const seats = you.seats.filter((seat) => game.playing.includes(seat));
      const seat = seats.find((seat) => seat === game.turn);
      const arriving = buttons.hidden && seat !== undefined;
      element.hidden = seats.length === 0;
      buttons.hidden = seat === undefined;
      waiting.hidden = seat !== undefined;
      offer(seat === undefined ? [] : (you.actions[seat] ?? []));
      if (seat === undefined) return setText(waiting, describeWait(game, seats));

      buttons.dataset.for = String(seat);
      setText(cast.note, text.castRisks(game.net));
      setText(home.note, text.homeKeeps(game.net));
      setText(mend.note, text.mendCount(game.players[seat].mends));
      if (arriving && document.activeElement === document.body) cast.element.focus();
    },
  };
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} press
 */
function createControl(name, label, press) {
  const note = el("small");
  return { ...createSteadyButton(name, press, el("span", {}, `${label} `), note), note };
}

/** @type {(game: HaulView, mine: SeatId[]) => string} */
function describeWait({ still_to_sail: line, playing, trip, trips, leader_first }, mine) {
  /** @param {SeatId} seat */
  const isMine = (seat) => mine.includes(seat);
  if (line.some(isMine)) return text.waiting(line.findIndex(isMine));
  if (trip === trips) return text.allTripsMade;
  if (leader_first && trip + 1 === trips) return text.orderUnsettled;
  return text.waiting(line.length + playing.findIndex(isMine));
}
