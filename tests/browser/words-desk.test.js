// The host's desk, and what the room sees of it.

import assert from "node:assert/strict";
import { button, caughtUp, inspect, sees, test } from "./support/index.js";
import { assertControlsFit } from "./support/looks.js";
import {
  directTo,
  flags,
  LIST,
  lookAtShow,
  NARROW,
  onTurn,
  openShow,
  pageOf,
  reach,
  tvOf,
} from "./support/shows.js";

const PRESENTED = { presenting: true, pace: "host" };
const newsOf = (page) => page.locator(".words-news");
const sheet = (page, name) => page.getByRole("dialog", { name });

async function openDesk(page) {
  await button(page, "Host’s desk").click();
  return sheet(page, "Host’s desk");
}

test("a presenter runs a list from the dock, and the TV tells each ruling", {
  flags,
}, async (party) => {
  const settings = { ...PRESENTED, show_answers: true };
  const players = await openShow(party, "quaylight", ["Ben", "Cleo"], { settings, list: LIST });
  const [ann, ben, cleo] = players;
  const [desk, phone, tv] = [
    await pageOf(party, ann),
    await pageOf(party, ben),
    await tvOf(party, ann),
  ];
  for (const words of ["Lookout · puzzle 1 of 5", LIST[0][2], "The presenter sees answers"]) {
    await sees(tv, words);
  }
  assert.equal(await tv.getByRole("timer").count(), 0);
  assert.equal(await button(phone, "Host’s desk").count(), 0);
  assert.doesNotMatch(await desk.content(), /forty years/i);
  await button(desk, "Show the answer").click();
  await sees(desk, /forty years at sea/i);
  await lookAtShow("desk-race", { desk, phone, tv }, "lookout");

  await button(desk, "Wrong").click();
  await button(sheet(desk, "Who was wrong?"), "Ben").click();
  await sees(newsOf(tv), "Ben answered aloud: wrong, says the host.");
  await ann.until(({ game }) => game.race.out.includes(ben.seat));
  await caughtUp(desk, ann);
  await button(desk, "Right").click();
  const speakers = sheet(desk, "Who was right?").locator(".words-speakers button");
  assert.deepEqual(await speakers.allInnerTexts(), ["Cleo"]);
  await speakers.click();
  await sees(tv, "Cleo got it!");
  await sees(tv, "Ann says when we go on.");
  await reach(phone, "lookout", "reveal");
  assert.equal(await button(phone, "Next").count(), 0);
  await lookAtShow("desk-held", { desk, tv }, "lookout", "reveal");

  await button(desk, "Next").click();
  await sees(tv, "Round · puzzle 2 of 5");
  await button(desk, "Show the answer").waitFor();
  await lookAtShow("desk-round", { desk }, "round");
  assert.equal(onTurn(players), cleo);
  await ann.hears(() => button(desk, "Skip turn").click());
  await sees(desk.getByRole("group", { name: "Said aloud" }), "Ben");
  await button(desk, "Wrong").click();
  await ann.until(({ game }) => game.turn === cleo.seat);
  await caughtUp(desk, ann);

  await button(desk, "Skip puzzle").click();
  await button(sheet(desk, "Skip this puzzle?"), "Skip it").click();
  await sees(tv.locator(".words-solver"), "Skipped");
  assert.doesNotMatch(await tv.innerText("main"), /abandoned/i);
});

test("a host who plays corrects a score and picks a finalist who trails", {
  flags,
}, async (party) => {
  const [ann, ben] = await openShow(party, "quaylight", ["Ben"], { list: LIST.slice(-2) });
  const [host, keeper, tv] = [
    await pageOf(party, ann),
    await pageOf(party, ben),
    await tvOf(party, ann),
  ];
  await reach(host, "round");
  assert.equal(await host.locator(".words-desk").count(), 0);

  const desk = await openDesk(host);
  await desk.getByLabel("Who plays the finale").selectOption("Ben");
  await tv.getByRole("img", { name: "picked for the finale" }).waitFor();
  await desk.getByLabel("Whose score").selectOption("Ann (0)");
  await inspect(host, "desk-sheet", ["small", "laptop"]);
  await button(desk, "Take away").click();
  await sees(desk.getByRole("alert"), "a score must stay between 0");
  await desk.getByLabel("Amount").fill("70");
  await button(desk, "Give").dblclick();
  await sees(newsOf(tv), "The host corrects a score: +70 for Ann.");

  await directTo(ann, "lighthouse");
  assert.equal(ann.state.game.scores[ann.seat].chest, 70);
  await sees(tv, "Ben keeps the lighthouse.");
  await sees(keeper, "You keep the lighthouse.");
  await sees(host, "Ben has the lighthouse.");
  await directTo(ann, "over");
  await sees(tv, "The night goes to Ann.");
});

test("a score can be corrected in a pause", { flags }, async (party) => {
  const [ann, ben] = await openShow(party, "classic", ["Ben"], { list: LIST });
  const host = await pageOf(party, ann, { size: NARROW });
  await ann.act({ kind: "pause" });
  await caughtUp(host, ann);
  await assertControlsFit(host, "desk-paused", { only: ".pause-cover button" });
  await button(host, "Desk").click();
  const desk = sheet(host, "Host’s desk");
  await desk.getByLabel("Whose score").selectOption("Ben ($0)");
  assert.ok(await button(desk, "Right").isDisabled());
  await button(desk, "Give").click();
  await ann.until(({ game }) => game.scores[ben.seat].bank === 500);
});

test("a presenter spins and calls for players with no phone, and keeps the desk", {
  flags,
}, async (party) => {
  const before = async ([ann]) => {
    for (const name of ["Gran", "Tot"]) await ann.act({ kind: "join", name });
  };
  const [ann] = await openShow(party, "classic", [], { settings: PRESENTED, list: LIST, before });
  const [, gran] = ann.you.seats;
  await ann.act({ kind: "said_aloud", target: gran, right: true });
  const desk = await pageOf(party, ann);
  await button(desk, "Next").click();
  const tabs = desk.getByRole("group", { name: "Playing as" }).getByRole("button");
  await button(desk, "Spin").waitFor();
  assert.deepEqual(await tabs.allInnerTexts(), ["Gran", "Tot"]);
  await lookAtShow("desk-shared", { desk }, "round", "choose");

  await button(desk, "Wrong").click();
  await sees(desk.getByRole("group", { name: "Said aloud" }), "Tot");
  await ann.hears(() => button(desk, "Spin").click());
  await reach(desk, "round", "spinning");
  assert.equal(ann.events.findLast(({ kind }) => kind === "spun").seat, ann.you.seats[2]);
  assert.ok(await button(desk, "Right").isDisabled(), "a ruling waits for the wheel");
  await button(await openDesk(desk), "Skip puzzle").waitFor();
});

test("a deleted suggestion leaves the TV, and a ballot can take none", {
  flags,
}, async (party) => {
  const [ann, ben] = await openShow(party, "classic", ["Ben"]);
  const [host, phone, tv] = [
    await pageOf(party, ann),
    await pageOf(party, ben),
    await tvOf(party, ann),
  ];
  await reach(tv, "voting");
  await ben.act({ kind: "suggest", name: "Rude things" });
  await sees(newsOf(tv), "Rude things");
  await button(await openDesk(host), "Delete Rude things").click();
  await sees(newsOf(tv), "The host takes a suggestion off the ballot.");
  assert.doesNotMatch(await tv.innerText("main"), /Rude/);

  await phone.getByLabel("Suggest a category").waitFor();
  await ann.act({ kind: "configure", settings: { suggestions: false } });
  await phone.getByLabel("Suggest a category").waitFor({ state: "hidden" });
});

test("a desk that could not be fetched says so, and comes at the next try", {
  flags,
}, async (party) => {
  const [ann] = await openShow(party, "classic", ["Ben", "Cleo"], {
    settings: PRESENTED,
    list: LIST,
  });
  const prepare = (page) => page.route("**/desk/desk.js*", (route) => route.abort());
  const desk = await pageOf(party, ann, { prepare });
  const retry = button(desk, /did not load/);
  await retry.waitFor();
  await desk.unrouteAll();
  await retry.click();
  await button(desk, "Skip puzzle").waitFor();
});
