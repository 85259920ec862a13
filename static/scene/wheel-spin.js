// A spin is worked out whole before it starts, so that the browser can run it with no script.

const MS_PER_TURN = 1300;
const MS_PER_POSE = 16;
const MOST_POSES = 300;
/** How long the lamp swings after a spoke has knocked it. */
const KNOCK_MS = 260;

/**
 * Evenly spaced poses of the wheel and its lamp, in degrees, and the times at which a spoke passes.
 * @param {{ from: number, to: number, step: number, ms: number }} spin `step` is between two spokes.
 */
export function planSpin({ from, to, step, ms }) {
  const shortest = (((to - from) % 360) + 360) % 360;
  const travel = shortest + 360 * Math.max(1, Math.floor(ms / MS_PER_TURN));
  const count = Math.min(MOST_POSES, Math.ceil(ms / MS_PER_POSE));
  const plan = { wheel: [from], lamp: [0], knocks: /** @type {number[]} */ ([]) };
  for (let pose = 1; pose <= count; pose++) {
    const [at, angle] = [(ms * pose) / count, from + swing(pose / count, travel, step)];
    if (Math.round(angle / step) !== Math.round(plan.wheel[pose - 1] / step)) plan.knocks.push(at);
    plan.wheel.push(angle);
    plan.lamp.push(lampAngle((at - (plan.knocks.at(-1) ?? -Infinity)) / KNOCK_MS));
  }
  return plan;
}

/**
 * Degrees turned at `time`, from 0 to 1: a heave backwards, a long coast, and a last rock that
 * stays under half a spoke, so the lamp never points past the result.
 * @type {(time: number, travel: number, step: number) => number}
 */
function swing(time, travel, step) {
  const heave = Math.sin(Math.PI * Math.min(1, time / 0.16));
  const coast = 1 - (1 - Math.max(0, (time - 0.06) / 0.94) ** 1.25) ** 3;
  const rock = Math.sin(Math.PI * time ** 7);
  return travel * coast + step * (0.3 * rock - 0.4 * heave);
}

/** Knocked aside at 0, it swings back a little too far, and is at rest by 1. @param {number} time */
function lampAngle(time) {
  return time < 1 ? -11 * (1 - time) * Math.cos(1.5 * Math.PI * time) : 0;
}
