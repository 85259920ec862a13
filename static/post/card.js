import { cut, disc, drawing, line } from "../scene/paper.js";
import { text } from "../text/cards.js";

/** @type {import("../games.js").Card} */
export default {
  ...text.post,
  genre: "race",
  emblem: () =>
    drawing(
      "emblem",
      "0 0 96 96",
      line("M10 10h76v76H10Z", "paper", 9, { "stroke-dasharray": "0 10.857" }),
      cut("M10 10h76v76H10Z", "paper"),
      cut("M15 15h66v66H15Z", "dusk-low"),
      disc(33, 33, 9, "lantern"),
      cut("M44 54q8-16 20-15t17 9v8Z", "kelp"),
      cut("m62 41 2-18h6l2 18Z", "paper"),
      cut("m63 32 .6-5h6.8l.6 5Zm0-9 4-5 4 5Z", "coral"),
      cut("M15 53q16-4 33 0t33 0v28H15Z", "shallows"),
      line("M54 72q22 0 16-14", "paper", 2.6, { "stroke-dasharray": "0 6" }),
      cut("m36 45 12 20H24Z", "paper"),
      cut("m19 60 17 5 17-5-7 14H26Z", "coral"),
      cut("M15 75q11-5 22 0t22 2 22-1v5H15Z", "deep-water"),
    ),
};
