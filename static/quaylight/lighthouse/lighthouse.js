import { el, setText, svg } from "../../dom.js";

import { cut, disc, drawing, shade } from "../../scene/paper.js";
import { text } from "../../text/quaylight.js";

/** @import { QuaylightLighthouse } from "../../wire.js" */
/** @import { Shown } from "../game.js" */

/** The lighthouse, the keeper's oil, and what each letter costs. */
export function createLighthouse() {
  const drops = el("div", { class: "quay-drops", "aria-hidden": "true" });
  const prices = el("dl");
  const prize = el("p");
  const element = el(
    "div",
    { class: "quay-lighthouse" },
    drawTower(),
    el("div", { class: "card" }, drops, prices, prize),
  );

  /** @param {Shown} shown */
  function update({ game }) {
    const { lighthouse } = game;
    element.hidden = !lighthouse || game.step === "reveal";
    if (!lighthouse) return;
    if (!drops.hasChildNodes()) {
      drops.append(...Array.from({ length: lighthouse.full_oil }, () => el("i")));
      prices.append(...priceList(lighthouse, game.alphabet.letters));
    }
    [...drops.children].forEach((drop, index) => {
      drop.classList.toggle("burnt", index >= game.oil);
    });
    element.style.setProperty(
      "--oil",
      String(lighthouse.solved ? 1 : game.oil / lighthouse.full_oil),
    );
    prize.hidden = game.step !== "keeping";
    setText(prize, text.lighthouse.prize(game.prize));
  }

  return { element, update };
}

/** @type {(lighthouse: QuaylightLighthouse, alphabet: string) => HTMLElement[]} */
function priceList({ prices }, alphabet) {
  const tiers = [...new Set(Object.values(prices))].sort((one, other) => other - one);
  return tiers.flatMap((price, index) => {
    const letters = [...alphabet].filter((letter) => prices[letter] === price);
    const cheapest = index === tiers.length - 1;
    return [
      el("dt", {}, text.drops(price)),
      el("dd", {}, cheapest ? text.lighthouse.theRest : letters.join(" ")),
    ];
  });
}

export function drawTower() {
  return drawing(
    "quay-tower",
    "0 0 160 150",
    svg(
      "g",
      { class: "quay-beam" },
      ...[80, 60, 40].map((reach) =>
        cut(
          `M80 32l${-reach} ${-reach / 4}v${reach / 2}zl${reach} ${-reach / 4}v${reach / 2}z`,
          "lantern",
          { opacity: 0.45 },
        ),
      ),
    ),
    cut("M67 46h26l9 92H58z", "paper"),
    cut("M65 66l29-7 2 17-33 8zM61 105l37-9 2 18-41 10z", "coral"),
    shade("M86 46h7l9 92H90z"),
    cut("M70 23h20v19H70z", "lantern"),
    disc(80, 32, 6, "paper"),
    cut("M80 7l16 17H64zM61 41h38l-3 7H64z", "plum"),
    cut("M75 138v-10a5 5 0 0 1 10 0v10z", "wood-dark"),
    cut("M28 150l16-12 20-3 34 1 20 4 14 10z", "shallows"),
  );
}
