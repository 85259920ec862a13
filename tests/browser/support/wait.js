import { setTimeout as pause } from "node:timers/promises";

/** How long any one condition may take. It is generous because the machine may be very busy. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** Resolves to the first truthy result of `condition`, which may be async. */
export async function until(condition, description = String(condition)) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await condition();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${description}`);
    await pause(25);
  }
}
