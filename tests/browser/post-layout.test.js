import assert from "node:assert/strict";
import { test } from "node:test";
import { planOf } from "../../static/post/plan.js";
import { diceFrom, distance } from "../../static/sea/chart/geometry.js";
import { layOut } from "../../static/sea/chart/layout.js";

/** The width of a space, and how far an island's shore and a space's rim reach together. */
const SPACE = 52;
const SHORE = 100;

function chartOf(number) {
  const dice = diceFrom(`chart ${number} of many`);
  const lane = (least, most) => Array(Math.floor(dice(least, most + 1))).fill("water");
  const reach = () => ({ island: `Isle ${number}`, channel: lane(3, 4), coast: lane(8, 10) });
  return { reaches: Array.from({ length: number % 2 ? 6 : 4 }, reach) };
}

test("no space lies on another, or on land", () => {
  for (let number = 0; number < 200; number++) {
    const { reaches, buoys, quay, light } = layOut(planOf(chartOf(number)), number % 3 === 0);
    const spaces = [...buoys, ...reaches.flatMap(({ short, long }) => [...short, ...long])];
    const lands = [quay, light, ...reaches.map(({ island }) => island)];
    for (const space of spaces) {
      const nearest = (others) =>
        Math.min(...others.filter((it) => it !== space).map((it) => distance(space, it)));
      assert.ok(nearest(spaces) >= SPACE, `chart ${number}: spaces ${nearest(spaces)} apart`);
      assert.ok(nearest(lands) >= SHORE, `chart ${number}: a space ${nearest(lands)} from land`);
    }
    assert.ok(distance(quay, light) >= 2 * SHORE, `chart ${number}: its two ends touch`);
  }
});
