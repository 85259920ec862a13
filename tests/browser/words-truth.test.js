// A word game's page says what is so, and nothing before its time.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { button, openMenu, sees, test } from "./support/index.js";
import { screenshot } from "./support/looks.js";
import {
  answerOf,
  flags,
  openOnSpin,
  openWordGame,
  pageOf,
  reach,
  setClock,
  skipTo,
  winRace,
  wrongAnswerOf,
} from "./support/words.js";

const SMALLEST = { size: { width: 320, height: 568 } };

test("a small phone is told who has voted, and how each puzzle ended", { flags }, async (party) => {
  const [ann, ben] = await openWordGame(party, "quaylight", ["Ann", "Ben"]);
  const page = await pageOf(party, ann, SMALLEST);
  await sees(page, "Yet to vote: Ben");
  await ben.act({ kind: "vote", category: "Known" });
  await sees(page, "Everyone has voted.");

  await winRace(ann);
  await button(page, "Answer").click();
  await page.getByLabel("Your answer").fill("Too short");
  await button(page, "Send").click();
  const toast = await page.locator(".toast").boundingBox();
  await screenshot(page, "truth-toast");
  assert.ok(toast.y + toast.height <= (await page.locator(".words-timer").boundingBox()).y);
  await button(page, "Back").click();

  const phrase = answerOf(ann);
  await ben.act({ kind: "seal", text: phrase });
  await ann.act({ kind: "skip" });
  await sees(page.locator(".words-news"), "Ann’s turn is skipped.");
  await skipTo(ann, "round", "reveal");
  await sees(page.locator(".words-solver"), "Only a bottle had it.");
  await sees(page.locator(".guide"), "Abandoned: too many turns with no letter called.");
  assert.equal(await page.getByText("runs out of time").count(), 0);

  await ann.act({ kind: "pause" });
  const strip = page.getByRole("region", { name: "Paused" }).locator(".card");
  await sees(page.locator(".guide"), "Paused. Take your time.");
  await screenshot(page, "truth-paused");
  const ropes = await page.locator(".words-ropes").boundingBox();
  assert.ok(ropes.y + ropes.height <= (await strip.boundingBox()).y);
  assert.equal(await page.locator(".words-lantern").count(), phrase.match(/\S/gu).length);
  await ann.act({ kind: "resume" });

  await skipTo(ann, "regatta");
  await ann.act({ kind: "solve", text: wrongAnswerOf(ann) });
  await ben.act({ kind: "call", letter: "E" });
  await sees(page, "Your answer was wrong.");
  await screenshot(page, "truth-regatta");
});

test("neither the menu nor the log tells how a spin ends", { flags }, async (party) => {
  const [ann] = await openOnSpin(party, "classic", "bankrupt", ["Ann", "Ben", "Cleo"]);
  const page = await pageOf(party, ann);
  await reach(page, "round", "spinning");
  await ann.act({ kind: "skip" });
  await party.guest(ann.code, "Dan");
  const log = page.getByRole("log");
  await log.getByText("Dan").waitFor({ state: "attached" });
  assert.doesNotMatch(await log.textContent(), /skipped/);
  const menu = await openMenu(page);
  assert.equal(await button(menu, "Skip ahead").isDisabled(), true);

  await setClock(party, "running", page);
  await button(menu, "Skip Cleo's turn").waitFor();
  assert.match(await log.textContent(), /Ben's turn was skipped/);
});

test("a shared phone names whom it speaks to", { flags }, async (party) => {
  const [code, token] = [await party.makeRoom("classic"), randomUUID()];
  const device = await party.guest(code, "Ann", { token });
  await device.act({ kind: "join", name: "Ben" });
  await device.act({ kind: "start" });
  await device.act({ kind: "skip" });
  const page = await pageOf(party, { code, token }, SMALLEST);
  assert.equal(await button(page, "Ring: Ben").locator("b").innerText(), "Ben");
  await skipTo(device, "round");
  await sees(page.locator(".guide"), /^Ann! Spin or solve/);
  await device.act({ kind: "skip" });
  await sees(page.locator(".guide"), /^Ben! Spin or solve/);
});

test("a room that runs short of puzzles is led to the cure", { flags }, async (party) => {
  const [ann] = await openWordGame(party, "quaylight", ["Ann", "Ben"]);
  await ann.act({ kind: "to_lobby" });
  await fetch(`${party.url}/api/rooms/${ann.code}/packs?name=Pets`, {
    method: "POST",
    headers: { authorization: `Bearer ${ann.token}` },
    body: ["answer", ...[..."ABCD"].map((letter) => `A cat called ${letter}`)].join("\n"),
  });
  await ann.act({ kind: "configure", settings: { only_packs: true } });
  await ann.act({ kind: "start" });
  await skipTo(ann, "over");
  const page = await pageOf(party, ann, SMALLEST);
  await button(page, "Get more puzzles").click();
  await sees(page, /needs 4 fresh puzzles, and we have 0\..*wipe the used list/);
  await screenshot(page, "truth-lobby");
  await ann.act({ kind: "wipe_used" });
  await sees(page, "Start when everyone's aboard");
});
