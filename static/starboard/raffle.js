// What the harbour raffles.

import { cut, disc, line, ring, shade } from "../scene/paper.js";
import { picture } from "./pictures.js";

/** Cheapest first. The server says what each is worth. */
export const RAFFLE = { boot, fog, anchor, gull, island };

/** One wellington, with a tenant. */
function boot() {
  return picture(
    line("M8 5 7 1m5 4 1-4", "coral", 1.1),
    ...[7, 13].flatMap((x) => [disc(x, 0.8, 1.8, "paper"), disc(x + 0.4, 0.9, 0.8, "ink")]),
    cut("M15 6q1-5 6-5l-2.5 2.5 4 .5q-2 3.5-6.5 3Z", "coral"),
    cut("M4.5 5h11l-.5 9q1 2 5 2.5 3 1 3 5H4Z", "hull-2"),
    shade("M4.5 5h3v16.5H4Z", 0.14),
    line("M4.3 5.3h11.4", "lantern-dark", 1.8),
    cut("m9 11 4-.5.5 3.5-4 .5Z", "sea-glass"),
    cut("M3.5 21h20v2.5h-12l-1-1-1 1h-6Z", "wood"),
  );
}

/** A jar of fog, with a small ship lost in it. */
function fog() {
  return picture(
    cut("M7 3h10v2q4 1 4 5v11q0 3-3 3H6q-3 0-3-3V10q0-4 4-5Z", "shallows", {
      stroke: "var(--heron-light)",
      "stroke-width": 1,
    }),
    cut("m13 7.5 3.5 7h-7Z", "paper"),
    cut("M8 14h10l-2 3h-6Z", "coral"),
    cut("M4 16q1-3 4-1.5 2-1 3 1.5 3-1 4 .5 2-3 5-1.5v6q0 2-2 2H6q-2 0-2-2Z", "heron-light"),
    line("M6 10.5h4m6-1.5h2.5M7 19h5m2 2h4", "heron", 1.3),
    cut("M6 0h12l2.5 5.5-3-1-2.5 1.5-3-1.5L9 6 6.5 4.5l-3 1Z", "coral"),
    line("M6 2.8h12", "paper", 0.9, { "stroke-dasharray": "1 2" }),
  );
}

/** A knitted anchor, still joined to its ball of wool. */
function anchor() {
  const shape = `${ring(10.5, 3, 2.5)}M10.5 6v15M6 9h9M2 14q1 7 8.5 7t8.5-7`;
  return picture(
    line(shape, "hull-5", 3.4),
    line(shape, "paper", 3.4, { "stroke-dasharray": "1.2 2", "stroke-linecap": "butt" }),
    cut("M-1 16 1 11l4.5 3.5Zm23 0-2-5-4.5 3.5Z", "hull-5"),
    line("M13 3q4 4 7 0", "hull-5", 0.7),
    line("m17 9 8-9m-7-.5 7 8", "wood-light", 0.9),
    disc(21.5, 4, 3.2, "hull-5"),
    line("M19.5 2.5q3 0 4.5 2.5M19 4.5q2.5 0 3.5 2", "plum", 0.5),
  );
}

/** A gull who is sorry, and has one chip left to give back. */
function gull() {
  return picture(
    line("M9 19v4.5H7m6-4.5v4.5h2", "lantern", 1.1),
    cut("M-1 11q6 2 10-1V6a5 5 0 0 1 10 0v7q-1 7-9 7-7 0-11-9Z", "paper"),
    cut("M-1 11q7 2 12 0 3 4-1 6.5Q3 18-1 11Z", "heron"),
    cut("M-1 11q2 .7 4 .8l-.5 4Q0 14-1 11Z", "slate"),
    line("m23 4.5-1.5 9", "hull-2", 2, { "stroke-linecap": "butt" }),
    cut("m18 6 7 2.5-7 1.2Z", "lantern-dark"),
    disc(15.3, 5.8, 1, "ink"),
    line("m13.3 4.3 3-1.3", "ink", 0.7),
    cut("M14.8 7.5q2 3 0 3.2-2-.2 0-3.2Z", "hull-1"),
  );
}

/** An island with a deckchair, and the tide on its way in. */
function island() {
  return picture(
    disc(20, 4, 3.5, "lantern"),
    line("M8 16V0", "wood-light", 1.1),
    cut("M8.5 0 16 2.8 8.5 6Z", "coral"),
    cut("M1 20q4-6.5 11-6.5T23 20Z", "sand"),
    line("m12 8.5 5.5 6.5m-5 0 6-3", "wood-light", 0.8),
    line("M12.3 8.8q1.5 4.5 6 3.2", "sea-glass", 1.6),
    line("M5 16.5 4 14m1 2.5 1-3", "kelp", 0.9),
    cut("M-1 19q2.2-2 4.3 0t4.4 0 4.3 0 4.4 0 4.3 0 4.3 0q-2 5-13 5T-1 19Z", "hull-1"),
    line("M6 21.5h4m4 .3h3", "paper", 0.7),
  );
}
