// What makes a word game easy to follow from across a room: ropes, legend, solve and scoreboard.

import assert from "node:assert/strict";
import { inspect, sees, test, until } from "./support/index.js";
import {
  answerOf,
  atScoreboard,
  flags,
  lookAt,
  openWordGame,
  pageOf,
  reach,
  screensOf,
  skipTo,
  tvOf,
  winRace,
} from "./support/words.js";

const scoreboardOf = (page) => page.getByRole("list", { name: "How it stands" });
const rowsOf = (page) => scoreboardOf(page).getByRole("listitem");
const wordsIn = (row) => row.replace(/\s+/g, " ");

function isInSight(row) {
  const [own, list] = [row, row.parentElement].map((each) => each.getBoundingClientRect());
  return own.top >= list.top - 1 && own.bottom <= Math.min(list.bottom, innerHeight) + 1;
}

/** Notes the name of each CSS animation that starts on a page. */
const noteAnimations = (page) =>
  page.addInitScript(() => {
    window.started = [];
    addEventListener("animationstart", ({ animationName }) => started.push(animationName));
  });

test("a solve runs along the rope and names the solver, and only names them in stillness", {
  flags,
}, async (party) => {
  const [ann, ben] = await openWordGame(party, "quaylight", ["Ann", "Ben"]);
  await winRace(ann);
  const tv = await tvOf(party, ann, { motion: true, prepare: noteAnimations });
  const still = await pageOf(party, ben, {
    size: { width: 320, height: 568 },
    prepare: noteAnimations,
  });
  await reach([tv, still], "round");
  await inspect(still, "quaylight-narrow");
  const legend = tv.getByText("Win the tide pool");
  assert.ok(
    (await legend.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize))) >= 24,
  );

  await ann.act({ kind: "solve", text: answerOf(ann) });
  for (const page of [tv, still]) await sees(page.locator(".words-solver"), "Ann got it!");
  await until(() => tv.evaluate(() => started.includes("words-leap")));
  assert.equal(await tv.locator(".words-lantern:not(.cheered)").count(), 0);
  assert.deepEqual(await still.evaluate(() => started), []);
});

test("the scoreboard follows the phrase, with shared places and gains, and survives a reload", {
  flags,
}, async (party) => {
  const [ann, ben] = await openWordGame(party, "quaylight", ["Ann", "Ben", "Cleo", "Dot"]);
  await winRace(ann);
  const first = ann.state.game.scores[ann.seat].chest;
  const phrase = answerOf(ann);
  const early = await pageOf(party, ann);
  await ann.act({ kind: "pass" });
  await ben.act({ kind: "solve", text: phrase });
  await ann.until(({ game }) => game.step === "reveal");
  await sees(early, "Ben got it!");
  assert.equal(await scoreboardOf(early).count(), 0);

  const won = ann.state.game.scores[ben.seat].chest;
  assert.ok(first > won, "the scene needs the lookout to pay more than the round");
  const expected = [`1st Ann ${first}`, `2nd Ben +${won} ${won}`, "3rd Cleo 0", "3rd Dot 0"];
  const screens = await screensOf(party, ben, { prepare: atScoreboard(ann) });
  await screens[0].reload();
  for (const page of screens) {
    await scoreboardOf(page).waitFor();
    assert.deepEqual((await rowsOf(page).allInnerTexts()).map(wordsIn), expected);
  }
  await lookAt("scoreboard", screens, "round", "reveal");
  await skipTo(ann, "regatta");
  for (const page of screens) await scoreboardOf(page).waitFor({ state: "hidden" });
});

test("two fit the scoreboard on a 320px phone and on the TV", { flags }, async (party) => {
  const [ann] = await openWordGame(party, "quaylight", ["Wilhelmina Marchmount 11", "Ben"]);
  await skipTo(ann, "regatta", "reveal");
  const prepare = atScoreboard(ann);
  const phone = await pageOf(party, ann, { size: { width: 320, height: 568 }, prepare });
  for (const page of [phone, await tvOf(party, ann, { prepare })]) {
    await scoreboardOf(page).waitFor();
    assert.equal(await rowsOf(page).filter({ hasText: "1st" }).count(), 2);
    for (const row of await rowsOf(page).all()) assert.equal(await row.evaluate(isInSight), true);
  }
});

test("thirty fit the TV's scoreboard, a riser's row moves, and a phone keeps its own in sight", {
  flags,
}, async (party) => {
  const names = Array.from({ length: 30 }, (_, index) => `Wilhelmina Marchmount ${index + 10}`);
  const players = await openWordGame(party, "quaylight", names);
  const [host] = players;
  await winRace(host);
  await players[20].act({ kind: "seal", text: answerOf(host) });
  await host.act({ kind: "solve", text: answerOf(host) });
  const prepare = atScoreboard(host);
  const screens = [
    await pageOf(party, players[29], { size: "small", prepare }),
    await tvOf(party, host, { prepare }),
  ];
  const [phone, tv] = screens;
  for (const page of screens) await scoreboardOf(page).waitFor();
  await lookAt("scoreboard-crowd", screens, "round", "reveal");
  assert.equal(await rowsOf(phone).filter({ hasText: names[29] }).evaluate(isInSight), true);
  assert.equal(await rowsOf(tv).count(), 30);
  for (const row of await rowsOf(tv).all()) assert.equal(await row.evaluate(isInSight), true);

  // The room clock all but stands still, so the rows wait in their old order.
  await tv.emulateMedia({ reducedMotion: "no-preference" });
  await tv.reload();
  const riser = rowsOf(tv).nth(1);
  await sees(riser, names[20]);
  const [from, to] = await riser.evaluate((row) => {
    const { x } = row.getBoundingClientRect();
    for (const move of row.getAnimations()) move.finish();
    return [x, row.getBoundingClientRect().x];
  });
  assert.ok(from > to, "the row came from a later column");
});
