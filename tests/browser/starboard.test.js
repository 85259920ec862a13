import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import {
  addPlayer,
  button,
  choose,
  holdClock,
  inspect,
  joinAs,
  PLAYER_SIZES,
  screenIs,
  sees,
  start,
  test,
} from "./support/index.js";
import { assertControlsFit } from "./support/looks.js";
import { pageOf } from "./support/words.js";

const QUICK = { flags: ["--seed", "1", "--time-scale", "20"] };
const LABELS = { port: /^Port /, starboard: /^Starboard /, spin_prize: "Spin the prize wheel" };

const control = (page, { kind, side }) =>
  page.locator(".starboard-helm").getByRole("button", { name: LABELS[side ?? kind] });
const written = (score) => score.toLocaleString("en").replace("-", "−");
const ledger = (page) => page.getByRole("list", { name: "Latest spins" });
const bankHolds = (page, bank) => sees(page, new RegExp(`^Bank ${written(bank)}$`));
const scoreOf = (page, seat) => page.locator(`.roster-player[data-seat="${seat}"] .roster-score`);

/** Makes an open move on the page, once that has caught up with `watcher`, a guest. */
async function press(page, watcher) {
  const { bank, moves } = watcher.state.game;
  await bankHolds(page, bank);
  await watcher.hears(() => control(page, moves.at(-1)).click());
}

/** The guest on turn makes an open move, and the first guest hears of it. */
function step(guests) {
  const { turn, moves } = guests[0].state.game;
  return guests[0].hears(() => guests.find(({ seat }) => seat === turn).act(moves[0]));
}

test("one player learns the wheel, plays a game, and is remembered", QUICK, async (party) => {
  const code = await party.makeRoom("starboard");
  const ann = await party.join(code, "Ann");
  const watcher = await party.guest(code);
  await start(ann);
  await watcher.until((state) => state.game);
  await sees(ann, "Call a side.");
  await inspect(ann, "starboard-start", PLAYER_SIZES);

  const wheel = button(ann, "Explain the next spoke");
  const { width } = await wheel.boundingBox();
  await wheel.click({ position: { x: width * 0.2, y: width / 2 } });
  await sees(ann, "Win 100 if you called port.");
  await wheel.press("Enter");
  await sees(ann, "You get one more port call");
  await button(ann, "A knitted anchor 150").click();
  await sees(ann, "Worth 150.");
  await button(ann, "Bank 0").click();
  await sees(ann, "It swallows 10 at every call.");
  await assertControlsFit(ann, "starboard-call");

  while (watcher.state.game.phase !== "over") await press(ann, watcher);
  const { bank, players } = watcher.state.game;
  const score = written(players[1].score);
  await sees(ann.getByRole("region", { name: "Final places" }), `${score}points`);
  await choose(ann, "Back to the lobby");
  await screenIs(ann, "lobby");
  assert.equal(await ann.locator(".luck-best li").textContent(), `Ann${score}`);
  await sees(ann, bank ? `The bank holds ${written(bank)} ` : "The bank is empty");
  await start(ann);
  await bankHolds(ann, bank);
});

test("on a shared phone a double tap spins once, and nothing tells how", QUICK, async (party) => {
  const code = await party.makeRoom("starboard");
  const phone = await party.device();
  await phone.clock.install();
  await phone.goto(`${party.url}/r/${code}`);
  await joinAs(phone, "Ann");
  await addPlayer(phone, "Ben");
  const watcher = await party.guest(code);
  await start(phone);
  await watcher.until((state) => state.game);
  const port = control(phone, { side: "port" });
  await port.click({ trial: true });
  const { x, y, width, height } = await port.boundingBox();

  await holdClock(phone);
  await phone.mouse.dblclick(x + width / 2, y + height / 2);
  await phone.getByRole("img", { name: "The wheel is turning" }).waitFor();
  await phone.mouse.click(x + width / 2, y + height / 2);
  await sees(phone, "Ann's call");
  assert.equal(await ledger(phone).getByText("Ann").count(), 0);
  assert.equal(await scoreOf(phone, 1).textContent(), "0points");
  assert.deepEqual(await phone.locator(".starboard-side small").allTextContents(), [
    "2 left",
    "3 left",
  ]);
  await sees(phone, "Call a side.");

  await phone.clock.resume();
  await sees(ledger(phone), "Ann called port, spun");
  await watcher.until(({ game }) => game.landed);
  assert.equal(watcher.state.game.bank, 10);
  while (watcher.state.game.turn === 1) await press(phone, watcher);
  await sees(phone, "Ben's call");
  await press(phone, watcher);
  await sees(ledger(phone), "Ben called starboard, spun");
});

test("a reload keeps a prize to be spun for, and pays it once", QUICK, async (party) => {
  const [code, token] = [await party.makeRoom("starboard"), randomUUID()];
  const ann = await party.guest(code, "Ann", { token });
  const goesOnAfterAPrize = ({ phase, players }) =>
    phase === "prize" && players[1].port + players[1].starboard > 0;
  await ann.act({ kind: "start" });
  while (!goesOnAfterAPrize(ann.state.game)) {
    await ann.act(ann.state.game.moves[0] ?? { kind: "start" });
  }
  const page = await pageOf(party, { code, token }, { prepare: (page) => page.clock.install() });
  await page.reload();
  await sees(page, "The bell!");
  await inspect(page, "starboard-prize", PLAYER_SIZES);
  await assertControlsFit(page, "starboard-prize");
  const before = ann.state.game.players[1].score;

  const spin = control(page, { kind: "spin_prize" });
  await spin.focus();
  await holdClock(page);
  await ann.hears(() => page.keyboard.press("Enter"));
  await page.getByRole("img", { name: "The wheel is turning" }).waitFor();
  assert.equal(await page.locator(".starboard-won").count(), 0);
  await page.clock.resume();
  await page.reload();

  const { gained } = ann.events.findLast(({ kind }) => kind === "prize_won");
  await sees(page, "Your call");
  assert.equal(await scoreOf(page, 1).textContent(), `${written(before + gained.score)}points`);
  assert.equal(await spin.count(), 0);
});

test("eight play with a TV, which shows each change with its cause", QUICK, async (party) => {
  const code = await party.makeRoom("starboard");
  const token = randomUUID();
  const guests = await party.crowd(code, 7);
  guests.push(await party.guest(code, "Wilhelmina Marchmount 99", { token }));
  const [host] = guests;
  await host.act({ kind: "start" });
  const phone = await pageOf(party, { code, token }, { size: "small" });
  const tv = await party.tv(code);
  await screenIs(tv, "game");
  const fitsTheTv = () =>
    tv.locator(".stage").evaluate((stage) => stage.scrollHeight <= stage.clientHeight + 1);

  while (host.state.game.turn !== 8) await step(guests);
  await sees(phone, "Your call");
  await press(phone, host);
  const { gained } = host.events.findLast(({ kind }) => kind === "wheel_spun");
  const [what, change] = Object.entries(gained).find(([, by]) => by) ?? [];
  const chip = `${change > 0 ? "+" : ""}${written(change ?? 0)} ${what}`.replace(" score", "");
  for (const page of [tv, phone]) {
    const entry = ledger(page).getByRole("listitem").first();
    await sees(entry, "Marchmount 99 called starboard, spun");
    assert.deepEqual(await entry.locator("b").allTextContents(), change ? [chip] : []);
  }
  await inspect(tv, "starboard-eight-tv");
  await inspect(phone, "starboard-eight", PLAYER_SIZES);
  assert.ok(await fitsTheTv());

  while (host.state.game.phase !== "over") await step(guests);
  for (const page of [tv, phone]) await sees(page, "All ashore");
  await sees(phone.locator(".evening-list"), "3 points");
  await tv.locator(".after-game .evening").waitFor({ state: "attached" });
  await inspect(tv, "starboard-eight-results-tv");
  await inspect(phone, "starboard-eight-results", PLAYER_SIZES);
  assert.ok(await fitsTheTv());
});
