import assert from "node:assert/strict";
import {
  addPlayer,
  button,
  choose,
  inspect,
  PLAYER_SIZES,
  screenIs,
  sees,
  start,
  test,
  until,
} from "./support/index.js";
import { shorten } from "./support/post.js";
import { answer, overlap, seatTable, settled, turnsOf } from "./support/sea.js";

const flags = ["--seed", "1", "--time-scale", "40"];
const PROMPTS = ["chandlery", "lane", "sail", "spin", "task"];

/** Heads for a gathering when one is in reach, so that a short match meets every prompt. */
const SIGHTSEEING = [/task \+/, /^Coast/, /Buy a jib/];

test("four players finish a match around one phone", { flags }, async (party) => {
  const { page, watcher } = await seatTable(party, "post", ["Ann", "Ben", "Cat", "Dan"], "phone");
  await shorten(page, watcher);
  await start(page);

  const inspected = new Set();
  const facings = new Map();
  while ((await settled(page, watcher)) !== "over") {
    const { phase, turn } = watcher.state.game;
    if (!inspected.has(phase)) await inspect(page, `post-table-${phase}`);
    inspected.add(phase);
    if (!facings.has(turn)) facings.set(turn, await turnsOf(page.locator(".sea-tray")));
    await answer(page, watcher, SIGHTSEEING);
  }
  assert.deepEqual([...inspected].sort(), PROMPTS);
  assert.deepEqual(
    [1, 2, 3, 4].map((seat) => facings.get(seat)),
    [0, 1, 2, 3],
  );

  const { ranking, players } = watcher.state.game;
  const totals = await page.locator(".sea-ledger tfoot td").allTextContents();
  assert.deepEqual(
    totals.map(Number),
    ranking.map((seat) => players[seat].stamps),
  );
  await inspect(page, "post-results", PLAYER_SIZES);
});

test("two to six around one phone each have their own stretch of edge", {
  flags,
}, async (party) => {
  const { page, watcher } = await seatTable(party, "post", ["Ann"], "phone");
  const [table, plaques] = [page.locator(".stage"), page.locator(".sea-plaque")];
  for (const name of ["Ben", "Cat", "Dan", "Eve", "Wilhelmina Marchmount 11"]) {
    await addPlayer(page, name);
    await start(page);
    await settled(page, watcher);
    const seats = watcher.state.room.seats.length;
    await inspect(page, `post-table-of-${seats}`);

    const frame = await table.boundingBox();
    const boxes = await Promise.all((await plaques.all()).map((plaque) => plaque.boundingBox()));
    assert.equal(boxes.length, seats);
    for (const box of boxes) {
      assert.ok(overlap(box, frame) > 0.99, `a name of ${seats} is cut off`);
      assert.ok(boxes.every((other) => other === box || overlap(box, other) < 0.01));
    }
    await choose(page, "Back to the lobby", "End the game");
    await watcher.until(({ game }) => !game);
  }
});

test("two phones and a TV finish a match across a restart", { flags }, async (party) => {
  const code = await party.makeRoom("post");
  const pages = { 1: await party.join(code, "Ann"), 2: await party.join(code, "Ben") };
  const tv = await party.tv(code, { size: "laptop" });
  const watcher = await party.guest(code);
  await shorten(pages[1], watcher);
  await start(pages[1], pages[2], tv);

  /** The other phone stays away meanwhile, so that the clock stands and no turn is skipped. */
  async function restartOn(mover, other) {
    const [before, question, address] = [watcher.state.game, await promptOf(mover), other.url()];
    await other.goto("about:blank");
    await party.restart({ signal: "SIGKILL" });
    await watcher.until(({ room }) => room.seats.some(({ online }) => online));
    await mover.reload();
    await settled(mover, watcher);
    await other.goto(address);
    await watcher.until(({ room }) => room.seats.every(({ online }) => online));
    assert.deepEqual(watcher.state.game, before);
    assert.equal(await promptOf(mover), question);
  }

  const inspected = new Set();
  for (let move = 0; (await watcher.until(({ game }) => game)).phase !== "over"; move++) {
    const { phase, turn } = watcher.state.game;
    await settled(pages[turn], watcher);
    if (move === 9) await restartOn(pages[turn], pages[3 - turn]);
    if (!inspected.has(phase)) {
      inspected.add(phase);
      await Promise.all([settled(tv, watcher), settled(pages[3 - turn], watcher)]);
      assert.equal(await pages[3 - turn].locator(".sea-prompt button").count(), 0);
      await inspect(pages[turn], `post-${phase}`, PLAYER_SIZES);
      await inspect(tv, `post-tv-${phase}`, ["tv"]);
    }
    await answer(pages[turn], watcher, SIGHTSEEING);
  }
  assert.deepEqual([...inspected].sort(), PROMPTS);
  for (const page of [pages[1], pages[2], tv]) await sees(page, "Where the stamps came from");
  await inspect(tv, "post-tv-results", ["tv"]);
});

test("picking gear previews it, and uses it only on sailing", { flags }, async (party) => {
  const { page, watcher } = await seatTable(party, "post", ["Ann", "Ben"], "small");
  await start(page);
  const jib = page.getByRole("button", { name: /^Jib/ }).first();
  while ((await settled(page, watcher)) && !(await jib.isVisible())) {
    await answer(page, watcher, [/^Coast/, /Buy a jib/]);
  }
  const { turn, spun, players } = watcher.state.game;
  const course = page.locator(".sea-course").first();
  const plain = Number(await course.locator(".post-number").textContent());

  await jib.click();
  await sees(course, `Sail ${plain + 3} spaces.`);
  await sees(page.locator(".sea-pins"), String(plain + 3));
  await watcher.catchUp();
  assert.deepEqual(watcher.state.game.players, players);
  await inspect(page, "post-gear");

  watcher.events.length = 0;
  await course.click();
  const sailed = await until(() => watcher.events.find(({ kind }) => kind === "set_sail"));
  assert.deepEqual(watcher.events[0], { kind: "gear_used", seat: turn, gear: "jib" });
  assert.equal(sailed.spaces, plain + 3, `after spinning ${spun}`);
});

test("a later boat is told of its head start, and sails it", { flags }, async (party) => {
  const { page, watcher, code } = await seatTable(party, "post", ["Ann", "Ben"], "small");
  const tv = await party.tv(code);
  await start(page, tv);
  const first = (await watcher.until(({ game }) => game)).turn;
  while ((await settled(page, watcher)) && watcher.state.game.turn === first) {
    await answer(page, watcher, [/^Channel/]);
  }
  for (const screen of [page, tv]) await sees(screen, "gets a head start of 3 spaces.");
  await inspect(page, "post-head-start");
  await inspect(tv, "post-head-start-tv");

  await answer(page, watcher, []);
  await settled(page, watcher);
  const course = page.locator(".sea-course").first();
  await sees(course, `Sail ${watcher.state.game.spun + 3} spaces.`);
  await sees(course, "+3 head start");
  await inspect(page, "post-head-start-sail");
});

test("a table and a phone of its own vote to end", { flags }, async (party) => {
  const { page, code } = await seatTable(party, "post", ["Ann", "Ben"], "phone");
  const cat = await party.join(code, "Cat");
  await start(page, cat);
  await sees(page.getByRole("list", { name: "Players" }), "Cat");

  await button(page, "End early").click();
  await button(page, "Ben asks to end").click();
  await sees(cat.locator(".stage"), "Ben asked to end.");
  await button(page, "Ben will play on after all").waitFor();
  await inspect(page, "post-vote");

  await button(cat, "End early").click();
  await button(cat, "Ask to end").click();
  for (const device of [page, cat]) await sees(device, "The crews have voted for tea.");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test("the TV counts down for an absent voter, and says who may resume", async (party) => {
  const code = await party.makeRoom("post");
  const [ann, ben] = await party.crowd(code, 2, (number) => ["Ann", "Ben"][number - 1]);
  const tv = await party.tv(code);
  await ann.act({ kind: "start" });
  if (ann.state.game.turn === ann.seat) await ann.act({ kind: "skip" });
  await screenIs(tv, "game");

  ben.close();
  await ann.until(({ room }) => room.absence);
  await ann.act({ kind: "end" });
  await ann.act({ kind: "pause" });
  await sees(tv, "Waiting for a player to resume.");
  await sees(tv, "Waiting for Ben, who is offline");
  await sees(tv, "Ann asked to end. Waiting to hear from Ben.");
  for (const part of [".absence", ".sea-notice"]) await sees(tv.locator(part), /^\d+$/);
  await inspect(tv, "post-absent");

  await ben.connect();
  await ann.act({ kind: "resume" });
  await tv.locator(".absence").waitFor({ state: "hidden" });
  await tv.locator(".sea-notice .countdown").waitFor({ state: "hidden" });
});

function promptOf(page) {
  return page.locator(".sea-prompt").textContent();
}
