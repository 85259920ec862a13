import { el } from "../../dom.js";
import { boat } from "../../scene/boat.js";
import { icon } from "../../scene/icons.js";
import { text } from "../../text/voyage.js";

/** @import { VoyageEvent } from "../../wire.js" */

/** Fair weather for four, and a pot hauled after it. */
const MOST = 5;

/** Each gain and loss with its cause. They lie on the chart until the next spin has been seen. */
export function createReceipts() {
  const element = el("ul", { class: "voyage-receipts", "aria-hidden": "true" });
  return {
    element,
    clear: () => element.replaceChildren(),

    /** @param {VoyageEvent & { kind: "coins" }} event */
    add({ seat, by, cause }) {
      const sum = el("b", {}, text.signed(by));
      const look = { class: by < 0 ? "loss" : "gain" };
      element.append(el("li", look, boat(seat), sum, icon("doubloon"), text.causes[cause]));
      if (element.childElementCount > MOST) element.firstChild?.remove();
    },
  };
}
