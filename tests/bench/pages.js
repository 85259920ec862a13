// What the benchmarks of the pages share. They run $WHEELHOUSE_BIN, or else the release build.

import assert from "node:assert/strict";
import { closeBrowser } from "../browser/support/browser.js";
import { Party } from "../browser/support/party.js";

process.env.WHEELHOUSE_BIN ??= "target/release/wheelhouse";

const CPU_SLOWDOWN = 4;

/** The command's one argument. */
export function repeatsOr(fallback) {
  const repeats = Number(process.argv[2] ?? fallback);
  assert.ok(Number.isInteger(repeats) && repeats > 0, "REPEATS must be a whole number above 0.");
  return repeats;
}

export async function withParty(flags, measure) {
  const party = await Party.start(flags);
  try {
    await measure(party);
    assert.deepEqual(party.faults, []);
  } finally {
    await party.close();
    await closeBrowser();
  }
}

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}

/** The least, median and most of one figure over some trials. */
export function spread(trials, figure) {
  const sorted = trials.map((trial) => trial[figure]).sort((one, other) => one - other);
  return { least: sorted[0], median: sorted[Math.floor(sorted.length / 2)], most: sorted.at(-1) };
}

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHead(first, ...figures) {
  printRow(first, ...figures);
  console.log(`|---|${"--:|".repeat(figures.length)}`);
}
