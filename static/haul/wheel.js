import { keyedList, svg } from "../dom.js";
import { createWheelPlace } from "../luck/wheel-place.js";
import { cut, drawing, line } from "../scene/paper.js";
import { createWheel } from "../scene/wheel.js";
import { text } from "../text/haul.js";

/** @import { HaulSpoke, HaulView } from "../wire.js" */

const BIG_NUMBER = 6;

/** The harbour's wheel, with the damage of this trip on it. */
export function createFrayingWheel() {
  const wheel = createWheel();
  const damage = drawing("haul-damage", "-200 -200 400 400");
  wheel.element.querySelector(".wheel-rotor")?.append(damage);
  const { element, destroy } = createWheelPlace(wheel.element);
  const showDamage = keyedList(
    damage,
    (/** @type {number} */ degrees) => degrees,
    (degrees) => ({ element: drawDamage(degrees) }),
  );

  return {
    element,
    spinTo: wheel.spinTo,
    destroy,

    /** @param {HaulView} game */
    update({ wheel: spokes, fresh_wheel: fresh, landed, wreck, odds }) {
      const isWorn = (/** @type {number} */ index) => spokes[index] !== fresh[index];
      wheel.setSpokes(spokes.map((spoke, at) => ({ ...pennant(spoke, wreck), worn: isWorn(at) })));
      showDamage([...spokes.keys()].filter(isWorn).map((at) => (at * 360) / spokes.length));
      // The spoke under the lamp has changed since the cast, so the hub must not go on naming it.
      wheel.rest(landed);
      wheel.rest(null);
      element.style.setProperty("--wear", String((odds.snags - 1) / spokes.length));
    },
  };
}

/** @type {(spoke: HaulSpoke, wreck: number) => import("../scene/wheel.js").Spoke} */
export function pennant(spoke, wreck) {
  if (spoke === "snag") return { label: text.spokeName(spoke), icon: "snag", tone: "coral" };
  if (spoke === "shoal") return { label: text.doubles, icon: "shoal", tone: "glass" };
  if (spoke === "wreck") return { label: String(wreck), icon: "wreck", tone: "plum" };
  return { label: String(spoke), tone: spoke >= BIG_NUMBER ? "lantern" : "paper" };
}

/** A split rim, loose threads, and scraps that fly off once. @param {number} degrees */
function drawDamage(degrees) {
  const scraps = [-1, 0, 1].map((side) =>
    cut("m-7-118 13-5 3 12-9-2-4 7Z", "paper", { class: "haul-scrap", "--side": side }),
  );
  return svg(
    "g",
    { transform: `rotate(${degrees})` },
    cut("m10-173 16 2-6 7 5 5-8 11-1-10-6-4 4-5ZM-27-148l3-12 3 4 5-9-1 16Z", "night"),
    line("M-12-168q-12-6-9-14t-9-12M22-170q2-10 11-11t8-11M14-171q5-8 1-16", "paper-shade", 2, {
      class: "haul-threads",
    }),
    ...scraps,
  );
}
