// What comes before a word game's first puzzle: the lesson, and a vote if there is a choice.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { button, sees, test } from "./support/index.js";
import {
  flags,
  lookAt,
  openWordGame,
  pageOf,
  reach,
  screensOf,
  skipTo,
  tvOf,
} from "./support/words.js";

const lessonOf = (page) => page.getByRole("region", { name: "How it goes" });
const ballotOf = (page) => page.getByRole("list", { name: "Categories" });
const onCard = (page, card) => page.getByRole("img", { name: `Card ${card} of 4` }).waitFor();

/** Ann hosts a game whose puzzles are all of one category. Without `players`, everyone plays. */
async function openWithOneCategory(party, players) {
  const code = await party.makeRoom("quaylight");
  const guests = [];
  for (const name of ["Ann", "Ben", "Cleo"]) {
    const token = randomUUID();
    guests.push(Object.assign(await party.guest(code, name, { token }), { token, code }));
  }
  const [ann] = guests;
  const rows = [..."ABCDEFGHIJKL"].map((letter) => `Pets,A cat called ${letter}`);
  await fetch(`${party.url}/api/rooms/${code}/packs?name=Pets`, {
    method: "POST",
    headers: { authorization: `Bearer ${ann.token}` },
    body: ["category,answer", ...rows].join("\n"),
  });
  await ann.act({ kind: "configure", settings: { only_packs: true } });
  await ann.act({ kind: "start", players });
  assert.equal(ann.state.game.ballot.categories.length, 1);
  return guests;
}

test("a phone is taught once, and can ask again", { flags }, async (party) => {
  const [ann] = await openWordGame(party, "quaylight", ["Ann", "Ben"]);
  const screens = await screensOf(party, ann, { lesson: true });
  const [phone] = screens;
  await lookAt("lesson-1", screens, "voting");
  assert.equal(await ballotOf(phone).isVisible(), false);
  await button(phone, "Next").click();
  await button(phone, "Back").click();
  for (const card of [1, 2, 3]) {
    await onCard(phone, card);
    await button(phone, "Next").click();
  }
  await button(phone, "To the vote").click();
  await ballotOf(phone).waitFor();

  await phone.reload();
  await ballotOf(phone).waitFor();
  await button(phone, "Show the lesson again").click();
  await onCard(phone, 1);
  await skipTo(ann, "lookout");
  await button(phone, "Ring").waitFor();
  assert.equal(await lessonOf(phone).isVisible(), false);

  await skipTo(ann, "over");
  await button(phone, "Play again").click();
  await ballotOf(phone).waitFor();
});

test("the TV turns the cards beside the vote, in type for a sofa", { flags }, async (party) => {
  const [ann] = await openWordGame(party, "quaylight", ["Ann", "Ben"]);
  const tv = await tvOf(party, ann, { prepare: (page) => page.clock.install() });
  await ballotOf(tv).waitFor();
  const line = lessonOf(tv).locator("h3 + p");
  const lines = new Set();
  while (lines.size < 4) {
    lines.add(await line.innerText());
    await tv.clock.fastForward(4000);
  }
  // The line is found and measured at once, since the card may turn at any moment.
  const size = (lesson) => getComputedStyle(lesson.querySelector("h3 + p")).fontSize;
  assert.ok(Number.parseFloat(await lessonOf(tv).evaluate(size)) >= 24);
  await skipTo(ann, "lookout");
  await lessonOf(tv).waitFor({ state: "hidden" });
});

test("with one category there is no ballot, and the host's lesson leads into the game", {
  flags,
}, async (party) => {
  const [ann, ben] = await openWithOneCategory(party);
  const screens = await screensOf(party, ben);
  const host = await pageOf(party, ann, { lesson: true });
  for (const page of screens) await sees(page, "We begin as soon as Ann is ready.");
  await lookAt("no-vote", screens, "voting");
  await onCard(host, 1);
  for (const page of [host, ...screens]) assert.equal(await ballotOf(page).count(), 0);
  assert.equal(ann.state.game.phase, "voting");

  await button(host, "Skip").click();
  await reach([host, ...screens], "lookout");
});

test("a host who knows the lesson is asked to wait for those who may not", {
  flags,
}, async (party) => {
  const [ann] = await openWithOneCategory(party);
  const host = await pageOf(party, ann);
  await sees(host, "Ben and Cleo may be reading the rules");
  await button(host, "Begin").click();
  await reach(host, "lookout");
});

test("a watching host who knows the lesson begins at once, though not in a pause", {
  flags,
}, async (party) => {
  const [ann] = await openWithOneCategory(party, [2, 3]);
  await skipTo(ann, "over");
  await ann.act({ kind: "wipe_used" });
  await ann.act({ kind: "start", players: [2, 3] });
  await ann.act({ kind: "pause" });
  const sent = [];
  const prepare = (page) =>
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  const host = await pageOf(party, ann, { prepare });
  await button(host.getByRole("region", { name: "Paused" }), "Resume").click();
  await reach(host, "lookout");
  const actions = sent.flatMap((frame) => JSON.parse(frame).action?.kind ?? []);
  assert.deepEqual(actions, ["resume", "close_voting"]);
});
