// Games that a host has shaped: a crowd's open lookouts, a slower pace and hidden wrong answers.

import assert from "node:assert/strict";
import { button, sees, test, until } from "./support/index.js";
import {
  answer,
  answerOf,
  directTo,
  flags,
  LIST,
  lookAtShow,
  onTurn,
  openShow,
  pageOf,
  pupils,
  reach,
  setClock,
  tvOf,
  wrongAnswerOf,
} from "./support/shows.js";

const CROWD = {
  open_lookouts: true,
  parts: { lookouts: 2, rounds: 0, regattas: 0, lighthouse: false },
};

test("a crowd answers an open lookout at once, and all who were right parade", {
  flags,
}, async (party) => {
  const players = await openShow(party, "quaylight", pupils(27), { settings: CROWD });
  const [ann, ben, ...others] = players;
  const [phone, tv] = [await pageOf(party, ben, { lesson: true }), await tvOf(party, ann)];
  await sees(phone, "Everyone types one secret answer");
  await phone.getByRole("img", { name: "Card 1 of 1" }).waitFor();
  await ann.act({ kind: "close_voting" });
  await sees(tv, "Lookout · puzzle 1 of 2");
  const phrase = answerOf(ann);
  for (const other of others.slice(0, 16)) await other.act({ kind: "solve", text: phrase });
  await sees(tv, "16 of 28 answered");
  await lookAtShow("open-lookout", { phone, tv }, "lookout", "open");

  await answer(phone, phrase);
  await sees(phone, "That is you done.");
  await lookAtShow("open-lookout-answered", { phone }, "lookout", "open");
  for (const other of [ann, ...others.slice(16)]) await other.act({ kind: "solve", text: phrase });
  await sees(tv, "All 28 were right!");
  await sees(tv, "Everyone got it!");
  await sees(phone, /You were right: \d+ pearls/);
  await tv.locator(".quay-flotilla li").first().waitFor({ state: "attached" });
  assert.equal(await tv.locator(".quay-flotilla li").count(), 28);
  await sees(tv, "1 puzzle to come.");
  await lookAtShow("open-lookout-reveal", { phone, tv }, "lookout", "reveal");

  await ann.act({ kind: "next" });
  await sees(tv, "0 of 28 answered");
  await answer(phone, wrongAnswerOf(ann));
  await sees(tv, "1 of 28 answered");
  await ann.act({ kind: "solve", text: answerOf(ann) });
  await ann.act({ kind: "skip_puzzle" });
  await sees(tv, "1 of 28 had it");
  await sees(tv.locator(".words-solver"), "Ann got it!");
  await sees(phone, "No pearls for you this time.");

  await directTo(ann, "over");
  await sees(tv, "The night goes to Ann.");
  await phone.getByText("24 more paid").click();
  await sees(phone.getByRole("region", { name: "The record" }), "Bea");
  await sees(tv.getByRole("region", { name: "The record" }), "Solved by Ann and 27 others");
  await lookAtShow("crowd-results", { phone, tv }, "over");
});

test("a team is paid once for an open lookout", { flags }, async (party) => {
  const settings = { ...CROWD, presenting: true };
  const players = await openShow(party, "quaylight", pupils(28), {
    settings,
    teams: 4,
    list: LIST,
  });
  const [ann, ben, , , , farah] = players;
  const [phone, desk, tv] = [
    await pageOf(party, farah),
    await pageOf(party, ann),
    await tvOf(party, ann),
  ];
  await ben.act({ kind: "solve", text: LIST[0][1] });
  await sees(tv.locator(".roster-player").first(), "1 of 7 in");
  await button(desk, "Stop waiting").waitFor();
  await lookAtShow("open-lookout-teams", { desk, tv }, "lookout", "open");
  await button(desk, "Stop waiting").click();
  await sees(phone, /A team-mate had it: \d+ pearls to your team/);
  await lookAtShow("open-lookout-teams-reveal", { phone, tv }, "lookout", "reveal");
});

for (const [pace, line] of [
  ["gentle", "Ben has 45 seconds."],
  ["host", "Ben has all evening."],
]) {
  test(`at the ${pace} pace, the bonus round's words tell its true time`, {
    flags,
  }, async (party) => {
    const before = ([ann, ben]) => ann.act({ kind: "pick_finalist", target: ben.seat });
    const [ann] = await openShow(party, "classic", ["Ben"], {
      settings: { pace },
      list: LIST.slice(-1),
      before,
    });
    const tv = await tvOf(party, ann);
    await sees(tv, "Bonus round · puzzle 1 of 1");
    await ann.act({ kind: "skip" });
    await sees(tv, line);
    assert.equal(await tv.getByRole("timer").count(), pace === "host" ? 0 : 1);
  });
}

test("a held bonus round opens its envelope before Next is offered", { flags }, async (party) => {
  const before = ([ann, ben]) => ann.act({ kind: "pick_finalist", target: ben.seat });
  const options = { settings: { pace: "host" }, list: LIST.slice(-1), before };
  const [ann, ben] = await openShow(party, "classic", ["Ben"], options);
  const host = await pageOf(party, ann);
  await ann.act({ kind: "skip" });
  await ben.act({ kind: "solve", text: LIST.at(-1)[1] });
  await sees(host, "And in the envelope…");
  assert.ok(await button(host, "Next").isDisabled());

  await setClock(party, "running", host);
  await sees(host.locator(".classic-verdict"), /Ben banks \$/);
  await lookAtShow("held-envelope", { host }, "bonus", "reveal");
  await button(host, "Next").click();
  await reach(host, "over");
});

test("a hidden wrong answer is told, and its words are not", { flags }, async (party) => {
  const settings = { hide_wrong_answers: true };
  const players = await openShow(party, "classic", ["Ben"], { settings, list: LIST.slice(-2) });
  const tv = await tvOf(party, players[0]);
  await reach(tv, "round");
  await onTurn(players).act({ kind: "solve", text: wrongAnswerOf(players[0]) });
  await sees(tv.locator(".words-news"), "tries an answer. It is wrong.");
  assert.doesNotMatch(await tv.content(), /ZZ/);
});

test("the longest clue and phrase leave a team-mate's letters in reach", {
  flags,
}, async (party) => {
  const clue = "Whatever was said when the harbour master found them ".repeat(3).slice(0, 120);
  const phrase = "Extraordinary circumstances outweighing everything";
  const list = [["Things said on the quay at dusk", phrase, clue], LIST[0]];
  const options = { settings: { presenting: true, show_answers: true }, teams: 2, list };
  const players = await openShow(party, "quaylight", pupils(28), options);
  const [ann] = players;
  const suggester = await until(() => players.find((it) => it.actions.includes("suggest_letter")));
  const [mate, desk, tv] = [
    await pageOf(party, suggester),
    await pageOf(party, ann),
    await tvOf(party, ann),
  ];
  await button(desk, "Show the answer").click();
  await sees(mate, clue.trim());
  await lookAtShow("longest-clue", { mate, desk, tv }, "round");
});
