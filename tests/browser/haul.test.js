import assert from "node:assert/strict";
import { catchSomething, control, playHaul, press, showsCast } from "./support/haul.js";
import {
  addPlayer,
  assertBoatsClearTheGuide,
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

const QUICK = { flags: ["--time-scale", "20", "--seed", "1"] };

async function annAlone(party, options) {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann", options);
  const watcher = await party.guest(code);
  await start(ann);
  await watcher.until((state) => state.game);
  return { ann, watcher };
}

const netHolds = (page, fish) => sees(page.locator(".haul-sea"), new RegExp(`^Net ${fish} fish$`));

test("one player makes five trips, and the room keeps the score", QUICK, async (party) => {
  const { ann, watcher } = await annAlone(party);
  await sees(ann, "1 in 12 to snag");
  await inspect(ann, "haul-start", PLAYER_SIZES);

  await playHaul(new Map([[1, ann]]), watcher);
  const { score } = watcher.state.game.players[1];
  await sees(ann.getByRole("region", { name: "Final places" }), `${score}`);
  await inspect(ann, "haul-solo-results", PLAYER_SIZES);

  await ann.reload();
  await sees(ann, "The catch is in");
  await choose(ann, "Back to the lobby");
  await screenIs(ann, "lobby");
  assert.equal(await ann.locator(".luck-best li").textContent(), `Ann${score}`);
  await sees(ann, `${watcher.state.room.keepsakes.haul.wreck} fish wait in the wreck.`);
  await inspect(ann, "haul-lobby", PLAYER_SIZES);
});

test("a reload keeps the net and the wear, and a keyboard can mend it", QUICK, async (party) => {
  const { ann, watcher } = await annAlone(party, { size: "small" });
  await catchSomething(ann, watcher);
  const { net, casts } = watcher.state.game;
  await ann.reload();
  await netHolds(ann, net);
  await sees(ann, `${casts + 1} in 12 to snag`);
  assert.equal(await ann.locator(".pennant.tone-worn").count(), casts);

  await control(ann, "Mend").press("Enter");
  await sees(ann, "Mend which?");
  await inspect(ann, "haul-mending");
  await ann.keyboard.press("Enter");
  await sees(ann, `${casts} in 12 to snag`);
  await sees(control(ann, "Mend"), "1 left");
  assert.equal(await ann.locator(".pennant.tone-worn").count(), casts - 1);
});

test("results wait for the wheel, and quick casts queue behind it", QUICK, async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.guest(code, "Ann");
  const ben = await party.device();
  await ben.clock.install({ time: 0 });
  await ben.goto(`${party.url}/r/${code}`);
  await joinAs(ben, "Ben");
  await ann.act({ kind: "start" });
  await sees(ben, "You're next.");

  await holdClock(ben);
  await ann.act({ kind: "cast" });
  if (ann.actions.includes("head_home")) await ann.act({ kind: "head_home" });
  await ben.getByRole("img", { name: "The wheel is turning" }).waitFor();
  await netHolds(ben, 0);
  await sees(ben, "Ann's trip");
  assert.equal(await control(ben, "Cast").count(), 0);

  await ben.clock.resume();
  await sees(ben, "Your trip");
  await sees(ben.locator('.roster-player[data-seat="1"]'), `${ann.state.game.players[1].score}`);
});

test("two players on one phone take the buttons in turn", QUICK, async (party) => {
  const code = await party.makeRoom("haul");
  const phone = await party.join(code, "Ann");
  await addPlayer(phone, "Ben");
  const watcher = await party.guest(code);
  await watcher.until((state) => state.room.seats.length === 2);
  await start(phone);
  await watcher.until((state) => state.game);

  for (const name of ["Ann", "Ben"]) {
    await sees(phone, `${name}'s trip`);
    await press(phone, "Cast", watcher);
    if (watcher.state.game.casts) await press(phone, "Head home", watcher);
  }
  await sees(phone, "Trip 2 of 5");
});

test("the leader opens the last trip, and each page says who waits", QUICK, async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.guest(code, "Ann");
  const ben = await party.join(code, "Ben", { size: "small" });
  const cat = await party.guest(code, "Cat");
  const tv = await party.open(`${party.lanUrl}/r/${code}/tv`, { size: "tv" });
  await ann.act({ kind: "start" });
  const skip = () => ann.hears(() => ann.act({ kind: "skip" }));

  // Only Cat fishes, and with this seed she is not snagged every time.
  while (ann.state.game.trip < 4) {
    const { turn, net } = ann.state.game;
    if (turn !== cat.seat) await skip();
    else await ann.hears(() => cat.act({ kind: net ? "head_home" : "cast" }));
  }
  await sees(ben, "You're next.");
  await skip();
  await skip();
  await sees(ben, "The last trip goes by score, leader first.");
  await inspect(ben, "haul-before-the-last-trip");
  await skip();
  for (const page of [ben, tv]) await sees(page, "The leader sails first");
  await sees(tv, "Cat's trip");
  await sees(ben, "2 boats before yours.");
  await inspect(ben, "haul-last-trip", PLAYER_SIZES);
  await inspect(tv, "haul-last-trip-tv");
});

test("eight players with long names fit the TV and a small phone", QUICK, async (party) => {
  const code = await party.makeRoom("haul");
  const crowd = await party.crowd(code, 7);
  const phone = await party.join(code, "Wilhelmina Marchmount 99", { size: "small" });
  const tv = await party.open(`${party.lanUrl}/r/${code}/tv`, { size: "tv" });
  const [host] = crowd;
  await host.act({ kind: "start" });

  const playUntil = async (done) => {
    while (!done(host.state.game)) {
      const { game } = host.state;
      const player = crowd.find(({ seat }) => seat === game.turn);
      const kind = !player ? "skip" : game.net < 14 ? "cast" : "head_home";
      await host.hears(() => (player ?? host).act({ kind }));
    }
  };
  const fitsTheTv = () =>
    tv.locator(".stage").evaluate((stage) => stage.scrollHeight <= stage.clientHeight + 1);

  await playUntil(({ trip, net }) => trip >= 3 && net >= 14);
  for (const page of [tv, phone]) {
    await showsCast(page, host.state.game);
    await netHolds(page, host.state.game.net);
  }
  await inspect(tv, "haul-eight-tv");
  await inspect(phone, "haul-eight", PLAYER_SIZES);
  assert.ok(await fitsTheTv());

  await playUntil(({ phase }) => phase === "over");
  for (const page of [tv, phone]) {
    await sees(page, "The catch is in");
    await sees(page, "This evening");
  }
  await inspect(tv, "haul-eight-results-tv");
  await inspect(phone, "haul-eight-results", PLAYER_SIZES);
  assert.ok(await fitsTheTv());

  await host.act({ kind: "to_lobby" });
  await screenIs(tv, "lobby");
  const best = host.state.room.keepsakes.haul.best.slice(0, 3);
  assert.deepEqual(
    await tv.locator(".luck-best li").allTextContents(),
    best.map(({ name, score }) => `${name}${score}`),
  );
  await party.crowd(code, 22, (number) => `Bartholomew Quaywright${number + 10}`);
  await sees(tv, "30 aboard");
  await inspect(tv, "haul-lobby-tv", ["laptop"]);
  await assertBoatsClearTheGuide(tv);
});
