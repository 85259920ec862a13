// Whole matches of The Long Voyage, played by tapping.

import assert from "node:assert/strict";
import { button, inspect, PLAYER_SIZES, sees, start, test } from "./support/index.js";
import { seatTable, settled } from "./support/sea.js";
import { assertAtPlaceOf, EDGES, HOLDS, playOn } from "./support/voyage.js";

const flags = ["--seed", "1", "--time-scale", "100"];
const NAMES = ["Ann", "Ben", "Cat", "Dan"];

for (const [hold, size] of Object.entries(HOLDS)) {
  test(`four players finish a Voyage around one phone, ${hold}`, { flags }, async (party) => {
    const { page, watcher } = await seatTable(party, "voyage", NAMES, size);
    await start(page);

    const [inspected, placed] = [new Set(), new Set()];
    while ((await settled(page, watcher)) !== "over") {
      const { phase, turn } = watcher.state.game;
      const name = NAMES[turn - 1];
      if (!inspected.has(phase)) await inspect(page, `voyage-table-${phase}`);
      inspected.add(phase);
      if (phase === "spin" && !placed.has(turn)) {
        await assertAtPlaceOf(name, button(page, "Spin the wheel"), EDGES[hold][4][turn - 1]);
        placed.add(turn);
      }
      await playOn(page, watcher, [/^Use /]);
    }

    const { ending, ranking, players } = watcher.state.game;
    assert.deepEqual([ending, placed.size], ["all_arrived", 4]);
    await sees(page, /^All boats in\. .*(Coins|time) decided it\./);
    const columns = await page.locator(".sea-ledger tbody tr").evaluateAll(sumColumns);
    assert.deepEqual(
      columns,
      ranking.map((seat) => players[seat].coins),
    );
    await inspect(page, "voyage-results");
  });
}

test("three phones and a TV finish a Voyage, across a reload", { flags }, async (party) => {
  const code = await party.makeRoom("voyage");
  const pages = [];
  for (const name of NAMES.slice(0, 3)) pages.push(await party.join(code, name, { size: "small" }));
  const tv = await party.tv(code, { size: "laptop" });
  const watcher = await party.guest(code);
  await start(...pages, tv);
  const ben = pages[1];

  const inspected = new Set();
  let hasReloaded = false;
  while ((await watcher.until(({ game }) => game)).phase !== "over") {
    const { phase, turn, players } = watcher.state.game;
    const mover = pages[turn - 1];
    await settled(mover, watcher);
    if (mover === ben && phase === "lane" && players[turn].position.reach > 0 && !hasReloaded) {
      const question = await ben.locator(".sea-panel").textContent();
      // At this speed, the room would otherwise skip his turn before he is back.
      await button(ben, "Pause").click();
      await watcher.until(({ room }) => room.paused);
      await ben.reload();
      await button(ben, "Resume").click();
      await watcher.until(({ room }) => !room.paused);
      await settled(ben, watcher);
      assert.equal(await ben.locator(".sea-panel").textContent(), question);
      hasReloaded = true;
    }
    if (!inspected.has(phase)) {
      inspected.add(phase);
      await settled(tv, watcher);
      assert.equal(await tv.locator(".sea-race button:enabled:visible").count(), 0);
      await inspect(mover, `voyage-${phase}`, PLAYER_SIZES);
      await inspect(tv, `voyage-tv-${phase}`, ["tv"]);
    }
    // The tasks and the chandleries are in the long lanes.
    await playOn(mover, watcher, mover === ben ? [/^Long/] : []);
  }

  assert.ok(hasReloaded && inspected.has("task") && inspected.has("chandlery"));
  const [winner] = watcher.state.game.ranking;
  for (const page of [...pages, tv]) {
    await sees(page.locator(".podium-step.place-1"), NAMES[winner - 1]);
  }
  await inspect(tv, "voyage-tv-results", ["tv"]);
});

/** Runs in the page. */
function sumColumns(rows) {
  const figures = rows.map((row) =>
    [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent.replace("−", "-"))),
  );
  return figures.reduce((sums, row) => sums.map((sum, column) => sum + row[column]));
}
