import { el, setText, svg } from "../dom.js";
import { icon } from "../scene/icons.js";
import { text } from "../text/quaylight.js";

/** @import { QuaylightLighthouse } from "../wire.js" */
/** @import { Shown } from "./game.js" */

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
      drops.append(...Array.from({ length: lighthouse.full_oil }, () => icon("oil")));
      prices.append(...priceList(lighthouse));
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

/** @param {QuaylightLighthouse} lighthouse */
function priceList({ prices }) {
  const tiers = [...new Set(Object.values(prices))].sort((one, other) => other - one);
  return tiers.flatMap((price, index) => {
    const letters = Object.keys(prices).filter((letter) => prices[letter] === price);
    const cheapest = index === tiers.length - 1;
    return [
      el("dt", {}, text.drops(price)),
      el("dd", {}, cheapest ? text.lighthouse.theRest : letters.join(" ")),
    ];
  });
}

function drawTower() {
  /** @type {(d: string, colour: string) => SVGElement} */
  const shape = (d, colour) => svg("path", { d, fill: `var(--${colour})` });
  return svg(
    "svg",
    { class: "quay-tower", viewBox: "0 0 160 150", "aria-hidden": "true" },
    svg("g", { class: "quay-beam" }, shape("M80 32L0 12v40zl80-20v40z", "lantern-light")),
    shape("M67 46h26l9 92H58z", "paper"),
    shape("M65 66l29-7 2 17-33 8zM61 105l37-9 2 18-41 10z", "coral"),
    svg("path", { d: "M86 46h7l9 92H90z", fill: "var(--ink)", opacity: 0.18 }),
    shape("M70 23h20v19H70z", "lantern"),
    svg("circle", { cx: 80, cy: 32, r: 6, fill: "var(--paper)" }),
    shape("M80 7l16 17H64zM61 41h38l-3 7H64z", "plum"),
    shape("M75 138v-10a5 5 0 0 1 10 0v10z", "wood-dark"),
    shape("M28 150l16-12 20-3 34 1 20 4 14 10z", "shallows"),
  );
}
