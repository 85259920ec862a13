import { icon } from "../scene/icons.js";
import { text } from "../text/quaylight.js";
import { bellPicture, ropePicture, row, wheelPicture } from "../words/opening/pictures.js";
import { drawTower } from "./lighthouse/lighthouse.js";
import { drawPool } from "./round/pool.js";
import { wheel } from "./round/wheel.js";

const { lookout, open, round, bottle, regatta, lighthouse, finale, ropes } = text.lesson;
/** Enough of a wheel to show what one is. */
const SPOKES = [5, 2, "squall", 3, 8, "spyglass", 4, 6, "high_tide", 3, "drift", 2].map((spoke) =>
  wheel.pennant(typeof spoke === "number" ? { kind: "pearls", value: spoke } : { kind: spoke }),
);

/**
 * It teaches only the parts that this game has.
 * @type {import("../words/contract.js").WordGame["lesson"]}
 */
export function lesson({ settings: { parts, open_lookouts }, finalist }) {
  const rope = () => ropePicture(ropes);
  const lookouts = open_lookouts
    ? { ...open, picture: rope }
    : { ...lookout, picture: () => row(rope(), bellPicture()) };
  const rounds = [
    { ...round, picture: () => wheelPicture(SPOKES, 0) },
    { ...bottle, picture: () => row(drawPool(22), icon("bottle")) },
  ];
  if (!parts && finalist === null) return [lookouts, ...rounds, { ...finale, picture: drawTower }];
  return [
    ...(parts?.lookouts === 0 ? [] : [lookouts]),
    ...(parts?.rounds === 0 ? [] : rounds),
    ...(parts?.regattas === 0 ? [] : [{ ...regatta, picture: rope }]),
    ...(parts?.lighthouse === false ? [] : [{ ...lighthouse, picture: drawTower }]),
  ];
}
