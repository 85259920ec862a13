import { cut, disc, drawing, line } from "../../scene/paper.js";

const SIDE = "M3 12q0-9 9-9h32q9 0 9 9v30q0 9-9 9H12q-9 0-9-9Z";
/** Each face's pips, as cells of a grid three wide. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number | null} face Null until it is rolled. */
export function die(face) {
  const marks =
    face === null
      ? [line("M20 20c0-10 17-9 16 1-1 6-8 4-8 11m0 9h.1", "paper-edge", 5)]
      : FACES[face - 1].map((cell) =>
          disc(15 + (cell % 3) * 13, 14 + Math.floor(cell / 3) * 13, face > 1 ? 5 : 8, "ink"),
        );
  return drawing(
    "icon voyage-die",
    "0 0 56 56",
    cut(SIDE, "paper-edge", { transform: "translate(0 4)" }),
    cut(SIDE, "paper"),
    ...marks,
  );
}
