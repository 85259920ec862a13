import assert from "node:assert/strict";
import { button, caughtUp, joinAs, screenIs, sees, start, test, until } from "./support/index.js";
import {
  answer,
  answerOf,
  flags,
  hitAmong,
  key,
  reach,
  seal,
  setClock,
  skipTo,
  socketOf,
  winBell,
} from "./support/quaylight.js";

test("three friends play from the home page to the results, reloading in every phase", {
  flags,
}, async (party) => {
  const home = party.lanUrl;
  const ann = await party.open(home);
  assert.equal(await ann.evaluate(() => isSecureContext), false);
  await button(ann, "Play Quaylight").click();
  await joinAs(ann, "Ann");
  const host = await socketOf(party, ann);
  const pages = [ann];
  for (const [name, size] of [
    ["Ben", "small"],
    ["Cleo", "laptop"],
  ]) {
    const page = await party.open(home, { size, lesson: name === "Ben" });
    await page.getByLabel("Room code").fill(host.state.room.code);
    await button(page, "Go").click();
    await joinAs(page, name);
    pages.push(page);
  }
  const [, ben, cleo] = pages;
  await ann.getByRole("group", { name: "Rounds" }).getByLabel("1").check();
  await ann.getByRole("group", { name: "Time for a move" }).getByLabel("120 s").check();
  await start(ann, ben, cleo);

  await button(ben, "Skip").click();
  await ben.getByRole("button", { name: /^Known/ }).click();
  await sees(ben, "4 votes left");
  await ben.reload();
  await ben.getByRole("button", { name: /^Known/, pressed: true }).waitFor();
  await button(ann, "Close the vote").click();

  await reach(pages, "lookout");
  await ben.reload();
  await winBell(host, () => button(ben, "Ring").click());
  await reach(ben, "lookout", "answering");
  await ben.reload();
  await answer(ben, answerOf(host));
  await sees(cleo, "Ben got it!");
  await cleo.reload();
  await sees(cleo, "Ben takes the wheel first");

  await skipTo(host, "round");
  await seal(cleo, answerOf(host));
  await host.until(({ game }) => game.scores[3].sealed);
  await setClock(party, "running", ...pages);
  const onTurn = () => pages[host.state.game.turn - 1];
  while (host.state.game.step !== "call") {
    const heard = host.events.length;
    await caughtUp(pages, host);
    if (host.state.game.step === "spy")
      await onTurn()
        .getByRole("button", { name: /lantern/ })
        .first()
        .click();
    else await button(onTurn(), "Spin").click();
    await until(() => host.events.length > heard);
  }
  const caller = onTurn();
  await caller.reload();
  await key(caller, hitAmong(host.state.game.callable, host)).click();
  await key(caller, hitAmong(host.state.game.buyable, host)).click();
  await host.until(({ game }) => game.vowel_price === 3);
  await setClock(party, "still", ...pages);
  await answer(caller, answerOf(host));
  await reach(pages, "round", "reveal");

  await skipTo(host, "regatta");
  const pick = hitAmong(host.state.game.callable, host);
  await key(ann, pick).click();
  await sees(ann, `Your secret pick ${pick}`);
  await Promise.all([ann.reload(), ben.reload()]);
  await sees(ann, `Your secret pick ${pick}`);
  await key(ben, pick).click();
  await key(cleo, "Z").click();
  await sees(ben, "beat 2 of 10");
  await answer(ben, answerOf(host));
  await key(ann, "X").click();
  await key(cleo, "X").click();
  await reach(pages, "regatta", "reveal");

  await skipTo(host, "lighthouse");
  await reach(pages, "lighthouse");
  await Promise.all([ann.reload(), ben.reload()]);
  await key(ben, "E").click();
  await host.until(({ game }) => game.oil === 9);
  await answer(ben, answerOf(host));
  await seal(ann, answerOf(host));
  await seal(cleo, answerOf(host));
  await reach(pages, "lighthouse", "reveal");

  await skipTo(host, "over");
  await reach(pages, "over");
  await ann.reload();
  for (const page of pages) await sees(page, "The night goes to Ben");
  await sees(cleo, "65 pearls for solving the lighthouse");
  await button(ann, "Play again").click();
  await reach(pages, "voting");
});

test("a whole game is played by keyboard alone", { flags }, async (party) => {
  const page = await party.open("/", { size: "laptop", lesson: true });
  const { keyboard } = page;
  const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);
  const focusComesTo = (control) => until(() => hasFocus(control), `focus on ${control}`);
  const tabTo = (control) =>
    until(async () => (await hasFocus(control)) || keyboard.press("Tab"), `${control}`);
  const press = (control) => tabTo(control).then(() => keyboard.press("Enter"));
  const send = (words) => keyboard.type(`${words}\n`);
  async function answerByKeys() {
    await press(button(page, "Answer"));
    await send(answerOf(host));
  }

  await press(button(page, "Play Quaylight"));
  await tabTo(page.getByLabel("Your name"));
  await send("Ann");
  await screenIs(page, "lobby");
  const host = await socketOf(party, page);
  const ben = await party.guest(host.state.room.code, "Ben");
  await host.act({ kind: "configure", settings: { rounds: 1, timer_seconds: 120 } });
  await press(button(page, "Start Quaylight"));
  await focusComesTo(button(page, "Next"));
  await press(button(page, "Skip"));
  await press(page.getByRole("button", { name: /^Known/ }));
  await press(button(page, "Close the vote"));

  await focusComesTo(button(page, "Ring"));
  await winBell(host, () => keyboard.press("Space"));
  // The field has the focus from the ring, but Enter sends only once the bell is won.
  await reach(page, "lookout", "answering");
  await focusComesTo(page.getByLabel("Your answer"));
  await send(answerOf(host));
  await reach(page, "lookout", "reveal");

  await skipTo(host, "round");
  await setClock(party, "running", page);
  while (host.state.game.step !== "call") {
    const heard = host.events.length;
    await caughtUp(page, host);
    if (host.state.game.turn === ben.seat) await ben.act({ kind: "pass" });
    else {
      await focusComesTo(page.getByRole("button", { name: /^(Spin|Word .*)$/ }).first());
      await keyboard.press("Enter");
    }
    await until(() => host.events.length > heard);
  }
  await focusComesTo(page.getByRole("group", { name: "Letters" }));
  await keyboard.press(hitAmong(host.state.game.callable, host).toLowerCase());
  await focusComesTo(button(page, "Spin"));
  await keyboard.press(hitAmong(host.state.game.buyable, host).toLowerCase());
  await host.until(({ game }) => game.vowel_price === 3);
  await setClock(party, "still", page);
  await answerByKeys();
  await reach(page, "round", "reveal");

  await skipTo(host, "regatta");
  await reach(page, "regatta");
  await keyboard.press("z");
  await sees(page, "Your secret pick Z");
  await ben.act({ kind: "call", letter: "X" });
  await answerByKeys();
  await ben.act({ kind: "call", letter: "Q" });
  await reach(page, "regatta", "reveal");

  await skipTo(host, "lighthouse");
  await reach(page, "lighthouse");
  await keyboard.press("e");
  await host.until(({ game }) => game.oil === 9);
  await answerByKeys();
  await sees(page, "The keeper has it.");
  await skipTo(host, "over");
  await sees(page, "The night goes to Ann");
  await press(button(page, "Play again"));
  await reach(page, "voting");
});
