import { keyedList, svg } from "../dom.js";
import { boat } from "../scene/boat.js";
import { cut, disc, drawing, line } from "../scene/paper.js";
import { BAG_DROP, BAG_RADIUS, drawBag, drawFish, placeInSchool, schoolRadius } from "./fish.js";

/** @import { SeatId } from "../wire.js" */

const MOST_FISH_DRAWN = 40;
const SLACKEST = 0.48;

/** A boat with its net hanging under it. The water runs far past the drawing's edges. */
export function createNet() {
  const berth = svg("g", { class: "haul-boat" });
  const school = svg("g", { class: "haul-school" });
  const bag = svg("g", { class: "haul-bag" }, ...drawBag());
  const tackle = svg("g", { class: "haul-tackle" }, school, bag);
  const rig = svg("g", { class: "haul-rig" }, line("M0-22V0", "paper-shade", 2.5), berth, tackle);
  const element = drawing(
    "haul-net",
    "-80 -88 160 252",
    disc(52, -46, 19, "lantern", { opacity: 0.85 }),
    water(-36, "shallows", -1186),
    water(-26, "deep-water", -1200),
    cut(`M-1240 50${swells(80, 18)}V2000H-1240Z`, "ink", { opacity: 0.3 }),
    cut(`M-1200 140${swells(110, 22)}V2000H-1200Z`, "ink", { opacity: 0.35 }),
    cut("M30-22-70 300h46L50-22Zm32 0L20 300h60L74-22Z", "lantern-light", { opacity: 0.05 }),
    rig,
  );
  element.setAttribute("preserveAspectRatio", "xMidYMin");
  const showFish = keyedList(
    school,
    (/** @type {number} */ index) => index,
    (index) => ({ element: drawFish(index, placeInSchool(index)) }),
  );
  let voyage = "";

  return {
    element,
    bag,

    /**
     * Each new trip brings its boat in from the side.
     * @param {SeatId} seat
     * @param {number} trip
     */
    launch(seat, trip) {
      if (voyage === `${seat}:${trip}`) return;
      voyage = `${seat}:${trip}`;
      const hull = [...boat(seat).children];
      berth.replaceChildren(svg("g", { transform: "translate(-32 -80)" }, ...hull));
      rig.dataset.state = "arriving";
    },

    /** @param {number} fish */
    fill(fish) {
      const drawn = Math.min(fish, MOST_FISH_DRAWN);
      const swell = Math.max(SLACKEST, schoolRadius(drawn) / BAG_RADIUS);
      showFish(Array.from({ length: drawn }, (_, index) => index));
      rig.style.setProperty("--swell", swell.toFixed(3));
      rig.style.setProperty("--drop", `${BAG_DROP * swell}px`);
      rig.style.setProperty("--load", String(drawn / MOST_FISH_DRAWN));
    },

    /** @param {"straining" | "still" | "torn" | "leaving"} state */
    set(state) {
      rig.dataset.state = state;
    },
  };
}

/** @type {(level: number, colour: string, start: number) => SVGElement} */
function water(level, colour, start) {
  return cut(`M${start} ${level}${"q15 9 30 0".repeat(80)}V2000H${start}Z`, colour);
}

/** @type {(length: number, height: number) => string} */
function swells(length, height) {
  return `q${length / 2} ${height} ${length} 0${`t${length} 0`.repeat(30)}`;
}
