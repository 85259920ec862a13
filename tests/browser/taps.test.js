// A tap acts on what the player saw.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { ahead } from "./support/classic.js";
import { control } from "./support/haul.js";
import { button, holdClock, sees, test, until } from "./support/index.js";
import { settled } from "./support/sea.js";
import { aimAt, doubleTap, doubleTapAll, inAnInstant, settle, watchTaps } from "./support/taps.js";
import { nextDie } from "./support/voyage.js";
import {
  answerOf,
  flags,
  key,
  openWordGame,
  pageOf,
  reach,
  skipTo,
  winRace,
} from "./support/words.js";

/** Past any spin, so that the wheel stops at once. */
const SPIN_MS = 5000;

/** Ann and Ben share a phone, so every turn is taken on it. `device` is a socket in their seats. */
async function sharePhone(party, game) {
  const [code, token] = [await party.makeRoom(game), randomUUID()];
  const device = await party.guest(code, "Ann", { token });
  await device.act({ kind: "join", name: "Ben" });
  async function prepare(page) {
    await ahead(() => SPIN_MS).prepare(page);
    await watchTaps(page);
  }
  const begin = async () => {
    await device.act({ kind: "start" });
    return pageOf(party, { code, token }, { size: "small", prepare });
  };
  return { device, begin };
}

function assertSent(sent, kinds) {
  assert.deepEqual(
    kinds.filter((kind) => !sent.includes(kind)),
    [],
    "the walk did not reach these",
  );
}

test("a button sinks as a finger lands, and rises if the finger is taken for a scroll", async (party) => {
  const page = await party.open(`/r/${await party.makeRoom("haul")}`);
  const join = button(page, "Join");
  await join.waitFor();
  const after = (kind) =>
    join.evaluate((control, type) => {
      control.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      return new DOMMatrix(getComputedStyle(control).transform).f;
    }, kind);

  assert.ok((await after("pointerdown")) > 3);
  await until(async () => (await after("pointercancel")) === 0);
});

test("a double tap on any control of the lobby and its sheets acts once", async (party) => {
  const code = await party.makeRoom("post");
  const page = await party.device();
  await watchTaps(page);
  await page.goto(`${party.url}/r/${code}`);
  await page.getByLabel("Your name").fill("Ann");
  assert.deepEqual(await doubleTap(page, button(page, "Join")), ["join"]);
  const ben = await party.guest(code, "Ben");
  await sees(page, "Ben");

  // Another language reloads the page.
  const spare =
    /: (Start|Leave$|Share|Play |Deutsch|español|français)|\?: (?!Close|Cancel)|^Change game: (?!Close)/;
  assertSent(await doubleTapAll(page, { area: ".room", spare }), ["configure", "add_bot"]);
  assert.equal(ben.state.room.host, 1);

  for (const seat of [1, 2]) await (await party.guest(code)).act({ kind: "claim", seat });
  await button(page, "Approve").nth(1).waitFor();
  assert.deepEqual(await doubleTap(page, button(page, "Deny").first()), ["deny_claim"]);
  await (await party.guest(code)).act({ kind: "claim", seat: 1 });
  await button(page, "Approve").nth(1).waitFor();
  assert.deepEqual(await doubleTap(page, button(page, "Approve").first()), ["approve_claim"]);
});

test("the guard lasts half a second, spares the keyboard, and follows a tap to the next page", async (party) => {
  const code = await party.makeRoom("post");
  const page = await party.join(code, "Ann");
  await page.clock.install();
  await page.reload();
  const { x, y } = await button(page, "Menu").boundingBox();
  const tap = () => page.touchscreen.tap(x + 20, y + 20);
  await holdClock(page);
  await tap();
  await page.locator("dialog").waitFor();
  await page.clock.runFor(500);
  await tap();
  assert.equal(await page.locator("dialog").count(), 1);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("dialog").count(), 1);
  await page.keyboard.press("Escape");
  // A key that is held down presses the first control, and not each that takes its place.
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await page.locator("dialog").count(), 1);
  await page.keyboard.press("Escape");
  await page.clock.runFor(200);

  await tap();
  await page.locator("dialog").waitFor();
  // The next page's scripts come late, and its guard must still end on time.
  let letScriptsIn;
  const scriptsMayCome = new Promise((resolve) => (letScriptsIn = resolve));
  await page.route("**/main.js", (route) => scriptsMayCome.then(() => route.continue()));
  await page.reload({ waitUntil: "commit" });
  await page.clock.runFor(300);
  letScriptsIn();
  await button(page, "Menu").waitFor();
  assert.notEqual(await button(page, "Menu").getAttribute("data-guarded"), null);
  await tap();
  assert.equal(await page.locator("dialog").count(), 0);
  await page.clock.runFor(400);
  await tap();
  await page.locator("dialog").waitFor();
});

const WORD_GAMES = {
  quaylight: ["vote", "close_voting", "ring", "spin", "call", "pass"],
  classic: ["vote", "close_voting", "ring", "spin", "call", "pass", "declare"],
};

for (const [game, kinds] of Object.entries(WORD_GAMES)) {
  test(`a double tap on any control of ${game} acts once`, { flags }, async (party) => {
    const { device, begin } = await sharePhone(party, game);
    await device.act({ kind: "configure", settings: { rounds: 1 } });
    const page = await begin();
    const walk = { area: ".words", last: /Pass|Give up|Close/, done: new Set() };
    await reach(page, "voting");
    const sent = await doubleTapAll(page, { ...walk, spare: /Close/ });
    await device.until(({ game }) => game.ballot.categories.some(({ votes }) => votes.length));
    for (const { name, votes } of device.state.game.ballot.categories) {
      for (const seat of votes) await device.act({ kind: "unvote", category: name }, seat);
    }
    await device.act({ kind: "vote", category: "Known" }, 1);
    while (device.state.game.phase !== "over") {
      await settle(page, device.rev);
      // The host's desk would end each puzzle before the players' controls were reached.
      sent.push(...(await doubleTapAll(page, { ...walk, spare: /^over|Host’s desk/ })));
      // Its answer comes after all that the page has caused.
      await device.attempt({ kind: "skip" });
      const { phase, step, turn } = device.state.game;
      const canWin = step === "answering" && walk.done.has(`${phase} answering: Give up`);
      if (canWin) await device.act({ kind: "solve", text: answerOf(device) }, turn);
    }
    assertSent(sent, kinds);
  });
}

const FAST = { flags: ["--seed", "1", "--time-scale", "10"] };

test("a double tap on any control of Skerry Post acts once", FAST, async (party) => {
  const { device, begin } = await sharePhone(party, "post");
  const page = await begin();
  const answers = page.locator(".sea-prompt button:enabled");
  const between = () => answers.first().waitFor();
  await between();
  const sent = await doubleTapAll(page, {
    area: ".stage",
    between,
    spare: /^(spin|sail|lane).*: S/,
  });
  while (!["lane", "decline"].every((kind) => sent.includes(kind))) {
    assert.notEqual(device.state.game.phase, "over");
    sent.push(...(await doubleTap(page, await answers.last().elementHandle(), between)));
  }
  assertSent(sent, ["end", "spin", "sail"]);
});

test("a double tap on a die or the wheel of The Long Voyage acts once", FAST, async (party) => {
  const { device, begin } = await sharePhone(party, "voyage");
  const page = await begin();
  const answers = page.locator(".voyage-roll:enabled, .sea-prompt button:enabled");
  const between = () => answers.first().waitFor();
  for (const kind of ["roll", "spin", "lane"]) {
    do {
      await settled(page, device);
      const target = kind === "roll" ? await nextDie(page, device) : answers.first();
      await device.hears(async () => {
        assert.deepEqual(await doubleTap(page, await target.elementHandle(), between), [kind]);
      });
    } while (device.state.game.phase === "roll");
  }
});

test("a double tap on any control of One More Haul acts once", FAST, async (party) => {
  const { device, begin } = await sharePhone(party, "haul");
  const page = await begin();
  const between = () => page.locator(".haul-cast[aria-disabled=false]").waitFor();
  while (!device.you.actions[device.state.game.turn].includes("mend")) {
    await device.hears(async () => {
      assert.deepEqual(await doubleTap(page, control(page, "Cast"), between), ["cast"]);
    });
  }
  const walk = { area: ".stage", between, spare: /Cast/, last: /Head home|worth/i };
  assertSent(await doubleTapAll(page, walk), ["mend", "head_home"]);
});

test("a bottle is not sent as an answer, nor an answer as a bottle, as the turn moves", {
  flags,
}, async (party) => {
  const [ann, ben] = await openWordGame(party, "quaylight", ["Ann", "Ben"]);
  await winRace(ann);
  const page = await pageOf(party, ben, { prepare: watchTaps });
  const passes = async (player, press, words) =>
    inAnInstant(page, async () => {
      await player.act({ kind: "pass" });
      await button(page, words).waitFor();
      await press();
    });

  const tapOpener = await aimAt(page, button(page, "Seal a guess in a bottle"));
  assert.deepEqual(await passes(ann, tapOpener, "Spin"), []);
  await ben.act({ kind: "pass" });

  await button(page, "Seal a guess in a bottle").tap();
  await page.keyboard.type(answerOf(ann));
  const tapSeal = await aimAt(page, button(page, "Seal"));
  async function tapAndEnter() {
    await tapSeal();
    await page.keyboard.press("Enter");
  }
  assert.deepEqual(await passes(ann, tapAndEnter, "Send"), []);
  const wheel = await page.locator(".words-helm").boundingBox();
  async function tapWheel() {
    await page.touchscreen.tap(wheel.x + wheel.width / 2, wheel.y + wheel.height / 2);
    await settle(page);
  }
  assert.deepEqual(await inAnInstant(page, tapWheel), []);
  await page.getByLabel("Your answer").focus();
  assert.deepEqual(await passes(ben, tapAndEnter, "Seal"), []);
  assert.deepEqual(await doubleTap(page, button(page, "Seal")), ["seal"]);
});

test("quick taps on controls that were already showing all count", { flags }, async (party) => {
  const [ann] = await openWordGame(party, "classic", ["Ann", "Ben"]);
  const page = await pageOf(party, ann, { size: "small", prepare: watchTaps });
  async function tapEach(...controls) {
    const taps = [];
    for (const each of controls) taps.push(await aimAt(page, each));
    return inAnInstant(page, async () => {
      for (const tap of taps) await tap();
    });
  }
  const tiles = page.locator(".words-ballot [aria-pressed=false]");
  assert.deepEqual(await tapEach(tiles.nth(0), tiles.nth(1)), ["vote", "vote"]);
  await ann.until(({ game }) => game.ballot.categories.flatMap(({ votes }) => votes).length === 3);
  for (const { name, votes } of ann.state.game.ballot.categories) {
    if (votes.length && name !== "Known") await ann.act({ kind: "unvote", category: name });
  }

  const rung = await inAnInstant(page, async () => {
    await ann.act({ kind: "close_voting" });
    await (await aimAt(page, button(page, "Ring")))();
  });
  assert.deepEqual(rung, ["ring"]);
  await ann.act({ kind: "skip" });
  await ann.act({ kind: "solve", text: answerOf(ann) });
  await skipTo(ann, "bonus");
  await sees(page, "Pick 3 consonants");
  assert.equal((await tapEach(...[..."BCDA"].map((letter) => key(page, letter)))).length, 4);
});

test("a control that slides to the last tap's place under a finger still gets its tap", async (party) => {
  const ann = await party.join(await party.makeRoom("haul"), "Ann");
  const inReach = await ann.evaluate(() => {
    const place = { position: "fixed", left: "0", width: "80px", height: "40px", zIndex: 99 };
    const [first, second] = ["0", "200px"].map((top) => {
      const control = document.body.appendChild(document.createElement("button"));
      Object.assign(control.style, place, { top });
      return control;
    });
    const at = (clientY) => ({ bubbles: true, detail: 1, clientX: 20, clientY });
    first.dispatchEvent(new PointerEvent("pointerdown", at(20)));
    first.dispatchEvent(new MouseEvent("click", at(20)));
    first.remove();
    dispatchEvent(new Event("scroll"));
    second.dispatchEvent(new PointerEvent("pointerdown", at(220)));
    second.style.top = "10px";
    dispatchEvent(new Event("scroll"));
    return !second.hasAttribute("data-guarded");
  });
  assert.ok(inReach);
});
