/** @import { Plan } from "../sea/chart/layout.js" */
/** @import { PostChart } from "../wire.js" */

/** The heading of each reach in degrees, for a full chart and a short one. */
const FULL_COURSES = [
  [-16, 2, 28, 96, 164, 192],
  [-12, 16, 84, 152, 178, 196],
  [-8, 8, 56, 124, 172, 190],
];
const SHORT_COURSES = [
  [-14, 22, 104, 178],
  [2, 76, 158, 194],
];

/** @type {(chart: PostChart) => Plan} */
export const planOf = (chart) => ({
  seed: JSON.stringify(chart),
  lanes: { short: "channel", long: "coast" },
  reaches: chart.reaches.map(({ channel, coast }) => ({ short: channel, long: coast })),
  reachLength: 340,
  taper: 0.1,
  courses: chart.reaches.length > SHORT_COURSES[0].length ? FULL_COURSES : SHORT_COURSES,
});
