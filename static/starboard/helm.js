import { el, setText } from "../dom.js";
import { createSteadyButton } from "../luck/control.js";
import { avatarOf } from "../scene/boat.js";
import { animate } from "../scene/motion.js";
import { buzz } from "../scene/sound.js";
import { text } from "../text/starboard.js";
import { SIDES } from "./outcomes.js";
import { drawBell, drawBuoy } from "./pictures.js";

/** @import { Stage, Update } from "../games.js" */
/** @import { SeatId, StarboardAction, StarboardSide, StarboardView } from "../wire.js" */

/** With more calls than this, only the figure grows. */
const MOST_BUOYS = 4;
const CAPERS = {
  jump: ["none", "translateY(-70%) rotate(-12deg)", "none", "translateY(-30%)", "none"],
  capsize: ["none", "rotate(190deg)", "rotate(172deg)", "rotate(180deg)", "rotate(360deg)"],
};

/**
 * The boat on turn, between its port calls and its starboard calls. They are buttons on the device
 * whose turn it is.
 * @param {Stage} stage
 * @param {() => void} onPress
 */
export function createHelm(stage, onPress) {
  /** @type {SeatId | undefined} */
  let turn;
  const [port, starboard] = SIDES.map((side) =>
    createSide(side, () => act({ kind: "call", side })),
  );
  const sides = { port, starboard };
  const spinPrize = () => act({ kind: "spin_prize" });
  const prize = createSteadyButton("starboard-spin primary", spinPrize, drawBell(), text.spinPrize);
  const boat = el("div", { class: "starboard-boat" });
  const parts = [port.element, boat, starboard.element, prize.element];
  const element = el("div", { class: "starboard-helm" }, ...parts);

  /** @param {StarboardAction} action */
  function act(action) {
    buzz("tap");
    onPress();
    stage.act(action, turn);
  }

  /** @param {StarboardAction[]} moves */
  function offer(moves) {
    const calls = moves.flatMap((move) => (move.kind === "call" ? move.side : []));
    for (const side of SIDES) sides[side].button.enable(calls.includes(side));
    prize.enable(moves.some(({ kind }) => kind === "spin_prize"));
  }

  /** A keyboard must not be left on a button that has gone. */
  function takeFocus() {
    const { activeElement: focused, body } = document;
    if (focused !== body && !(element.contains(focused) && focused?.closest("[hidden]"))) return;
    const buttons = [port.button.element, starboard.button.element, prize.element];
    buttons.find((button) => button.getAttribute("aria-disabled") === "false")?.focus();
  }

  return {
    element,
    sides,

    /** While a result is held back, nobody may act on what they have not seen. */
    hold: () => offer([]),

    /** The boat heels towards the side that it has called. @param {StarboardSide} side */
    heel: (side) => element.setAttribute("data-called", side),

    /** @type {(caper: keyof typeof CAPERS, ms: number) => unknown} */
    caper: (caper, ms) => animate(boat, CAPERS[caper], { duration: ms }),

    /** @param {Update<StarboardView>} latest */
    update({ game, room, you }) {
      if (game.turn === null) return;
      if (game.turn !== turn) boat.replaceChildren(avatarOf(game.turn, room));
      turn = game.turn;
      const mine = you.seats.includes(turn);
      const spinsForPrize = mine && game.phase === "prize";
      element.removeAttribute("data-called");
      element.dataset.for = String(turn);
      for (const part of parts) part.hidden = (part === prize.element) !== spinsForPrize;
      for (const side of SIDES) {
        sides[side].handTo(mine);
        sides[side].count(game.players[turn][side]);
      }
      offer(mine ? game.moves : []);
      takeFocus();
    },
  };
}

/**
 * @param {StarboardSide} side
 * @param {() => void} press
 */
function createSide(side, press) {
  const buoys = el("span", { class: "starboard-buoys" });
  const left = el("small");
  const face = [el("b", {}, `${text.sides[side]} `), buoys, left];
  const button = createSteadyButton("", press);
  const plaque = el("p");
  const element = el("div", { class: `starboard-side ${side}` }, button.element, plaque);
  button.element.dataset.means = side;

  return {
    element,
    button,

    /** @param {boolean} mine */
    handTo(mine) {
      const holder = mine ? button.element : plaque;
      [button.element.hidden, plaque.hidden] = [!mine, mine];
      if (!holder.contains(buoys)) holder.append(...face);
    },

    /** @param {number} calls */
    count(calls) {
      const shown = Math.min(calls, MOST_BUOYS);
      while (buoys.children.length > shown) buoys.lastChild?.remove();
      while (buoys.children.length < shown) buoys.append(drawBuoy(side));
      setText(left, text.callsLeft(calls));
    },
  };
}
