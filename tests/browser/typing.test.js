// Typing is never lost, and never taken for something else.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { text as packs } from "../../static/text/packs.js";
import { text as ownPacks } from "../../static/text/packs-own.js";
import { ahead } from "./support/classic.js";
import { button, inspect, sees, test, until } from "./support/index.js";
import { aimAt, inAnInstant, settle, watchTaps } from "./support/taps.js";
import {
  answerOf,
  flags,
  key,
  openOnSpin,
  openWordGame,
  pageOf,
  reach,
  skipTo,
  winRace,
  wrongAnswerOf,
} from "./support/words.js";

const answerBox = (page) => page.locator("#words-answer");
const hasFocus = (field) => field.evaluate((input) => input === document.activeElement);
const holds = (field, words) => until(async () => (await field.inputValue()) === words, words);

/** Notes each event inside which the answer field was asked to take the focus. */
async function watchFocus(page) {
  await watchTaps(page);
  await page.addInitScript(() => {
    window.focusedIn = [];
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function (options) {
      focus.call(this, options);
      if (document.activeElement.id === "words-answer") window.focusedIn.push(window.event?.type);
    };
  });
}

test("the bell takes the focus inside the tap, and what is typed outlives more taps and a reload", {
  flags,
}, async (party) => {
  const [ann, ben] = await openWordGame(party, "classic", ["Ann", "Ben"]);
  const page = await pageOf(party, ann, { size: "small", prepare: watchFocus });
  const suggestion = page.getByLabel("Suggest a category");
  await suggestion.fill("Boats");
  await page.reload();
  await holds(suggestion, "Boats");

  await ann.act({ kind: "close_voting" });
  const tapBell = await aimAt(page, button(page, "Ring"));
  await inAnInstant(page, async () => {
    await tapBell();
    assert.ok((await page.evaluate(() => window.focusedIn)).includes("pointerup"));
    await page.keyboard.type("ab");
    await tapBell();
    await inspect(page, "bell-rung");
    assert.equal(await answerBox(page).isVisible(), false);
    await ann.act({ kind: "skip" });
    await answerBox(page).waitFor();
    await tapBell();
  });
  await tapBell();
  await page.keyboard.type("cd");
  await holds(answerBox(page), "abcd");
  await page.reload();
  await holds(answerBox(page), "abcd");
  await inspect(page, "answer-kept");

  await ann.act({ kind: "solve", text: answerOf(ann) });
  await skipTo(ann, "speed");
  await page.close();
  const solver = ann.state.game.turn === ann.seat ? ann : ben;
  const lead = ann.state.game.spin.stops_at - ann.now;
  const { prepare } = ahead(() => lead);
  const phone = await pageOf(party, solver, {
    prepare: (each) => prepare(each).then(() => watchFocus(each)),
  });
  await solver.act({ kind: "call", letter: "A" });
  await button(phone, "Solve").tap();
  await answerBox(phone).waitFor();
  assert.equal(await phone.evaluate(() => window.focusedIn[0]), "click");
  assert.equal(await hasFocus(answerBox(phone)), true);
  await phone.close();

  await skipTo(ann, "bonus");
  const finalist = await pageOf(party, ann, { prepare: watchFocus });
  for (const letter of "BCD") await ann.act({ kind: "call", letter });
  await sees(finalist, "Pick 1 vowel");
  await key(finalist, "A").tap();
  await answerBox(finalist).waitFor();
  assert.equal(await finalist.evaluate(() => window.focusedIn[0]), "click");
});

test("on a laptop, letters meant for an answer reach it, and buy nothing", {
  flags,
}, async (party) => {
  const [ann] = await openWordGame(party, "quaylight", ["Ann", "Ben"]);
  await skipTo(ann, "lookout");
  const page = await pageOf(party, ann, { size: "laptop", prepare: watchTaps });
  const { keyboard } = page;
  const sent = () => page.evaluate(() => window.taps.sent.splice(0));
  await button(page, "Ring").waitFor();
  await keyboard.type("  a b");
  await ann.until(({ game }) => game.step === "ringing");
  await ann.act({ kind: "skip" });
  await answerBox(page).waitFor();
  await holds(answerBox(page), "a b");
  assert.deepEqual(await sent(), ["ring"]);

  // The next puzzle has a draft of its own.
  await ann.act({ kind: "solve", text: answerOf(ann) });
  await skipTo(ann, "round");
  await button(page, "Answer").click();
  await holds(answerBox(page), "");

  // The form goes in mid-word, and the rest of the word picks no letter and presses no button.
  await ann.act({ kind: "solve", text: answerOf(ann) });
  await skipTo(ann, "regatta");
  await button(page, "Answer").click();
  const devtools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const press = (key) =>
    devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, timestamp });
  await press("t");
  await ann.act({ kind: "pause" });
  await button(page, "Resume").waitFor();
  assert.equal(await page.locator(".pause-cover :focus").count(), 0, "a space would resume");
  for (const key of "o b") await press(key);
  await ann.act({ kind: "resume" });
  await answerBox(page).waitFor();
  await holds(answerBox(page), "to b");
  assert.deepEqual(await sent(), []);

  await ann.act({ kind: "solve", text: answerOf(ann) });
  await skipTo(ann, "lighthouse");
  await reach(page, "lighthouse");
  await button(page, "Answer").click();
  await keyboard.type(`${wrongAnswerOf(ann)}\nnext`);
  await settle(page);
  await holds(answerBox(page), "next");
  assert.equal(await answerBox(page).isVisible(), true);
  assert.deepEqual(await sent(), ["solve"]);
});

test("after a wrong answer on Free Play, the next one calls no letter", {
  flags,
}, async (party) => {
  const [ann] = await openOnSpin(party, "classic", "free_play", ["Ann", "Ben"]);
  const lead = ann.state.game.spin.stops_at - ann.now;
  const page = await pageOf(party, ann, { size: "laptop", ...ahead(() => lead) });
  await button(page, "Solve").click();
  await page.keyboard.type(`${wrongAnswerOf(ann)}\n`);
  await button(page, "Spin").waitFor();
  await page.keyboard.type("oe");
  await holds(answerBox(page), "oe");
  assert.equal(ann.state.game.called, "");
});

test("a bottle outlives a reload, and a shared phone shows it only to its writer", {
  flags,
}, async (party) => {
  const [code, token] = [await party.makeRoom("quaylight"), randomUUID()];
  const cleo = await party.guest(code, "Cleo");
  const device = await party.guest(code, "Ann", { token });
  await device.act({ kind: "join", name: "Ben" });
  await cleo.act({ kind: "start" });
  await cleo.act({ kind: "vote", category: "Known" });
  await winRace(cleo);
  const page = await pageOf(party, { code, token });
  const openBottle = () => button(page, "Seal a guess in a bottle").tap();
  await openBottle();
  await page.keyboard.type("hers");
  await page.reload();
  await holds(page.getByLabel("Your secret answer"), "hers");
  assert.equal(await hasFocus(answerBox(page)), true);

  await button(page, "Ben").tap();
  await openBottle();
  await holds(answerBox(page), "");
  await page.keyboard.type("qzqz");
  await cleo.act({ kind: "pass" });
  async function assertHiddenFromAnn() {
    await button(page, "Spin").waitFor();
    assert.equal(await answerBox(page).inputValue(), "hers");
    assert.doesNotMatch(await page.locator(".words").textContent(), /qz/i);
  }
  await assertHiddenFromAnn();
  await page.reload();
  await assertHiddenFromAnn();
  await button(page, "Ben").tap();
  await openBottle();
  await holds(answerBox(page), "qzqz");
});

test("names and typed puzzles outlive a reload, and a tap beside their dialog", async (party) => {
  const page = await party.open(`/r/${await party.makeRoom()}`);
  async function assertKept(opener, field, words) {
    await opener?.tap();
    await field.fill(words);
    await page.touchscreen.tap(2, 2);
    assert.equal(await field.isVisible(), true);
    await page.reload();
    await opener?.tap();
    await holds(field, words);
  }
  await assertKept(undefined, page.getByLabel("Your name"), "Ann");
  await button(page, "Join").tap();

  const [addPlayer, theirName] = [
    button(page, "Add a player on this device"),
    page.getByLabel("Their name"),
  ];
  await assertKept(addPlayer, theirName, "Ben");
  await button(page, "Add").tap();
  await theirName.waitFor({ state: "hidden" });
  await addPlayer.tap();
  await holds(theirName, "");
  await page.keyboard.press("Escape");

  const [addPack, puzzles] = [button(page, packs.add), page.locator("textarea")];
  await assertKept(addPack, puzzles, "Sayings,Break the ice");
  await button(page, ownPacks.check).tap();
  await button(page, ownPacks.confirmReading).tap();
  await button(page, ownPacks.confirm(1)).tap();
  await page.locator("dialog").waitFor({ state: "hidden" });
  await addPack.tap();
  await holds(puzzles, "");
});
