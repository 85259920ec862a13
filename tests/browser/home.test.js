import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  button,
  inspect,
  joinAs,
  Relay,
  SIZES,
  screenIs,
  sees,
  start,
  test,
  until,
} from "./support/index.js";

test("one friend opens a room, and another types its code", async (party) => {
  const ann = await party.open("/");
  await button(ann, "Play Skerry Post").waitFor();
  await inspect(ann, "home", Object.keys(SIZES));
  await button(ann, "Play Skerry Post").click();
  await sees(ann, "you'll be the host");
  await joinAs(ann, "Ann");
  const code = ann.url().slice(-6);

  const ben = await party.open("/");
  await ben.getByLabel("Room code").fill("abc");
  await button(ben, "Go").click();
  await sees(ben, "A room code has six letters.");
  await ben.getByLabel("Room code").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await button(ben, "Go").click();
  await screenIs(ben, "join");
  await inspect(ben, "join", Object.keys(SIZES));
  await joinAs(ben, "Ben");

  await sees(ann, "2 aboard");
});

test("a server with a key asks a host for it, and no guest", async (party) => {
  const ann = await party.open("/", { size: "small" });
  const [key, play] = [ann.getByLabel("Key for hosting"), button(ann, "Play One More Haul")];
  await play.waitFor();
  assert.equal(await key.count(), 0);

  await party.restart({ flags: [...party.server.flags, "--create-key", "brass bell"] });
  await play.click();
  await key.waitFor();
  await inspect(ann, "home-key", Object.keys(SIZES));
  await play.click();
  await sees(ann, "Making a room here needs a key.");
  await key.fill("tin whistle");
  await play.click();
  await sees(ann, "That isn't this server's key.");
  const { y, height } = await ann.locator(".create-key").boundingBox();
  assert.ok(y >= 0 && y + height <= SIZES.small.height, "the refusal is out of sight");
  await inspect(ann, "home-key-wrong");
  await key.fill("brass bell");
  await key.press("Enter");
  await sees(ann, "Now pick a game.");
  await play.click();
  await joinAs(ann, "Ann");

  await party.join(ann.url().slice(-6), "Ben");
  await sees(ann, "2 aboard");
});

test("every game stands under its genre, and a small phone shows the first at once", async (party) => {
  const page = await party.open("/", { size: "small" });
  const offers = (within) => within.getByRole("button", { name: /^Play / });

  const { y, height } = await offers(page).first().boundingBox();

  assert.equal(await offers(page).first().textContent(), "Play Quaylight Classic");
  assert.ok(y + height <= SIZES.small.height, "the first game's button is out of sight");
  assert.deepEqual(
    await offers(page).allTextContents(),
    (await party.games()).map(({ name }) => `Play ${name}`),
  );
  const pairs = {
    Words: ["Quaylight Classic", "Quaylight"],
    "Board race": ["The Long Voyage", "Skerry Post"],
    Luck: ["Port or Starboard", "One More Haul"],
  };
  for (const [name, games] of Object.entries(pairs)) {
    const genre = page.getByRole("region", { name });
    for (const game of games) await button(genre, `Play ${game}`).waitFor();
  }
  await page.setViewportSize({ width: 820, height: 1180 });
  await inspect(page, "home-tablet");
});

test("the home page leads back to this device's seats", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  await ann.goto(party.url);
  await sees(ann, "One More Haul · Ann");
  await inspect(ann, "home-again", ["small", "laptop"]);

  for (const name of [`Back to ${code}`, `${code} One More Haul`]) {
    await ann.goto(party.url);
    await ann.getByRole("link", { name }).click();
    await screenIs(ann, "lobby");
  }

  await ann.goto(party.url);
  await button(ann, `Take ${code} off this list`).click();
  assert.equal(await ann.getByRole("link", { name: code }).count(), 0);
});

test("a mistyped address leads to the room, its TV view or some help", async (party) => {
  const code = await party.makeRoom("haul");
  const relay = await Relay.start(party, "/party/games");
  const page = await party.open(`${relay.url}/${code.toLowerCase()}`);
  await screenIs(page, "join");

  await page.goto(`${relay.url}/no/such/page`);
  await sees(page, "There's nothing at this address.");
  await button(page, "Play Skerry Post").waitFor();
  await inspect(page, "no-such-page", ["small"]);

  await page.goto(`${relay.url}/TV`);
  await sees(page, "Show a room on this screen");
  await inspect(page, "tv-without-a-code", ["laptop"]);
  await page.getByLabel("Room code").fill(code);
  await button(page, "Go").click();
  await page.waitForURL(`${relay.url}/r/${code}/tv`);
  await sees(page, "Nobody aboard yet");
});

test("an old browser is told so", async (party) => {
  const page = await party.device();
  await page.addInitScript(() => delete window.HTMLDialogElement);

  await page.goto(party.url);

  await sees(page, "This browser is too old for Wheelhouse");
  await inspect(page, "old-browser");
});

test("the room fits what a phone's keyboard leaves of the screen", async (party) => {
  const page = await party.open(`/r/${await party.makeRoom("haul")}`);
  await screenIs(page, "join");

  await page.evaluate(() => {
    Object.defineProperties(visualViewport, { height: { value: 400 }, offsetTop: { value: 120 } });
    visualViewport.dispatchEvent(new Event("resize"));
  });

  const { y, height } = await page.locator(".room").boundingBox();
  assert.deepEqual([y, height], [120, 400]);
});

test("a phone that can is kept awake, and buzzes when its turn comes", async (party) => {
  const ann = await party.device();
  await ann.addInitScript(() => {
    window.asked = new Set();
    navigator.wakeLock.request = async () => asked.add("to stay awake");
    navigator.vibrate = () => asked.add("to buzz");
  });
  await ann.goto(`${party.url}/r/${await party.makeRoom("haul")}`);
  await joinAs(ann, "Ann");
  assert.deepEqual(await ann.evaluate(() => [...asked]), ["to stay awake"]);

  await start(ann);

  await until(() => ann.evaluate(() => asked.has("to buzz")));
});

test("a host's first visit to any game moves under 150 KB compressed", async (party, context) => {
  const visits = (await party.games()).map(({ id }) => [id, "en", "text"]);
  // The largest game, in the other languages.
  for (const locale of ["de", "es", "fr"]) visits.push(["quaylight", locale, `text-${locale}`]);
  for (const [game, locale, folder] of visits) {
    const { text } = await import(`../../static/${folder}/shell.js`);
    const { name } = (await import(`../../static/${folder}/cards.js`)).text[game];
    const ann = await party.device({ locale });
    const fetched = new Set();
    ann.on("request", (request) => request.method() === "GET" && fetched.add(request.url()));
    await ann.goto(party.url);
    await button(ann, text.play(name)).click();
    await ann.getByLabel(text.yourName).fill("Ann");
    await button(ann, text.join).click();
    await button(ann, text.addBot("Dab")).click();
    await sees(ann, text.aboard(2));
    await ann.waitForLoadState("networkidle");
    await button(ann, text.start(name)).click();
    await screenIs(ann, "game");
    await ann.close();

    let bytes = 0;
    for (const url of fetched) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    context.diagnostic(`${game} (${locale}): ${fetched.size} files, ${bytes} bytes`);
    assert.ok(bytes < 150_000, `${game} (${locale}) takes ${bytes} bytes`);
  }
});
