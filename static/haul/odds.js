import { el, keyedList, setText } from "../dom.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/haul.js";

/** @import { HaulView } from "../wire.js" */

/** The next cast at a glance: a fish for each safe spoke, and a hook for each Snag. */
export function createOdds() {
  const pips = el("div", { class: "haul-pips" });
  const chance = el("b");
  const worth = el("b");
  const element = el(
    "section",
    { class: "haul-odds", "aria-label": text.nextCast },
    el("h3", {}, text.nextCast),
    pips,
    el("p", { class: "haul-chance" }, chance, ` ${text.toSnag}`),
    el("p", { class: "haul-worth" }, worth, ` ${text.onAverage}`),
  );
  const showPips = keyedList(
    pips,
    (/** @type {{ place: number, mark: "snag" | "fish" }} */ pip) => pip.mark + pip.place,
    ({ mark }) => ({ element: el("span", { class: `haul-pip-${mark}` }, icon(mark)) }),
  );

  return {
    element,

    /** @param {HaulView} game */
    update({ odds, wheel }) {
      showPips(wheel.map((_, place) => ({ place, mark: place < odds.snags ? "snag" : "fish" })));
      setText(chance, text.chance(odds.snags, wheel.length));
      setText(worth, text.worth(odds.worth));
      element.classList.toggle("against", odds.worth < 0);
    },
  };
}
