import { el, setText } from "../dom.js";
import { icon } from "../scene/icons.js";
import { countUp } from "../scene/motion.js";
import { text } from "../text/quaylight.js";
import { createPool } from "./pool.js";

/** @import { QuaylightView } from "../wire.js" */
/** @import { Shown } from "./game.js" */

/** The one number that everyone watches: the tide pool, the keeper's oil, or the prize. */
export function createStake() {
  const pool = createPool();
  const picture = el("span");
  const number = el("b");
  const label = el("small");
  const element = el("p", { class: "quay-amount quay-stake" }, picture, number, " ", label);

  /** @param {Shown} shown */
  function update({ game }) {
    const [kind, amount] = stakeOf(game);
    if (element.dataset.kind !== kind)
      picture.replaceChildren(kind === "pool" ? pool.element : icon(kind));
    pool.fill(game.pool);
    element.dataset.kind = kind;
    // It keeps its place through the reveal, since the pearls fly from there.
    element.classList.toggle("spent", game.step === "reveal");
    setText(label, text.stakes[kind]);
    if (kind === "pool") countUp(number, amount);
    else setText(number, amount);
  }

  return { element, update };
}

/**
 * @param {QuaylightView} game
 * @returns {["pool" | "oil" | "star", number]}
 */
function stakeOf(game) {
  if (game.phase === "round") return ["pool", game.pool];
  return game.phase === "lighthouse" ? ["oil", game.oil] : ["star", game.prize];
}
