import { cut, disc, drawing, line } from "../scene/paper.js";
import { text } from "../text/cards.js";

/** @type {import("../games.js").Card} */
export default {
  ...text.starboard,
  genre: "luck",
  emblem,
};

/** A boat that cannot choose between two buoys. */
function emblem() {
  return drawing(
    "",
    "0 0 100 100",
    disc(50, 52, 46, "deep-water"),
    cut("m1 46 21-5 7 31-21 5Z", "coral"),
    cut("m89 37 9 41-30-7Z", "sea-glass"),
    cut("m52 40 11 27H37Z", "paper"),
    cut("m30 62 20 5 20-3-8 14H37Z", "lantern"),
    cut("M8 71q11 8 21 2t21 0 21 0 21-2a46 46 0 0 1-84 0Z", "shallows"),
    line("M44 17c2-10 18-6 14 3-2 4-6 3-6 8m0 7h.1", "lantern", 4),
  );
}
