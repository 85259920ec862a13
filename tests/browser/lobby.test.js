import assert from "node:assert/strict";
import {
  assertBoatsClearTheGuide,
  button,
  choose,
  holdClock,
  inspect,
  joinAs,
  LAN_NAME,
  openMenu,
  PLAYER_SIZES,
  screenIs,
  sees,
  start,
  test,
} from "./support/index.js";

test("the host's settings, bots and choice of game reach everyone", async (party) => {
  const code = await party.makeRoom("quaylight");
  const ann = await party.open(`${party.lanUrl}/r/${code}`);
  await joinAs(ann, "Ann");
  await button(ann, "Start Quaylight").click();
  await sees(ann.getByRole("alert"), "This game needs 2 or more to play.");
  const ben = await party.join(code, "Ben");

  await button(ann, "Add Old Conger").click();
  await ann.getByRole("group", { name: "Rounds" }).getByRole("radio").first().check();
  await sees(ben, "Old Conger");
  await sees(ben.getByRole("group", { name: "Rounds" }), /^1/);
  assert.equal(await ben.getByRole("radio").count(), 0);
  await inspect(ann, "lobby-host", [...PLAYER_SIZES, "tv"]);
  await inspect(ben, "lobby-guest", PLAYER_SIZES);

  await button(ann, "Change game").click();
  await button(ann, "Play One More Haul").waitFor();
  await inspect(ann, "change-game");
  await button(ann, "Play One More Haul").click();
  await ben.getByRole("heading", { name: "One More Haul" }).waitFor();
  await button(ben, "How to play").click();
  await ben.getByRole("dialog", { name: "How to play One More Haul" }).waitFor();
  await inspect(ben, "how-to-play");
});

test("with more seats than places, the host picks who plays", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  await button(ann, "Add a player on this device").click();
  await ann.getByLabel("Their name").fill("Ben");
  await inspect(ann, "add-player");
  await button(ann, "Add").click();
  await sees(ann, "2 aboard");
  const [guest] = await party.crowd(code, 7, (number) => `Guest ${number}`);
  await sees(ann, "This game takes 8.");

  await button(ann, "Start One More Haul").click();
  await ann.getByRole("checkbox", { name: "Ben" }).uncheck();
  await ann.getByRole("checkbox", { name: "Guest 7" }).check();
  await inspect(ann, "line-up");
  await button(ann, "Start with these").click();

  await guest.until(({ game }) => game);
  assert.equal(Object.keys(guest.state.game.players).join(), "1,3,4,5,6,7,8,9");
});

test("the TV shows the way in and every boat, from none to thirty", async (party) => {
  const code = await party.makeRoom("quaylight");
  const tv = await party.open(`${party.lanUrl}/r/${code}`, { size: "tv" });
  await screenIs(tv, "join");
  await inspect(tv, "join-wide");
  await tv.getByRole("link", { name: "Use this screen as the TV" }).click();
  await tv.getByAltText("QR code").evaluate((picture) => picture.decode());
  await sees(tv, code);
  await inspect(tv, "tv-empty");

  let aboard = 0;
  for (const count of [2, 8, 15, 30]) {
    await party.crowd(
      code,
      count - aboard,
      (number) => `Wilhelmina Marchmount ${aboard + number + 9}`,
    );
    aboard = count;
    await sees(tv, `${count} aboard`);
    await inspect(tv, `tv-${count}`, ["laptop"]);
    await assertBoatsClearTheGuide(tv);
  }
  const phone = await party.join(code, "Ann", { size: "small" });
  await inspect(phone, "lobby-crowd", PLAYER_SIZES);
});

test("the TV opened on the host's own device takes no seat", async (party) => {
  const ann = await party.join(await party.makeRoom("haul"), "Ann", { size: "laptop" });

  const opening = ann.context().waitForEvent("page");
  await ann.getByRole("link", { name: "Open the TV view" }).click();
  const tv = await opening;

  await sees(tv, "Waiting for Ann to start.");
  await start(ann, tv);
  await sees(tv.getByRole("banner"), ann.url().slice(-6));
  await inspect(tv, "tv-game");
});

test("markup in a name stays text on every screen", async (party) => {
  const name = "<img src=x onerror=a()>";
  const code = await party.makeRoom("haul");
  const tv = await party.tv(code);
  const ann = await party.join(code, name);
  const newcomer = await party.open(`/r/${code}`);
  await button(newcomer, `That's me: ${name}`).click();
  for (const page of [ann, newcomer]) await sees(page.locator(".check-digits"), /\d/);
  await choose(ann, "Players");

  for (const page of [ann, tv, newcomer]) {
    await sees(page, name);
    assert.equal(await page.locator("img[src=x]").count(), 0);
  }
});

test("a server that no phone can reach says so, and offers no link", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.open(`http://localhost:${party.server.port}/r/${code}`);
  await joinAs(ann, "Ann");

  await sees(ann, "no address that a phone can reach");
  assert.equal(await button(ann, "Copy link").count(), 0);
  await inspect(ann, "no-address");
});

const published = { flags: ["--public-url", `http://${LAN_NAME}/wheel/`] };
test("the invite on localhost carries the public address", published, async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.open(`http://localhost:${party.server.port}/r/${code}`);
  await joinAs(ann, "Ann");

  const link = await ann.getByLabel("Invite link").inputValue();
  assert.equal(link, `http://${LAN_NAME}/wheel/r/${code}`);
});

test("on plain HTTP copying falls back, and never claims a copy it did not make", async (party) => {
  const link = `${party.lanUrl}/r/${await party.makeRoom("haul")}`;
  const ann = await party.open(link);
  await joinAs(ann, "Ann");
  const missing = () => [navigator.clipboard, navigator.wakeLock, crypto.randomUUID].some(Boolean);
  assert.equal(await ann.evaluate(missing), false);

  await button(ann, "Copy link").click();
  await sees(ann, "Copied.");
  await button(ann, "Add a player on this device").click();
  await ann.getByLabel("Their name").press("ControlOrMeta+V");
  assert.equal(await ann.getByLabel("Their name").inputValue(), link);
  await ann.keyboard.press("Escape");

  await ann.evaluate(() => {
    document.execCommand = () => false;
  });
  await button(ann, "Copy link").click();
  await sees(ann, "This browser wouldn't copy.");
  assert.equal(await ann.getByText("Copied.").count(), 0);
  await button(ann, `Invite to room ${link.slice(-6)}`).click();
  await ann.getByRole("dialog").getByAltText("QR code").waitFor();
  await inspect(ann, "invite");
});

test("reactions reach the TV until the host turns them off", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const tv = await party.device({ size: "tv" });
  await tv.clock.install();
  await tv.goto(`${party.url}/r/${code}/tv`);
  await start(ann, tv);
  // A reaction soon floats away, so the TV's clock is held.
  await holdClock(tv);

  await button(ann, "React").click();
  await button(ann, "Cheer").click();
  await tv.getByRole("img", { name: "Ann: Cheer" }).waitFor();
  await inspect(ann, "reactions");
  const menu = await openMenu(ann);
  await inspect(ann, "menu", PLAYER_SIZES);
  await button(menu, "Turn reactions off").click();

  await button(ann, "React").waitFor({ state: "hidden" });
  await button(menu, "What happened").click();
  await sees(ann.getByRole("dialog", { name: "What happened" }), "The game began.");
  await inspect(ann, "log");
});

test("a finished game counts for the evening, and an abandoned one asks first", async (party) => {
  const code = await party.makeRoom("haul");
  const ben = await party.guest(code, "Ben");
  const ann = await party.join(code, "Ann");
  await ben.act({ kind: "start" });
  while (ben.state.game.phase !== "over") {
    const { turn, net } = ben.state.game;
    await ben.act({ kind: turn !== ben.seat ? "skip" : net ? "head_home" : "cast" });
  }
  const { score } = ben.state.game.players[ben.seat];
  await sees(ann, "Waiting for Ben to pick what's next.");
  await ben.act({ kind: "make_host", target: 2 });
  await button(ann, "Play again").waitFor();
  await inspect(ann, "after-game", PLAYER_SIZES);

  await button(ann, "Play again").click();
  await ben.until(({ game }) => game.phase !== "over");
  await button(ann, "Pause").waitFor();
  await choose(ann, "Back to the lobby", "End the game");

  await screenIs(ann, "lobby");
  await sees(ann.locator(".evening li", { hasText: "Ben" }), "3 points");
  await sees(ann.locator(".evening li", { hasText: "Ann" }), "0 points");
  await ann.getByText("Past games").click();
  await sees(ann, `1. Ben (${score}) · 2. Ann (0)`);
  await inspect(ann, "lobby-evening", PLAYER_SIZES);
});
