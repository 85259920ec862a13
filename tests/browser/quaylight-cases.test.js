import assert from "node:assert/strict";
import { button, caughtUp, sees, test, until } from "./support/index.js";
import {
  answer,
  answerOf,
  flags,
  key,
  openGame,
  pageOf,
  reach,
  seal,
  skipTo,
  winBell,
  winLookout,
  wrongAnswerOf,
} from "./support/quaylight.js";

test("a double-tapped Spin spins once, and tells nothing while the wheel turns", {
  flags,
}, async (party) => {
  const [ann] = await openGame(party, ["Ann", "Ben"]);
  await winLookout(ann);
  const page = await pageOf(party, ann);

  await button(page, "Spin").evaluate((spin) => [spin.click(), spin.click()]);
  await reach(page, "round", "spinning");
  // Once this later action is answered, a second spin would have been too.
  await page.getByRole("button", { name: "Pause" }).click();
  await ann.until(({ room }) => room.paused);
  await sees(page, "Covered while the game is paused");
  assert.equal(ann.events.filter(({ kind }) => kind === "spun").length, 1);
  assert.deepEqual((await page.getByRole("alert").allInnerTexts()).filter(Boolean), []);
  assert.doesNotMatch(await page.getByRole("log").textContent(), /spins/);
});

test("the bell rings as the thumb lands, and a wrong answer is out even after a reload", {
  flags,
}, async (party) => {
  const [ann, ben] = await openGame(party, ["Ann", "Ben"]);
  await skipTo(ann, "lookout");
  const [page, rival] = [await pageOf(party, ann), await pageOf(party, ben)];
  await button(page, "Ring").hover();
  await winBell(ann, () => page.mouse.down());
  await page.mouse.up();
  await answer(page, wrongAnswerOf(ann));
  await sees(page, "You are out of this one");

  await page.reload();
  assert.equal(await button(page, "Out").isDisabled(), true);
  await caughtUp(rival, ann);
  await winBell(ann, () => button(rival, "Ring").click());
  await sees(page, "Ben rang first");
});

test("a device whose clock is five minutes off shows the same countdown", {
  flags,
}, async (party) => {
  const [ann, ben] = await openGame(party, ["Ann", "Ben"]);
  await winLookout(ann);
  const prepare = (page) => page.clock.setSystemTime(Date.now() + 300_000);
  const pages = [await pageOf(party, ann), await pageOf(party, ben, { prepare })];
  assert.ok((await pages[1].evaluate(() => Date.now())) - Date.now() > 200_000);

  await ann.act({ kind: "pass" });
  await sees(pages[1], "Your turn.");
  await caughtUp(pages[0], ann);
  for (const page of pages) assert.equal(await page.getByRole("timer").innerText(), "120");
});

test("markup in a name, a suggestion, a wrong answer and a bottle stays text", {
  flags,
}, async (party) => {
  const [name, suggestion] = ["<u>Ann</u>", "<img src=x onerror=alert(1)>"];
  const [ann, ben] = await openGame(party, [name, "Ben"]);
  const screens = [
    await pageOf(party, ann),
    await pageOf(party, ben),
    await party.tv(ann.code, { size: "laptop" }),
  ];
  const [page, rival] = screens;
  async function allRead(words) {
    for (const screen of screens) {
      await sees(screen, words);
      assert.equal(await screen.locator("u, main img").count(), 0);
    }
  }
  // The tags' two letters stand in for two of the phrase's.
  const underlined = () =>
    `<u>${"z".repeat(ann.state.game.ropes.join("").split("_").length - 3)}</u>`;

  await reach(screens, "voting");
  await page.getByLabel("Suggest a category").fill(suggestion);
  await button(page, "Add").click();
  await allRead(`${name} suggests “${suggestion}”. No puzzle fits, so it will be passed over.`);

  await winLookout(ann);
  await seal(rival, underlined());
  await allRead("Ben seals a bottle.");
  await answer(page, underlined());
  await allRead(`${name} tries “${underlined()}”`);
  await skipTo(ann, "round", "reveal");
  await allRead("a wrong bottle");
  await skipTo(ann, "over");
  await allRead(`The night goes to ${name}`);
});

test("an on-screen keyboard hides neither the phrase nor the timer", { flags }, async (party) => {
  const [ann] = await openGame(party, ["Ann", "Ben"]);
  await winLookout(ann);
  const page = await pageOf(party, ann, { size: "small" });
  await button(page, "Answer").click();
  await page.setViewportSize({ width: 360, height: 300 });
  await page.locator(".cramped").waitFor();

  const inSight = (parts) =>
    parts.every((part) => {
      const { top, bottom, height } = part.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight && height >= 16;
    });
  await until(() =>
    page.locator(".words-lantern, [role=timer], #words-answer").evaluateAll(inSight),
  );
});

test("a half-typed bottle survives others' moves and a pause, and becomes the answer", {
  flags,
}, async (party) => {
  const [ann, ben, cleo] = await openGame(party, ["Ann", "Ben", "Cleo"]);
  await winLookout(ann);
  const page = await pageOf(party, ben);
  const phrase = answerOf(ann);
  await button(page, "Seal a guess in a bottle").click();
  await page.keyboard.type(phrase.slice(0, 4));

  await ann.act({ kind: "pause" });
  await sees(page, "Covered while the game is paused");
  assert.equal(await page.locator(".words-lantern").count(), 0);
  await ann.act({ kind: "resume" });
  await cleo.act({ kind: "seal", text: phrase });
  await ann.act({ kind: "pass" });
  await page.getByLabel("Your answer").waitFor();
  await page.keyboard.type(`${phrase.slice(4)}\n`);
  await sees(page, "You got it!");
});

test("players who share a device each get a bell, a turn and a pick", { flags }, async (party) => {
  const code = await party.makeRoom("quaylight");
  const token = "shared".repeat(8);
  const device = await party.guest(code, "Ann", { token });
  await device.act({ kind: "join", name: "Ben" });
  await device.act({ kind: "configure", settings: { rounds: 1 } });
  await device.act({ kind: "start" });
  const page = await pageOf(party, { code, token }, { size: "small" });
  await button(page, "Ben").click();
  await page.getByRole("button", { name: /^Known/ }).click();
  await device.until(({ game }) => game.ballot.categories.some(({ votes }) => votes[0] === 2));

  await skipTo(device, "lookout");
  await winBell(device, () => button(page, "Ring: Ben").click());
  await answer(page, answerOf(device));
  await reach(page, "lookout", "reveal");
  await skipTo(device, "round");
  await button(page, "Pass").click();
  await page.getByRole("button", { name: "Ann", pressed: true }).waitFor();

  await skipTo(device, "regatta");
  await key(page, "Q").click();
  await page.getByRole("button", { name: "Ben", pressed: true }).waitFor();
  await key(page, "X").click();
  await sees(page, "beat 2 of 10");
});

test("a latecomer watches, and is dealt in at the next lookout", { flags }, async (party) => {
  const [ann] = await openGame(party, ["Ann", "Ben"], { rounds: 2 });
  await winLookout(ann);
  const page = await party.join(ann.code, "Dot");
  await sees(page, "You are dealt in at the next lookout.");
  await sees(page, "Ann has the wheel. We wait.");
  await skipTo(ann, "lookout");
  await winBell(ann, () => button(page, "Ring").click());
  await sees(page, "Your bell.");
});
