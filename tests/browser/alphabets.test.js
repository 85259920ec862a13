// The word games in alphabets other than English.

import assert from "node:assert/strict";
import { text as english } from "../../static/text/words.js";
import { text as spanishShell } from "../../static/text-es/shell.js";
import { text as spanish } from "../../static/text-es/words.js";
import { fold } from "../../static/words/phrase/alphabet.js";
import { button, inspect, screenIs, sees, test } from "./support/index.js";
import {
  flags,
  key,
  onTurn,
  openShow,
  pageOf,
  reach,
  skipTo,
  socketOf,
  upload,
  winBell,
} from "./support/shows.js";

const IN_ORDER = { only_packs: true, in_order: true, timer_seconds: 120 };
const listOf = (category, answers) => answers.map((answer) => [category, answer, ""]);
const field = (page) => page.locator("#words-answer");
const spellingKeys = (page) => page.getByRole("group", { name: "Letters for your answer" });

/** A key of a keyboard layout that Playwright does not have. */
const press = (page, key, held) => page.dispatchEvent(".words", "keydown", { key, ...held });

test("a Spanish room with one English phone in it plays to the end", { flags }, async (party) => {
  const answers = ["Mañana será otro día", "Sal & pimienta", "Año nuevo", "Sueño de verano"];
  const code = await party.makeRoom("quaylight");
  const ana = await party.open(`/r/${code}`, { locale: "es-ES" });
  await ana.getByLabel(spanishShell.yourName).fill("Ana");
  await button(ana, spanishShell.join).click();
  await screenIs(ana, "lobby");
  const emma = await party.join(code, "Emma", { locale: "en-GB", size: "small" });
  const tv = await party.tv(code, { locale: "es-ES", size: "laptop" });
  const pages = [ana, emma, tv];
  const host = await socketOf(party, ana);
  async function solve(page, phrase) {
    const { open, send } = (page === ana ? spanish : english).answer;
    await button(page, open).click();
    await field(page).fill(phrase);
    await button(page, send).click();
  }

  await ana.getByRole("combobox", { name: spanish.settings.language }).selectOption("español");
  await sees(emma.getByRole("group", { name: "Language of the puzzles" }), "Spanish");
  await upload(party, host, listOf("Dichos", answers));
  await host.act({ kind: "configure", settings: IN_ORDER });
  await button(ana, spanishShell.start("Quaylight")).click();
  await screenIs(emma, "game");

  await skipTo(host, "lookout", "lighting");
  await winBell(host, () => button(emma, "Ring").click());
  await reach(emma, "lookout", "answering");
  await emma.getByLabel("Your answer", { exact: true }).pressSequentially("maana sera otro dia");
  await field(emma).evaluate((input) => input.setSelectionRange(2, 2));
  await button(spellingKeys(emma), "Ñ").click();
  assert.deepEqual(await spellingKeys(emma).getByRole("button").allTextContents(), ["Ñ"]);
  assert.equal(await field(emma).inputValue(), "maÑana sera otro dia");
  await inspect(emma, "spanish-answer");
  await emma.keyboard.press("Enter");
  await sees(emma, "You got it!");

  await skipTo(host, "round");
  await button(emma, "Pass").click();
  await solve(ana, "sal y pimienta");
  await sees(ana, spanish.payout.ownTitle);
  await sees(emma, "Ana got it!");
  await reach(pages, "round", "reveal");

  await skipTo(host, "regatta", "picking");
  await reach(pages, "regatta", "picking");
  await press(ana, "ñ");
  await key(emma, "Ñ").click();
  await sees(tv.locator(".words-lantern.lit"), "Ñ");
  await host.catchUp();
  assert.deepEqual(host.state.game.ropes, ["_Ñ_ _____"]);
  assert.equal(host.state.game.regatta.last_beat.letters[0].pickers.length, 2);

  await skipTo(host, "lighthouse", "keeping");
  const keeper = host.state.game.turn === host.seat ? ana : emma;
  await reach(keeper, "lighthouse", "keeping");
  await solve(keeper, answers[3]);
  await host.until(({ game }) => game.lighthouse.solved);
  await skipTo(host, "over");
  await reach(pages, "over");
  const winner = keeper === ana ? "Ana" : "Emma";
  await sees(emma, `The night goes to ${winner}`);
  for (const page of [ana, tv]) await sees(page, spanish.advice.endings.played_out(winner));
});

test("a Russian pack is played to the end, on a phone with no Russian keyboard", {
  flags,
}, async (party) => {
  const answers = ["Зелёный чай", "Ни пуха ни пера", "Белые ночи", "Тёплый майский дождь"];
  const code = await party.makeRoom("classic");
  const ann = await party.join(code, "Ann", { size: "small" });
  const tv = await party.tv(code, { size: "laptop" });
  const host = await socketOf(party, ann);
  await party.guest(code, "Борис");
  async function spell(words) {
    for (const letter of words) {
      await button(spellingKeys(ann), letter === " " ? "Space" : letter).click();
    }
  }

  await ann.getByRole("combobox", { name: "Language of the puzzles" }).selectOption("Russian");
  await sees(tv, "We have no puzzles in Russian");
  await sees(tv, /^Puzzles in Russian$/);
  await inspect(ann, "russian-lobby");
  await button(ann, "Add puzzles in Russian").click();
  await ann.getByRole("dialog").waitFor();
  await ann.keyboard.press("Escape");
  await upload(party, host, listOf("Фразы", answers));
  await host.act({ kind: "configure", settings: IN_ORDER });
  await ann.getByRole("button", { name: /^Start / }).click();
  await screenIs(ann, "game");

  await skipTo(host, "toss_up", "lighting");
  await winBell(host, () => button(ann, "Ring").click());
  await reach(ann, "toss_up", "answering");
  await spell("ЗЕЛЕНЫЙ ЧАИ");
  assert.equal(await field(ann).getAttribute("inputmode"), "none");
  await button(ann, "Delete the last letter").click();
  await spell("Й");
  await inspect(ann, "russian-answer");
  await button(ann, "Send").click();
  await sees(tv, "Ann got it!");

  await skipTo(host, "round");
  await button(ann, "Solve").click();
  await button(ann, "АБВ: Type with the letters on screen").click();
  assert.equal(await field(ann).getAttribute("inputmode"), "text");
  assert.equal(await spellingKeys(ann).getByRole("button").count(), 1);
  await ann.keyboard.type("ни пуха, ни пера");
  await ann.keyboard.press("Enter");
  await reach(tv, "round", "reveal");

  await skipTo(host, "bonus", "picking");
  await reach(ann, "bonus", "picking");
  await press(ann, "d");
  for (const letter of "жйь") await host.hears(() => press(ann, letter));
  await host.hears(() => key(ann, "Ы").click());
  assert.equal(host.state.game.picks, "ЖЙЬЫ");
  await reach(ann, "bonus", "solving");
  const ropes = [...host.state.game.ropes.join(" ")];
  await field(ann).fill([...answers[3]].filter((_, place) => ropes[place] === "_").join(""));
  await button(ann, "Send").click();
  await host.until(({ game }) => game.step === "reveal");
  await skipTo(host, "over");
  for (const page of [ann, tv]) await sees(page, "The night goes to Ann");
});

test("the keys follow each puzzle's pack, and a physical keyboard presses them", {
  flags,
}, async (party) => {
  const before = async ([host]) => {
    await upload(party, host, listOf("Deyim", ["Kırk iki ışık yanıyor"]), "tr");
    await upload(party, host, listOf("Przysłowia", ["Żółta łódź płynie", "Mądry Polak"]), "pl");
  };
  const parts = { lookouts: 0, rounds: 0, regattas: 2, lighthouse: true };
  const [host] = await openShow(party, "quaylight", ["Ben"], {
    settings: { ...IN_ORDER, parts },
    before,
  });
  const page = await pageOf(party, host, { size: "laptop" });
  const keys = page.locator(".words-keys button");
  async function call(key, held) {
    await reach(page, "regatta", "picking");
    await page.locator(".words-keys button:enabled").first().waitFor();
    await host.hears(() => press(page, key, held));
    await host.act({ kind: "skip" });
    const { letter } = host.state.game.regatta.last_beat.letters[0];
    await sees(page.locator(".words-called b"), new RegExp(`^${letter}$`));
    return letter;
  }

  await skipTo(host, "regatta", "picking");
  assert.deepEqual([await call("i"), await call("ı"), await call("â")], ["İ", "I", "A"]);
  assert.equal(await keys.count(), 32);

  await host.act({ kind: "skip_puzzle" });
  await skipTo(host, "regatta", "picking");
  await key(page, "Ł").waitFor();
  assert.equal(await keys.count(), 35);
  assert.equal(await page.locator(".words-keys .vowel").count(), 9);
  assert.equal(await call("ł", { ctrlKey: true, altKey: true }), "Ł");
});

test("the host chooses a difficulty, and is told the cure when it runs out", async (party) => {
  const ann = await party.join(await party.makeRoom(), "Ann", { size: "small" });
  const host = await socketOf(party, ann);
  const difficulty = ann.getByRole("group", { name: "Difficulty" });
  await difficulty.getByLabel("Hard").check();
  await host.until(({ room }) => room.settings.difficulty === "hard");
  await inspect(ann, "difficulty");

  // To play hundreds of puzzles would take too long, so the page is told that one is left.
  await ann.routeWebSocket(/\/ws$/, (socket) => {
    socket
      .connectToServer()
      .onMessage((frame) => socket.send(frame.replace(/"left":\d+/, '"left":1')));
  });
  await ann.reload();
  await sees(ann, /and we have 1\..* Or set Difficulty to Any\.$/);
  await difficulty.getByLabel("Any").check();
  await sees(ann, /Under Puzzles, add some\.$/);
});

/** What might be typed, in each language. */
const TRICKY = {
  en: "Señor Œuvre & ﬁn Straße Øl İzmir ıi itʼs ①",
  es: "Año an\u0303o pingüino & São Çava ª",
  de: "Größe GROẞ u\u0308ber & Café Œ ñ",
  fr: "Cœur ex æquo & Noël ça où ÿ",
  pl: "Żółć z\u0307o\u0301łc\u0301 & gęślą jaźń é ǩ",
  tr: "iı İI i\u0307 I\u0307 & çğöşü kâğıt î",
  el: "Οδός ΐ ϊ ᾳ ώ & σοφός DVD µ",
  ru: "Ёж е\u0308ж йод и\u0306од & за\u0301мок DVD",
};

test("the page folds an answer as the server does", { flags }, async (party) => {
  for (const [language, typed] of Object.entries(TRICKY)) {
    /** A room that has hung the answer for a round, with a finale to come. */
    async function hang(answer) {
      const before = ([host]) =>
        upload(party, host, listOf("Any", [answer, `${answer} 2`]), language);
      const players = await openShow(party, "quaylight", ["Ben"], { settings: IN_ORDER, before });
      await Promise.all(players.map((player) => player.until(({ game }) => game?.turn)));
      return onTurn(players);
    }
    const { alphabet } = (await hang({ el: "Ναι", ru: "Да" }[language] ?? "Ok")).state.game;
    const folded = fold(typed, alphabet);
    assert.match(folded, new RegExp(`^[${alphabet.letters}\\d]+$`), language);

    const solver = await hang(folded.match(/.{1,12}/g).join(" "));
    await solver.hears(() => solver.act({ kind: "solve", text: typed }));
    assert.equal(solver.state.game.step, "reveal", `${language}: ${folded}`);
  }
});
