import assert from "node:assert/strict";
import { catchSomething, control, press, showsCast } from "./support/haul.js";
import {
  button,
  inspect,
  joinAs,
  LAN_NAME,
  Relay,
  screenIs,
  sees,
  start,
  test,
  until,
} from "./support/index.js";

const reconnecting = (page) => page.getByText("Reconnecting");

/** Ann hosts from `page`, by way of `base`. The watcher reads the room directly. */
async function seatAnn(party, page, base = party.url) {
  const code = await party.makeRoom("haul");
  await page.goto(`${base}/r/${code}`);
  await joinAs(page, "Ann");
  return { code, watcher: await party.guest(code) };
}

const seeded = { flags: ["--seed", "1", "--time-scale", "5"] };
test(
  "a frozen page whose socket died is back with its score, without a tap",
  seeded,
  async (party) => {
    const [relay, ann] = [await Relay.start(party), await party.device()];
    const { watcher } = await seatAnn(party, ann, relay.url);
    await start(ann);
    await watcher.until(({ game }) => game);
    await catchSomething(ann, watcher);
    await press(ann, "Head home", watcher);
    const { players } = watcher.state.game;
    assert.ok(players[1].score > 0);
    const devtools = await ann.context().newCDPSession(ann);

    await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
    relay.dropTraffic();
    relay.closeConnections();
    await watcher.until(({ room }) => !room.seats[0].online);
    relay.restoreTraffic();
    await devtools.send("Page.setWebLifecycleState", { state: "active" });

    await watcher.until(({ room }) => room.seats[0].online);
    assert.equal(watcher.state.room.seats.length, 1);
    assert.deepEqual(watcher.state.game.players, players);
    await reconnecting(ann).waitFor({ state: "hidden" });
    await showsCast(ann, watcher.state.game);
    await sees(ann.locator('.roster-player[data-seat="1"]'), String(players[1].score));
    await press(ann, "Cast", watcher);
  },
);

test("silence shows Reconnecting within 15 s, and a lost action is not resent", async (party) => {
  const [relay, ann] = [await Relay.start(party), await party.device()];
  await ann.clock.install();
  const { watcher } = await seatAnn(party, ann, relay.url);

  relay.dropTraffic();
  await button(ann, "Add Dab").click();
  await ann.clock.runFor(15_000);
  assert.equal(await reconnecting(ann).isVisible(), true);
  await inspect(ann, "reconnecting");

  relay.restoreTraffic();
  await reconnecting(ann).waitFor({ state: "hidden" });
  await button(ann, "Add Tern").click();
  await watcher.until(({ room }) => room.seats.length > 1);
  assert.deepEqual(
    watcher.state.room.seats.map(({ name }) => name),
    ["Ann", "Tern"],
  );
});

test("a double tap sends one action", async (party) => {
  const ann = await party.device();
  const { watcher } = await seatAnn(party, ann);

  await button(ann, "Add Dab").evaluate((add) => [add.click(), add.click()]);
  await start(ann);

  await watcher.until(({ game }) => game);
  assert.equal(watcher.state.room.seats.length, 2);
});

test("a page that misses a patch starts over from a new welcome", async (party) => {
  const ann = await party.device();
  await ann.routeWebSocket(/\/ws$/, (near) => {
    near.connectToServer().onMessage((frame) => {
      const { type } = JSON.parse(frame);
      if (type !== "patch" || !frame.includes('"Ben"')) near.send(frame);
    });
  });
  const { code } = await seatAnn(party, ann);

  await party.guest(code, "Ben");
  await party.guest(code, "Cleo");

  await sees(ann, "3 aboard");
  await sees(ann.locator(".player-grid"), "Ben");
});

test("pages return by themselves after a clean stop, which they name, and a kill", async (party) => {
  const ann = await party.device();
  const { code, watcher } = await seatAnn(party, ann);
  const tv = await party.tv(code);
  await start(ann, tv);

  const restarting = (page) => page.getByText("The server is restarting");
  await party.restart({
    async meanwhile() {
      // It is still said after a try that nothing answered.
      await ann.waitForEvent("websocket");
      await ann.waitForEvent("websocket");
      for (const page of [ann, tv]) await restarting(page).waitFor();
      await inspect(ann, "restarting");
      await inspect(tv, "restarting-tv");
    },
  });
  for (const page of [ann, tv]) await page.waitForSelector(".reconnecting", { state: "hidden" });

  const meanwhile = () => Promise.all([ann, tv].map((page) => reconnecting(page).waitFor()));
  await party.restart({ signal: "SIGKILL", meanwhile });

  for (const page of [ann, tv]) await reconnecting(page).waitFor({ state: "hidden" });
  await control(ann, "Cast").click();
  await watcher.until(({ game }) => game.landed !== null);
});

test("a page from another build reloads, and only once", async (party) => {
  const code = await party.makeRoom("haul");
  const page = await party.device();
  await page.addInitScript(() => {
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    document.addEventListener("readystatechange", () => {
      document.documentElement.dataset.build = "older";
    });
  });
  let loads = 0;
  page.on("domcontentloaded", () => loads++);

  await page.goto(`${party.url}/r/${code}`, { waitUntil: "commit" });
  await until(() => loads === 2);

  await joinAs(page, "Ann");
  assert.equal(await page.evaluate(() => sessionStorage.loads), "2");
});

test("behind a proxy that blocks websockets the page says so, until it is mended", async (party) => {
  const relay = await Relay.start(party);
  relay.blocksWebsockets = true;
  const page = await party.open(`${relay.url}/r/${await party.makeRoom("haul")}`);

  await sees(page, "Websockets are blocked");
  await sees(page, "docs/hosting.md");
  await sees(page, "turn off iCloud Private Relay");
  await inspect(page, "blocked");

  relay.blocksWebsockets = false;
  await screenIs(page, "join");
});

test("under a proxy's path, a room is made, shared and played", async (party) => {
  const relay = await Relay.start(party, "/wheel");
  const base = relay.url.replace("127.0.0.1", LAN_NAME);
  const ann = await party.open(`${base}/`);

  await button(ann, "Play One More Haul").click();
  await joinAs(ann, "Ann");

  assert.equal(await ann.getByLabel("Invite link").inputValue(), ann.url());
  assert.ok(ann.url().startsWith(`${base}/r/`));
  await ann.getByAltText("QR code").evaluate((picture) => picture.decode());
  await start(ann);
});

test("a link to no room says so", async (party) => {
  const page = await party.open("/r/BCDFGH");

  await sees(page, "No such room");
  await inspect(page, "no-such-room");
  await page.getByRole("link", { name: "Home page" }).click();
  await screenIs(page, "home");
});

test("a page tries again after a passing failure, and reports damage", async (party) => {
  const page = await party.device();
  let refusal = { type: "error", code: "database_unreachable", message: "The disk is asleep." };
  await page.routeWebSocket(/\/ws$/, (near) => {
    near.onMessage(() => {
      near.send(JSON.stringify(refusal));
      near.close();
    });
  });

  await page.goto(`${party.url}/r/${await party.makeRoom()}`);
  await sees(page, `Reconnecting… ${refusal.message}`);
  await inspect(page, "database-unreachable");
  refusal = { type: "error", code: "room_unreadable", message: "Its save is damaged." };

  await sees(page, "This room can't be opened");
  await sees(page, refusal.message);
});
