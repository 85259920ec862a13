import assert from "node:assert/strict";
import { button, choose, holdClock, inspect, sees, start, test, until } from "./support/index.js";
import { resize } from "./support/looks.js";
import { seatOnOnePhone, seatTable, settled } from "./support/sea.js";
import { assertAtPlaceOf, EDGES, HOLDS, sailUntil, voyageMove } from "./support/voyage.js";

const flags = ["--seed", "1", "--time-scale", "40"];
const NAMES = ["Ann", "Ben", "Cat", "Dan"];

test("two, three and four around one phone each roll at their own place", {
  flags,
}, async (party) => {
  const { page, table } = await seatOnOnePhone(party, "voyage", NAMES);
  for (const count of [2, 3, 4]) {
    await table.act({ kind: "start", players: table.you.seats.slice(0, count) });
    await button(page, `Roll for ${NAMES[count - 1]}`).waitFor();
    for (const [hold, size] of Object.entries(HOLDS)) {
      await resize(page, size);
      for (const [index, edge] of EDGES[hold][count].entries()) {
        await assertAtPlaceOf(NAMES[index], button(page, `Roll for ${NAMES[index]}`), edge);
      }
    }

    // The last to sit need not wait for the first.
    await table.hears(() => button(page, `Roll for ${NAMES[count - 1]}`).click());
    await button(page, `${NAMES[count - 1]} rolled ${table.state.game.rolls[count]}`).waitFor();
    await table.act({ kind: "to_lobby" });
  }
});

test("a tap explains a space or a rival's item, and the logbook has every coin and sea", {
  flags,
}, async (party) => {
  const { page, table } = await seatOnOnePhone(party, "voyage", NAMES.slice(0, 2));
  // The words must follow the server, whatever it says that things are worth.
  await page.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((data) => {
      socket.send(data.replace(/"(purse|topsail)":\d+,"(sea_chest|boathook)"/g, '"$1":77,"$2"'));
    });
  });
  const holder = ({ players, playing, turn }) =>
    playing.find((seat) => seat !== turn && players[seat].items.includes("topsail"));
  const game = await sailUntil(table, (game) => game.phase === "spin" && holder(game));
  await page.reload();
  await settled(page, table);

  await page.getByRole("button", { name: `About ${NAMES[holder(game) - 1]}` }).click();
  await sees(page.getByRole("dialog"), "Adds 77 to your next spin.");
  await inspect(page, "voyage-about");
  await button(page, "Close").click();

  await button(page, "Whole chart").click();
  const spaces = game.chart.reaches.flatMap(({ fork, short, long }) => [fork, ...short, ...long]);
  const places = game.chart.reaches.flatMap(({ short, long }, reach) => [
    null,
    ...short.map((_, index) => ({ reach, lane: "short", index })),
    ...long.map((_, index) => ({ reach, lane: "long", index })),
  ]);
  const isFouled = (place) =>
    game.floats.some((float) => Object.keys(place).every((key) => place[key] === float[key]));
  const purse = spaces.findIndex((space, index) => space === "purse" && !isFouled(places[index]));
  await page.locator(".sea-space").nth(purse).click();
  await sees(page.locator(".voyage-note"), "Gain 77 coins.");
  await inspect(page, "voyage-note");
  await button(page, "Close").click();
  await page.locator(".voyage-note").waitFor({ state: "hidden" });

  await table.act({ kind: "to_lobby" });
  await table.act({ kind: "start" });
  await settled(page, table);
  table.events.length = 0;
  const isIn = ({ players, playing }) => playing.some((seat) => players[seat].arrived);
  await sailUntil(table, isIn);
  await settled(page, table);
  await button(page, "Logbook").click();
  await sees(page.getByRole("dialog"), /came in first/);
  const lines = (await page.locator(".voyage-log li").allTextContents()).reverse();
  const sums = /^(\w+) (gained|parted with) (\d+) coins? \([a-z ]+\), \w+ (\d+)\.$/;
  assert.deepEqual(
    lines.flatMap((line) => (sums.test(line) ? [sums.exec(line).slice(1)] : [])),
    table.events
      .filter(({ kind }) => kind === "coins")
      .map(({ seat, by, coins }) => [
        NAMES[seat - 1],
        by > 0 ? "gained" : "parted with",
        String(Math.abs(by)),
        String(coins),
      ]),
  );
  assert.equal(new Set(lines.flatMap((line) => / reached (.+)/.exec(line)?.[1] ?? [])).size, 8);
  await inspect(page, "voyage-logbook");
});

test("nothing tells a spin before the wheel stops, and a pause stops the clock", {
  flags: ["--seed", "1"],
}, async (party) => {
  const { page, table } = await seatOnOnePhone(party, "voyage", NAMES.slice(0, 2));
  const hasSetOut = ({ phase, players, turn }) =>
    phase === "spin" && players[turn].position.kind === "lane";
  const game = await sailUntil(table, hasSetOut);
  await page.clock.install();
  await page.reload();
  await settled(page, table);
  await holdClock(page);
  const tellTales = () =>
    page
      .locator(".sea-boats, .voyage-passage, .sea-table, .voyage-receipts, .ticker")
      .evaluateAll((parts) => parts.map((part) => part.outerHTML));
  const before = await tellTales();

  await table.act(voyageMove(game), game.turn);
  await page.getByRole("img", { name: "The wheel is turning" }).waitFor();
  assert.deepEqual(await tellTales(), before);
  await page.clock.resume();
  await page
    .locator(".ticker", { hasText: `spun ${table.state.game.spun}` })
    .waitFor({ state: "attached" });

  const clock = page.locator(".sea-clock");
  await table.act({ kind: "pause" });
  await button(page, "Resume").waitFor();
  await page.clock.runFor(1000);
  const stopped = await clock.textContent();
  await page.clock.fastForward("05:00");
  assert.equal(await clock.textContent(), stopped);
  // The leap may have timed out a ping.
  await page.locator(".reconnecting:empty").waitFor({ state: "attached" });
  await button(page, "Resume").click();
  await until(async () => (await clock.textContent()) !== stopped);
});

test("End asks first, and needs a majority only if the host says so", { flags }, async (party) => {
  const { page, code, watcher } = await seatTable(party, "voyage", ["Ann", "Ben"], "phone");
  const cat = await party.join(code, "Cat");
  await start(page, cat);

  await button(cat, "End early").click();
  await sees(cat, "It ends at once, for everyone.");
  await inspect(cat, "voyage-end");
  await button(cat, "Back to the chart").click();
  await watcher.hears(() => button(cat, "Roll for Cat").click());
  assert.equal(watcher.state.game.phase, "roll");
  await button(cat, "End early").click();
  await button(cat, "End it now").click();
  for (const device of [page, cat]) await sees(device, "Nobody got anywhere");

  await choose(page, "Back to the lobby");
  await page.getByRole("radio", { name: "A majority" }).check();
  await watcher.until(({ room }) => room.settings.end_needs_majority);
  await start(page, cat);
  await button(cat, "End early").click();
  await button(cat, "Ask to end").click();
  await sees(page.locator(".stage"), "Cat asked to end.");
  await button(page, "End early").click();
  await button(page, "Ben asks to end").click();
  for (const device of [page, cat]) await sees(device, "Called off at sea.");
});

test("the results say whether progress or coins decided", { flags }, async (party) => {
  const { page, table } = await seatOnOnePhone(party, "voyage", NAMES.slice(0, 2));
  const differ = ({ players }, field) => players[1][field] !== players[2][field];

  await sailUntil(table, (game) => differ(game, "spaces_left"));
  await table.act({ kind: "end" }, 1);
  await sees(page, "Called off at sea. Progress decided it.");
  await sees(page.locator(".podium"), `${table.state.game.players[1].spaces_left} spaces to go`);

  await sailUntil(table, (game) => game.ending === "all_arrived" && differ(game, "coins"));
  await sees(page, "All boats in. Coins decided it.");
});
