// What the browser tests share: the real binary on loopback, and Chromium as its guests.

import assert from "node:assert/strict";
import { after, test as nodeTest } from "node:test";
import { closeBrowser } from "./browser.js";
import { Party } from "./party.js";

export { holdClock, LAN_NAME, PLAYER_SIZES, SIZES } from "./browser.js";
export { caughtUp } from "./catch-up.js";
export { assertBoatsClearTheGuide, inspect } from "./looks.js";
export { Relay } from "./relay.js";
export { addPlayer, button, choose, joinAs, openMenu, screenIs, sees, start } from "./steps.js";
export { until } from "./wait.js";

after(closeBrowser);

/**
 * `test(name, [{ flags, timeout, skip }], async (party) => {})`. Each test has its own server,
 * started with `flags`, and fails on any uncaught page error or breach of the security policy.
 */
export function test(name, ...rest) {
  const body = rest.pop();
  const { flags = [], ...options } = rest[0] ?? {};
  nodeTest(name, { timeout: 900_000, ...options }, async (context) => {
    const party = await Party.start(flags);
    context.after(() => party.close());
    try {
      await body(party, context);
    } catch (failure) {
      for (const line of await party.describe(name)) context.diagnostic(line);
      throw failure;
    }
    assert.deepEqual(party.faults, []);
  });
}
