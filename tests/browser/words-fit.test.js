// The word games on the smallest screens, with four players around one phone.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { text as german } from "../../static/text-de/words.js";
import { button, caughtUp, test } from "./support/index.js";
import { assertControlsFit, resize, screenshot } from "./support/looks.js";
import { openShow, upload } from "./support/shows.js";
import {
  answerOf,
  flags,
  hitAmong,
  openWordGame,
  pageOf,
  reach,
  reachWhole,
  skipTo,
  tvOf,
  winBell,
  withoutSpins,
} from "./support/words.js";

const NAMES = ["Wilhelmina", "Bartholomew", "Cleo", "Dan"];
const FINALES = { quaylight: ["regatta", "lighthouse"], classic: ["speed", "bonus"] };

for (const [game, [allPlay, finale]] of Object.entries(FINALES)) {
  test(`every control of ${game} can be reached on a small shared phone`, {
    flags,
  }, async (party) => {
    const [code, token] = [await party.makeRoom(game), randomUUID()];
    const device = await party.guest(code, NAMES[0], { token });
    for (const name of NAMES.slice(1)) await device.act({ kind: "join", name });
    await device.act({ kind: "configure", settings: { rounds: 1, timer_seconds: 120 } });
    await device.act({ kind: "start" });
    const page = await pageOf(
      party,
      { code, token },
      { size: "small", lesson: true, prepare: withoutSpins },
    );
    const play = (action) => device.act(action, device.state.game.turn ?? device.seat);
    async function check(name) {
      const { phase, step } = device.state.game;
      await caughtUp(page, device);
      await reach(page, phase, step);
      await assertControlsFit(page, `${game}-${name}`);
    }

    await check("lesson");
    await button(page, "Skip").click();
    await play({ kind: "vote", category: "Known" });
    await check("vote");
    await device.act({ kind: "skip" });
    await check("race");
    await winBell(device, () => play({ kind: "ring" }));
    await check("bell");
    await play({ kind: "solve", text: answerOf(device) });
    await check("reveal");

    await skipTo(device, "round");
    while (device.state.game.step !== "call") {
      await play({ kind: device.state.game.step === "choose" ? "spin" : "pass" });
    }
    await check("call");
    await play({ kind: "call", letter: hitAmong(device.state.game.callable, device) });
    await check("turn");

    await skipTo(device, allPlay);
    await check(allPlay);
    for (const seat of device.you.seats.filter((seat) =>
      device.you.actions[seat]?.includes("call"),
    )) {
      await device.act({ kind: "call", letter: "E" }, seat);
    }
    await check(`${allPlay}-later`);
    await skipTo(device, finale);
    await check(finale);
  });
}

/** The alphabets with the most keys, each with a word of 20 letters and a long phrase. */
const LONG_WORDS = {
  quaylight: [
    "pl",
    "Najprawdopodobniejsi wygrają żółwie",
    "Gdzie kucharek sześć, tam nie ma co jeść",
  ],
  classic: [
    "ru",
    "Высокопревосходитель ещё жуёт щи",
    "Без труда не вытащишь и рыбку из пруда, дружище",
  ],
};

for (const [game, [language, word, phrase]] of Object.entries(LONG_WORDS)) {
  test(`long words and the keys of ${language} fit ${game} on a small shared phone`, {
    flags,
  }, async (party) => {
    const list = [`${word} 1`, word, `${phrase} 2`, phrase].map((answer) => ["Long", answer, ""]);
    async function before([host]) {
      await upload(party, host, list, language);
      await host.act({ kind: "join", name: NAMES[0] });
    }
    const settings = { only_packs: true, in_order: true };
    const [device] = await openShow(party, game, [], { settings, before });
    // German has the longest words around the keys.
    const page = await pageOf(party, device, {
      size: "small",
      locale: "de",
      prepare: withoutSpins,
    });
    const play = (action) => device.act(action, device.state.game.turn);
    async function check(name) {
      const { phase, step } = device.state.game;
      await caughtUp(page, device);
      await reach(page, phase, step);
      await assertControlsFit(page, `${language}-${name}`);
    }

    assert.equal(device.state.room.supplied_puzzles, list.length);
    await skipTo(device, "round");
    await check("turn");
    await resize(page, { width: 320, height: 568 });
    const letterSize = (face) => Number.parseFloat(getComputedStyle(face).fontSize);
    assert.ok((await page.locator(".words-paper").first().evaluate(letterSize)) >= 12);
    while (device.state.game.step !== "call") {
      await play({ kind: device.state.game.step === "choose" ? "spin" : "pass" });
    }
    await check("call");
    for (const phase of FINALES[game]) {
      await skipTo(device, phase);
      await check(phase);
    }
    if (game === "classic") await device.act({ kind: "skip" });
    else await button(page, german.answer.open).click();
    await page.locator(".words-spelling").waitFor();
    await check("answer");
  });
}

test("twelve players' results fit a 720p TV", { flags }, async (party) => {
  const names = Array.from({ length: 12 }, (_, index) => `Wilhelmina Marchmount ${index + 10}`);
  const players = await openWordGame(party, "classic", names, { rounds: 3 });
  const [host] = players;
  for (const player of players.slice(0, 3)) {
    while (host.state.game.step !== "lighting") await host.act({ kind: "skip" });
    await winBell(host, () => player.act({ kind: "ring" }));
    await player.act({ kind: "solve", text: answerOf(host) });
    await host.until(({ game }) => game.step === "reveal");
  }
  await skipTo(host, "over");
  const tv = await tvOf(party, host);
  await reachWhole(tv, "over");
  await screenshot(tv, "twelve-results");
  assert.equal(await tv.locator("main").evaluate((it) => it.scrollHeight - it.clientHeight), 0);
  // The list says who else is level, so a row that a style hid would cut a tie short.
  const rows = tv.locator(".evening-list li");
  assert.deepEqual([await rows.count(), await rows.filter({ visible: true }).count()], [3, 3]);
});
