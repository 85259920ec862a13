import { el, setText } from "../dom.js";
import { boat } from "../scene/boat.js";
import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { QuaylightOutcome, SeatId } from "../wire.js" */
/** @import { Shown } from "./game.js" */

const MOST_ROWS = 4;

/**
 * Who was paid what for a finished puzzle.
 * @param {Stage} stage
 */
export function createPayout(stage) {
  let showing = "";
  const title = el("h3");
  const rows = el("ul");
  const more = el("p");
  const element = el("div", { class: "quay-payout card paper" }, title, rows, more);

  /** @param {Shown} shown */
  function update({ game, you }) {
    const { reveal } = game;
    element.hidden = !reveal;
    if (JSON.stringify(reveal) === showing) return;
    showing = JSON.stringify(reveal);
    if (!reveal) return;

    const accounts = accountsOf(reveal);
    const own = accounts.filter(({ seat }) => you.seats.includes(seat));
    const listed = [...new Set([...own, ...accounts])].slice(0, MOST_ROWS);
    const ownWin = you.seats.length === 1 && reveal.solvers.join() === you.seats.join();
    setText(title, ownWin ? text.payout.ownTitle : text.payout.title(reveal.solvers, stage.nameOf));
    rows.replaceChildren(
      ...accounts
        .filter((account) => listed.includes(account))
        .map(({ seat, pearls, reasons }, index) =>
          el(
            "li",
            { "--index": index },
            el("span", { class: "quay-hull" }, boat(seat)),
            el("bdi", {}, stage.nameOf(seat)),
            el("small", {}, reasons.join(" · ")),
            el("strong", {}, text.gain(pearls)),
          ),
        ),
    );
    const unlisted = accounts.filter((account) => account.pearls > 0 && !listed.includes(account));
    more.hidden = accounts.length > 0 && unlisted.length === 0;
    setText(more, unlisted.length > 0 ? text.payout.more(unlisted.length) : text.payout.nothing);
  }

  return { element, update };
}

/**
 * One line for each player who was paid or had a bottle, richest first.
 * @param {QuaylightOutcome} outcome
 * @returns {{ seat: SeatId, pearls: number, reasons: string[] }[]}
 */
export function accountsOf({ payments, bottles }) {
  const seats = new Set([...payments, ...bottles].map(({ seat }) => seat));
  return [...seats]
    .map((seat) => {
      const own = payments.filter((payment) => payment.seat === seat);
      const reasons = own.map(({ deed, pearls }) =>
        text.payout.reason(deed, own.length > 1 ? pearls : null),
      );
      const bottle = bottles.find((each) => each.seat === seat);
      if (bottle && !own.some(({ deed }) => deed === "bottle"))
        reasons.push(text.payout.unpaidBottle(bottle.right));
      return { seat, pearls: own.reduce((sum, { pearls }) => sum + pearls, 0), reasons };
    })
    .sort((one, other) => other.pearls - one.pearls);
}
