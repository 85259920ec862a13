import assert from "node:assert/strict";
import { test } from "node:test";
import { planOf as postPlan } from "../../static/post/plan.js";
import { diceFrom, distance } from "../../static/sea/chart/geometry.js";
import { layOut } from "../../static/sea/chart/layout.js";
import { planOf as voyagePlan } from "../../static/voyage/chart/plan.js";

/** The width of a space, and how far an island's shore and a space's rim reach together. */
const SPACE = 52;
const SHORE = 100;

const CHARTS = { post: 200, voyage: 60 };

/** Each race's plan for a chart, given a way to draw a lane's length. */
const PLANS = {
  post(number, lane) {
    const reach = () => ({ island: `Isle ${number}`, channel: lane(3, 4), coast: lane(8, 10) });
    return postPlan({ reaches: Array.from({ length: number % 2 ? 6 : 4 }, reach) });
  },
  voyage(number, lane) {
    const reach = () => ({ sea: `Sea ${number}`, short: lane(5, 8), long: lane(11, 14) });
    return voyagePlan({ reaches: Array.from({ length: 9 }, reach) });
  },
};

for (const [race, planOf] of Object.entries(PLANS)) {
  test(`no space lies on another, or on land: ${race}`, () => {
    for (let number = 0; number < CHARTS[race]; number++) {
      const dice = diceFrom(`chart ${number} of many`);
      const lane = (least, most) => Array(Math.floor(dice(least, most + 1))).fill("water");
      const { reaches, buoys, quay, light } = layOut(planOf(number, lane), number % 3 === 0);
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
}
