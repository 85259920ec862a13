import { el, setText } from "../dom.js";
import { marram } from "./cast.js";
import { animate } from "./motion.js";

/** Marram and a slip of paper with one line on it. `--guide-size` is the portrait's width. */
export function createGuide() {
  const portrait = marram();
  portrait.setAttribute("viewBox", "8 4 130 112");
  const slip = el("p", { class: "guide-line paper", role: "status" });
  return {
    element: el("div", { class: "guide" }, portrait, slip),
    /** @param {string} line Saying it again does nothing. */
    say(line) {
      if (slip.textContent === line) return;
      setText(slip, line);
      const jaw = portrait.querySelector(".marram-jaw");
      if (jaw) animate(jaw, ["none", "rotate(11deg)", "none"], { duration: 200, iterations: 3 });
      animate(slip, ["scale(.96) rotate(-1deg)", "none"], { duration: 220 });
    },
  };
}
