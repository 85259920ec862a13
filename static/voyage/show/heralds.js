// What comes up over the chart for a moment, while play goes on.

import { el } from "../../dom.js";
import { text } from "../../text/voyage.js";
import { seaEmblem } from "../art/seas.js";
import { sounds } from "../art/sounds.js";
import { entryOn } from "../help/entry.js";

/** @import { VoyageCard, VoyageView } from "../../wire.js" */

export function createHeralds() {
  const [banners, cards] = [el("div"), el("div")];

  /** @type {(slot: Element, herald: Element, ms: number) => void} */
  function show(slot, herald, ms) {
    slot.replaceChildren(herald);
    setTimeout(() => herald.remove(), ms);
  }

  return {
    // The log tells a screen reader the same.
    element: el("div", { class: "voyage-heralds", "aria-hidden": "true" }, banners, cards),

    /** @type {(reach: number, game: VoyageView, ms: number) => void} */
    sea(reach, { chart }, ms) {
      const { sea } = chart.reaches[reach];
      const { name, quip } = text.seas[sea];
      const banner = el(
        "div",
        { class: "voyage-banner", "data-sea": sea },
        seaEmblem(sea),
        el("small", {}, text.seaNumber(reach + 1, chart.reaches.length)),
        el("b", {}, name),
        el("span", {}, quip),
      );
      sounds.sea(sea);
      show(banners, banner, ms);
    },

    /** @type {(card: VoyageCard, game: VoyageView, ms: number) => void} */
    card(card, { amounts }, ms) {
      sounds.card();
      show(cards, el("div", { class: "voyage-card paper" }, entryOn(card, amounts)), ms);
    },
  };
}
