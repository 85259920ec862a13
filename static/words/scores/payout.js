import { el, setText } from "../../dom.js";
import { text } from "../../text/words.js";
import { isSideAmong } from "../sides.js";

/** @import { Scoring } from "../contract.js" */
/** @import { Shown } from "../view.js" */

const MOST_ROWS = 4;

/**
 * Who was paid what for a finished puzzle.
 * @param {Scoring<any>} scoring
 */
export function createPayout(scoring) {
  let showing = "";
  const rows = el("ul");
  const more = el("p");
  const element = el("div", { class: "words-payout words-panel card paper" }, rows, more);

  /** @param {Shown} shown */
  function update({ game, you, sides }) {
    const outcome = scoring.outcome(game);
    element.hidden = !outcome;
    if (JSON.stringify(outcome) === showing) return;
    showing = JSON.stringify(outcome);
    if (!outcome) return;

    const { accounts } = outcome;
    const own = accounts.filter(({ seat }) => isSideAmong(game, seat, you.seats));
    const listed = [...new Set([...own, ...accounts])].slice(0, MOST_ROWS);
    rows.replaceChildren(
      ...accounts
        .filter((account) => listed.includes(account))
        .map(({ seat, amount, reasons }, index) =>
          el(
            "li",
            { "--index": index },
            el("span", { class: "words-hull" }, sides.avatar(seat)),
            el("bdi", {}, sides.name(seat)),
            el("small", {}, reasons.join(" · ")),
            el("strong", { class: amount < 0 && "lost" }, text.change(amount, scoring.format)),
          ),
        ),
    );
    const unlisted = accounts.filter((account) => account.amount > 0 && !listed.includes(account));
    more.hidden = accounts.length > 0 && unlisted.length === 0;
    setText(more, unlisted.length > 0 ? text.payout.more(unlisted.length) : text.payout.nothing);
  }

  return { element, update };
}
