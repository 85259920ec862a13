import { button, el } from "../../dom.js";
import { text as shared } from "../../text/sea.js";
import { text } from "../../text/voyage.js";
import { token } from "../art/tokens.js";
import { entry, entryOn } from "./entry.js";

/** @import { Parts, Tally } from "../../sea/contract.js" */
/** @import { SeatId, VoyagePlayer, VoyageView } from "../../wire.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {{ state: keyof typeof text.states, count?: number }} State */

/**
 * A boat's items and whatever is in force on it, as pictures. A tap spells them out.
 * @param {SeatId} seat
 * @param {Parts<VoyageView>} parts
 * @param {Sheet} sheet
 * @returns {Tally<VoyageView>}
 */
export function createHoldings(seat, { stage, edgeOf }, sheet) {
  const marks = el("span", { class: "voyage-marks", "aria-hidden": "true" });
  const opener = button("voyage-about", () =>
    sheet.open(stage.nameOf(seat), edgeOf(seat), ...spellOut(game.players[seat], game)),
  );
  // Its label changes with every coin, and what it does stays the same.
  opener.dataset.means = String(seat);
  /** @type {VoyageView} */
  let game;

  return {
    element: el("span", { class: "voyage-holdings" }, marks, !stage.tv && opener),

    update(next) {
      game = next;
      const player = game.players[seat];
      const { coins, items, arrival } = player;
      const states = statesOf(player);
      const aboard = [
        text.coins(coins),
        ...(arrival === null ? [] : [shared.arrived(arrival)]),
        ...items.map((item) => text.things[item].name),
        ...states.map(({ state }) => text.states[state].name),
      ];
      opener.setAttribute("aria-label", text.help.about(stage.nameOf(seat), aboard));
      const pictures = [...items.map(token), ...states.map(drawState)];
      marks.replaceChildren(...(arrival === null ? pictures : [token("light")]));
    },
  };
}

/** @type {(player: VoyagePlayer) => State[]} */
function statesOf({ relief, missed_turns, fender, topsail, oysters, pots }) {
  /** @type {(State | false)[]} */
  const states = [
    relief && { state: "relief" },
    missed_turns > 0 && { state: "missed_turn", count: missed_turns },
    fender && { state: "fender" },
    topsail && { state: "topsail" },
    oysters && { state: "oyster_bed" },
    ...pots.map((count) => /** @type {State} */ ({ state: "lobster_pot", count })),
  ];
  return states.filter((state) => state !== false);
}

/** @param {State} state */
function drawState({ state, count }) {
  return el(
    "span",
    { class: "voyage-state" },
    token(state),
    Boolean(count) && el("i", {}, String(count)),
  );
}

/** @type {(player: VoyagePlayer, game: VoyageView) => HTMLElement[]} */
function spellOut(player, { amounts }) {
  const { coins, items, arrival, spaces_left, ledger } = player;
  /** @type {(sums: Record<string, number>, sign: number) => HTMLElement[]} */
  const accounts = (sums, sign) =>
    Object.entries(sums).map(([cause, sum]) =>
      el(
        "li",
        { class: sign > 0 ? "gain" : "loss" },
        `${text.causes[cause]} `,
        el("b", {}, text.signed(sum * sign)),
      ),
    );
  const whereabouts = arrival === null ? text.toGo(spaces_left) : shared.arrived(arrival);
  return [
    el("p", {}, `${text.coins(coins)}, ${whereabouts}`),
    ...statesOf(player).map(({ state, count = 0 }) =>
      entry(token(state), text.states[state].name, text.states[state].does(amounts, count)),
    ),
    el("h3", {}, text.help.locker(items.length, amounts.locker)),
    ...items.map((item) => entryOn(item, amounts)),
    el("h3", {}, text.help.accounts),
    el(
      "ul",
      { class: "voyage-accounts" },
      ...accounts(ledger.earned, 1),
      ...accounts(ledger.lost, -1),
    ),
  ];
}
