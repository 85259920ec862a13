// The parts that every game shares, each on a bare page with no room behind it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { planSpin } from "../../static/scene/wheel-spin.js";
import { closeBrowser, newDevice } from "./support/browser.js";

const BARE_PAGE = `<!doctype html><meta charset="utf-8">
  <link rel="stylesheet" href="theme.css"><link rel="stylesheet" href="scene/style.css"><body>`;

after(closeBrowser);

async function barePage(context, options) {
  const faults = [];
  const device = await newDevice((fault) => faults.push(fault), options);
  context.after(async () => {
    await device.close();
    assert.deepEqual(faults, []);
  });
  await device.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") return route.fulfill({ contentType: "text/html", body: BARE_PAGE });
    return route.fulfill({ path: fileURLToPath(import.meta.resolve(`../../static${pathname}`)) });
  });
  const page = await device.newPage();
  await page.goto("http://127.0.0.1/");
  return page;
}

function mountWheel(page, count) {
  return page.evaluate(async (length) => {
    window.wheel = (await import("./scene/wheel.js")).createWheel();
    wheel.setSpokes(Array.from({ length }, (_, index) => ({ label: String(index) })));
    document.body.append(wheel.element);
  }, count);
}

function mountSoundSwitch(page, tv) {
  return page.evaluate(async (isTv) => {
    document.body.append((await import("./scene/sound.js")).createSoundSwitch(isTv));
  }, tv);
}

for (const motion of [true, false]) {
  test(`the result stops under the lamp, with motion ${motion ? "on" : "reduced"}`, async (t) => {
    const page = await barePage(t, { motion });
    await mountWheel(page, 16);
    for (const result of [11, 11, 0]) {
      await page.evaluate((index) => wheel.spinTo(index, 150), result);
      const topmost = await page.$$eval(".pennant", (pennants) => {
        const tops = pennants.map((pennant) => pennant.getBoundingClientRect());
        const middles = tops.map(({ y, height }) => y + height / 2);
        return middles.indexOf(Math.min(...middles));
      });
      assert.equal(topmost, result);
      await page.getByRole("img", { name: `The wheel shows ${result}` }).waitFor();
    }
  });
}

test("a spin is planned to turn forwards on to its result, and to tick as spokes pass", () => {
  const { wheel, lamp, knocks } = planSpin({ from: -45, to: -90, step: 45, ms: 3000 });

  // Seven spokes to the result, and two whole turns.
  assert.deepEqual([wheel[0], Math.round(wheel.at(-1))], [-45, -45 + 315 + 720]);
  assert.equal(knocks.length, 7 + 16);
  assert.deepEqual(
    [lamp.length, lamp[0], Math.min(...lamp), lamp.at(-1)],
    [wheel.length, 0, -11, 0],
  );
});

test("a spin that is overtaken still resolves", async (t) => {
  const page = await barePage(t, { motion: true });
  await mountWheel(page, 8);
  await page.evaluate(() => Promise.all([wheel.spinTo(3, 3_600_000), wheel.spinTo(5, 50)]));
  assert.equal(await page.locator(".wheel-hub").textContent(), "5");
});

test("the countdown reads the room clock alone, and waits full for a late start", async (t) => {
  const page = await barePage(t);
  await page.evaluate(async () => {
    window.roomTime = 0;
    const { createCountdown } = await import("./scene/countdown.js");
    const countdown = createCountdown({ now: () => window.roomTime });
    countdown.set({ deadline: 49_000, duration: 45_000 });
    document.body.append(countdown.element);
  });
  assert.equal(await page.getByRole("timer").textContent(), "45");
  await page.evaluate("roomTime = 48_200");
  await page.getByRole("timer", { name: "1 second left" }).waitFor();
  await page.evaluate("roomTime = 99_000");
  await page.getByRole("timer", { name: "0 seconds left" }).waitFor();
});

test("thirty-six boats differ in shape, whatever their colours", async (t) => {
  const page = await barePage(t);
  const shapes = await page.evaluate(async () => {
    const { boat } = await import("./scene/boat.js");
    return Array.from({ length: 36 }, (_, index) =>
      [...boat(index + 1).children].map((path) => path.getAttribute("d")).join(),
    );
  });
  assert.equal(new Set(shapes).size, 36);
});

test("the podium names everyone once, however the places are shared", async (t) => {
  const page = await barePage(t);
  for (const places of [[1], [1, 1, 3, 4], [1, 2, 2, 2, 5], Array(30).fill(1)]) {
    const standings = places.map((place, index) => {
      return { seat: index + 1, place, score: 50 - place, name: `Player ${index}` };
    });
    await page.evaluate(async (finishers) => {
      const podium = (await import("./scene/podium.js")).createPodium();
      podium.update({ room: { seats: [] }, standings: finishers });
      document.body.replaceChildren(podium.element);
    }, standings);
    const names = await page.locator(".podium bdi").allTextContents();
    assert.deepEqual(names.sort(), standings.map(({ name }) => name).sort());
  }
});

test("two who share a place with different scores are each shown their own", async (t) => {
  const page = await barePage(t);
  await page.evaluate(async () => {
    const podium = (await import("./scene/podium.js")).createPodium();
    const standings = [0, 1000].map((score, seat) => ({ seat, place: 2, score, name: "Tied" }));
    podium.update({ room: { seats: [] }, standings });
    document.body.replaceChildren(podium.element);
  });
  const scores = await page.locator(".podium-score").allTextContents();
  assert.deepEqual(scores.map(Number.parseFloat), [0, 1000]);
});

test("a phone starts silent, and remembers being switched on", async (t) => {
  const page = await barePage(t);
  await mountSoundSwitch(page, false);
  await page.getByRole("button", { pressed: false }).click();
  await page.reload();
  await mountSoundSwitch(page, false);
  await page.keyboard.press("a");
  await page.getByRole("button", { pressed: true }).waitFor();
});

test("a TV has sound, and a working switch, even where storage throws", async (t) => {
  const page = await barePage(t);
  await page.evaluate(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Storage is off", "SecurityError");
      },
    });
  });
  await mountSoundSwitch(page, true);
  await page.keyboard.press("a");
  await page.getByRole("button", { pressed: true }).click();
  assert.equal(await page.getByRole("button").getAttribute("aria-pressed"), "false");
});
