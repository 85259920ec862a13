import { el } from "../dom.js";
import { countUp } from "../scene/motion.js";
import { text } from "../text/haul.js";
import { createNet } from "./net.js";
import { createWreck } from "./wreck.js";

/** A slice through the harbour, from the boat down to the wreck, with a count on each. */
export function createSea() {
  const net = withTally(createNet(), text.net, "haul-tally-net");
  const wreck = withTally(createWreck(), text.wreck, "haul-tally-wreck");
  const element = el(
    "div",
    { class: "haul-sea" },
    net.element,
    wreck.element,
    net.tally,
    wreck.tally,
  );
  return { element, net, wreck };
}

/**
 * @template {{ fill: (fish: number) => void }} Holder
 * @param {Holder} holder
 * @param {string} label
 * @param {string} name
 */
function withTally(holder, label, name) {
  const count = el("b");
  const unit = el("span", { class: "visually-hidden" }, ` ${text.fish}`);
  return {
    ...holder,
    tally: el("p", { class: `haul-tally ${name}` }, el("span", {}, `${label} `), count, unit),
    /** @param {number} fish */
    fill(fish) {
      holder.fill(fish);
      countUp(count, fish);
    },
  };
}
