// Chromium, with what an iPhone or an old TV has or lacks.

import assert from "node:assert/strict";
import { playHaul } from "./support/haul.js";
import { choose, joinAs, sees, start, test, until } from "./support/index.js";

const QUICK = { flags: ["--time-scale", "20", "--seed", "1"] };

test("on plain HTTP a clip keeps a phone awake, and an iPhone on silent is heard", async (party) => {
  const room = `${party.lanUrl}/r/${await party.makeRoom("haul")}`;
  const [android, iphone] = [await party.device(), await party.device()];
  await iphone.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.audioSession = { type: "auto" };
  });

  for (const [page, name, muted] of [
    [android, "Ann", true],
    [iphone, "Ben", false],
  ]) {
    await page.goto(room);
    const clip = page.locator("video");
    await clip.waitFor({ state: "attached" });
    await joinAs(page, name);
    await until(() => clip.evaluate((video) => !video.paused && video.currentTime > 0));
    assert.deepEqual(await clip.evaluate((video) => [video.muted, video.loop]), [muted, false]);
    assert.deepEqual(await clip.boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
    await clip.evaluate((video) => {
      video.currentTime = 8;
    });
    await until(() => clip.evaluate((video) => video.currentTime < 8), "the clip to start again");
  }

  const session = () => iphone.evaluate(() => navigator.audioSession.type);
  assert.equal(await session(), "ambient");
  await choose(iphone, "Sound");
  assert.equal(await session(), "playback");
});

test("a browser as old as a TV of 2023 plays a game", QUICK, async (party) => {
  const page = await party.device();
  await page.addInitScript(() => {
    delete window.structuredClone;
    delete window.reportError;
  });
  const code = await party.makeRoom("haul");
  await page.goto(`${party.url}/r/${code}`);
  await joinAs(page, "Ann");
  const watcher = await party.guest(code);
  await start(page);

  await playHaul(new Map([[1, page]]), watcher);

  await sees(page, "The catch is in");
});
