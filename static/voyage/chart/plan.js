/** @import { Plan } from "../../sea/chart/layout.js" */
/** @import { VoyageChart } from "../../wire.js" */

/** The heading of each sea in degrees: out, round, and back. */
const COURSES = [
  [-10, 0, 6, 24, 90, 156, 174, 180, 190],
  [-8, -2, 4, 48, 112, 168, 178, 184, 190],
  [-10, -4, 2, 12, 68, 132, 176, 182, 188],
];

/** @type {(chart: VoyageChart) => Plan} */
export const planOf = ({ reaches }) => ({
  // Spaces change as nets are cleared, and the seas must stay where they are.
  seed: reaches.map(({ sea, short, long }) => [sea, short.length, long.length]).join(),
  lanes: { short: "short", long: "long" },
  reaches,
  reachLength: 520,
  taper: 0.2,
  courses: COURSES,
});
