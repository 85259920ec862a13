import { el } from "../dom.js";
import { prefersStillness } from "../scene/motion.js";
import { text } from "../text/quaylight.js";

/** @import { Stage } from "../games.js" */
/** @import { QuaylightEvent } from "../wire.js" */
/** @import { Shown } from "./game.js" */

const SHOWN_MS = 1700;

/**
 * A pennant that streams past to mark a new phase or a turn of luck. It never covers the ropes.
 * @param {Stage} stage
 */
export function createBanner(stage) {
  const element = el("div", { class: "quay-banner", "aria-hidden": "true" });

  /** @param {Shown} shown */
  function update({ events, you }) {
    /** @type {(event: QuaylightEvent) => [string, string][]} */
    const headlines = (event) => {
      if (event.kind === "hung") return [["phase", text.banner.phase(event.phase, event.round)]];
      if (event.kind === "spun" && event.spoke.kind !== "pearls") {
        return [[event.spoke.kind, text.spokes[event.spoke.kind]]];
      }
      if (event.kind === "turn_began" && you.seats.includes(event.seat)) {
        return [["turn", you.seats.length > 1 ? stage.nameOf(event.seat) : text.banner.yourTurn]];
      }
      return [];
    };
    const [headline] = /** @type {QuaylightEvent[]} */ (events).flatMap(headlines);
    if (!headline || prefersStillness()) return;
    const [tone, words] = headline;
    const pennant = el(
      "p",
      {
        "data-tone": tone,
        "--time": `${stage.realMs(SHOWN_MS)}ms`,
        onanimationend: () => pennant.remove(),
      },
      words,
    );
    element.replaceChildren(pennant);
  }

  return { element, update };
}
