import { cut, disc, drawing, line } from "../scene/paper.js";
import { text } from "../text/cards.js";

/** @type {import("../games.js").Card} */
export default {
  ...text.voyage,
  genre: "race",
  emblem,
};

/** A winding course of spaces, with a coin at its end. */
function emblem() {
  const course = "M22 79h46c24 0 24-29 0-29H30C6 50 6 20 30 20h40";
  return drawing(
    "",
    "0 0 96 96",
    line(course, "shallows", 21),
    line(course, "paper", 10, { "stroke-dasharray": "0 18" }),
    line(course, "sea-glass", 12, { "stroke-dasharray": "0 54" }),
    disc(76, 20, 18, "lantern-dark"),
    disc(76, 20, 15, "lantern"),
    line("M67 20q1-8 9-9", "lantern-light", 3),
    cut("m26 50 16 30H10Z", "paper"),
    cut("m2 72 24 7 24-7-10 21H12Z", "coral"),
  );
}
