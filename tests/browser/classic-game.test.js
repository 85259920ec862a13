import assert from "node:assert/strict";
import {
  answer,
  answerOf,
  consonantsOf,
  darkLettersOf,
  dollars,
  flags,
  hitAmong,
  key,
  missAmong,
  reach,
  setClock,
  skipTo,
  socketOf,
  winBell,
  wrongAnswerOf,
} from "./support/classic.js";
import { button, joinAs, sees, start, test } from "./support/index.js";

test("three friends and a TV play Classic from the home page to the results", {
  flags,
}, async (party) => {
  const ann = await party.open(party.lanUrl);
  await button(ann, "Play Quaylight Classic").click();
  await joinAs(ann, "Ann");
  const host = await socketOf(party, ann);
  const { code } = host.state.room;
  const ben = await party.join(code, "Ben", { size: "small", lesson: true });
  const cleo = await party.join(code, "Cleo", { size: "laptop" });
  const tv = await party.tv(code, { size: "laptop" });
  const pages = [ann, ben, cleo, tv];
  const game = () => host.state.game;
  const onTurn = () => pages[game().turn - 1];
  const tap = (control) => host.hears(() => control.click());
  await ann.getByRole("group", { name: "Rounds" }).getByLabel("1").check();
  await ann.getByRole("group", { name: "Time for a move" }).getByLabel("120 s").check();
  await start(...pages);

  await sees(ben, "First, ring for it");
  await button(ben, "Skip").click();
  await tap(ben.getByRole("button", { name: /^Known/ }));
  await button(ann, "Close the vote").click();

  await sees(tv, "$1,000 and the first turn");
  await winBell(host, () => button(cleo, "Ring").click());
  await answer(cleo, wrongAnswerOf(host));
  await sees(tv, "Cleo is out");
  await winBell(host, () => button(ben, "Ring").click());
  await answer(ben, answerOf(host));
  await sees(tv, "Ben got it!");

  await skipTo(host, "round");
  await sees(ben, "Vowels $250. You have $0");
  await setClock(party, "running", ...pages);
  do {
    const spinner = onTurn();
    await tap(button(spinner, "Spin"));
    await spinner.reload();
  } while (game().step === "choose");
  const solver = onTurn();
  const { turn: seat } = game();
  await tap(key(solver, hitAmong(consonantsOf(host), host)));
  await setClock(party, "still", ...pages);
  const earned = game().scores[seat].round;
  await sees(solver, "Buy a vowel for $250");
  await tap(key(solver, hitAmong(game().buyable, host)));
  await sees(tv.locator(`[data-seat="${seat}"]`), `+${dollars(earned - 250)}`);
  await answer(solver, answerOf(host));
  await sees(tv.locator(".words-payout"), `+${dollars(Math.max(1000, earned - 250))}`);

  await skipTo(host, "speed");
  await setClock(party, "running", ...pages);
  await reach(pages, "speed", "letter");
  await setClock(party, "still", ...pages);
  await tap(key(onTurn(), missAmong(consonantsOf(host), host)));
  while (onTurn() !== ben) await tap(button(onTurn(), "Pass"));
  await tap(key(ben, hitAmong(consonantsOf(host), host)));
  await answer(ben, answerOf(host));
  await reach(pages, "speed", "reveal");

  await skipTo(host, "bonus");
  const finalist = onTurn();
  const { name } = host.state.room.seats.find(({ id }) => id === game().finalist);
  for (const letter of "JQXU") await tap(key(finalist, letter));
  await finalist.reload();
  await answer(finalist, darkLettersOf(host));
  await sees(tv, "And in the envelope");

  await skipTo(host, "over");
  for (const page of pages) await sees(page, `The night goes to ${name}`);
  assert.ok(game().results.consoled.length > 0);
  await sees(tv, "Anyone who won nothing gets $1,000, which changes no place and earns no points");
  await button(ann, "Play again").click();
  await reach(pages, "voting");
});
