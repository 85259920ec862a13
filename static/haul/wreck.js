import { keyedList, svg } from "../dom.js";
import { cut, disc, drawing, line, ring, shade } from "../scene/paper.js";
import { drawFish } from "./fish.js";

const MOST_FISH_DRAWN = 24;
/** From here on, its portholes glow and Marram brings it up. */
export const RICH_WRECK = 15;

/** The wreck on the sea bed, which runs far past the drawing's edges. */
export function createWreck() {
  const school = svg("g", { class: "haul-lodgers" });
  const hull = svg(
    "g",
    { transform: "rotate(-11 100 90)" },
    line("M92 62V6m-20 14 42-4M136 60V40", "wood-dark", 5),
    cut("m74 22 38-4-3 22-8-7-5 15-8-12-9 9Z", "paper-shade", { opacity: 0.55 }),
    line("M92 8Q60 44 24 48", "paper-edge", 1),
    cut("M14 44 46 60h96l4-12h30l-8 11 9 7-12 8 6 9-12 21H56Q26 90 14 44Z", "wood"),
    cut("M14 44 46 60h96l4-12h30l-4 6h-22l-4 12H45L17 53Z", "wood-light"),
    line("M32 78h128M46 92h114", "wood-dark", 1.5),
    shade("M32 84h138l-11 20H56q-15-7-24-20Z", 0.3),
    cut("m116 72 10 4 8-5 3 10 8 6-8 6-2 11h-22l2-10-7-8 8-4Z", "night"),
    line(ring(60, 77, 5.5) + ring(86, 77, 5.5), "brass", 2.5, { class: "haul-portholes" }),
  );
  const element = drawing(
    "haul-wreck",
    "0 0 200 130",
    disc(100, 80, 78, "lantern", { class: "haul-gleam" }),
    cut("M-900 124H-60q40 0 70-20t90-4 100-8 900 4V400H-900Z", "ink"),
    line("M10 116q-9-16 0-30t-2-30M22 116q8-12 1-24M186 112q9-18 0-32t4-26", "sea-glass-dark", 5),
    hull,
    cut("M-900 126H-40Q0 126 24 112t86-6 90-2 900 6V400H-900Z", "night"),
    cut("m38 108 2 5 6 1-5 3 1 6-4-4-5 3 2-6-4-3h5Z", "coral"),
    school,
  );
  element.setAttribute("preserveAspectRatio", "xMidYMax");
  const showFish = keyedList(
    school,
    (/** @type {number} */ index) => index,
    (index) => {
      const [x, y] = [22 + ((index * 97) % 160), 4 + ((index * index * 23) % 67)];
      const place = `translate(${x} ${y}) scale(${index % 2 ? -0.6 : 0.6} .6)`;
      return { element: drawFish(index, place) };
    },
  );

  return {
    element,
    hull,

    /** @param {number} fish */
    fill(fish) {
      showFish(Array.from({ length: Math.min(fish, MOST_FISH_DRAWN) }, (_, index) => index));
      element.classList.toggle("rich", fish >= RICH_WRECK);
    },
  };
}
