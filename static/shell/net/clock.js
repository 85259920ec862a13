/** A frame may be this much later than the ones before it without turning the clock back. */
const JITTER_MS = 250;

/** The room clock, carried on between frames by a timer that ignores the device's date. */
export function createClock() {
  let roomTime = 0;
  let setAt = 0;
  let speed = 0;
  let runningSpeed = 1;
  const now = () => roomTime + (performance.now() - setAt) * speed;

  return {
    now,
    /** @param {number} roomMs */
    realMs: (roomMs) => roomMs / runningSpeed,
    /**
     * @param {number} time
     * @param {number} newSpeed
     */
    set(time, newSpeed = speed) {
      const lateness = now() - time;
      if (newSpeed === speed && lateness > 0 && lateness < JITTER_MS * speed) return;
      [roomTime, setAt, speed] = [time, performance.now(), newSpeed];
      runningSpeed = speed || runningSpeed;
    },
  };
}
