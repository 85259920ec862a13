import assert from "node:assert/strict";
import { button, caughtUp, sees, test } from "./support/index.js";
import {
  answerOf,
  flags,
  key,
  lookAt,
  openGame,
  pageOf,
  reach,
  screensOf,
  setClock,
  skipTo,
  spinUntil,
  winBell,
  winLookout,
  withoutSpins,
  wrongAnswerOf,
} from "./support/quaylight.js";

const NAMES = ["Wilhelmina Marchmount 11", "Bartholomew Quaywright 2", "Cleo"];

const look = (name, ...rest) => lookAt(`quaylight-${name}`, ...rest);

test("every phase is accessible and fits, on a small phone and on the TV", {
  flags,
}, async (party) => {
  const [ann, ben, cleo] = await openGame(party, NAMES);
  const screens = await screensOf(party, ann);
  const [phone] = screens;
  await ben.act({ kind: "suggest", name: "Competitive cheese rolling" });
  await caughtUp(screens, ben);
  await look("voting", screens, "voting");

  await skipTo(ann, "lookout");
  await look("lookout", screens, "lookout", "lighting");
  await winBell(ann, () => ann.act({ kind: "ring" }));
  await look("answering", screens, "lookout", "answering");
  await ann.act({ kind: "solve", text: wrongAnswerOf(ann) });
  await look("out", screens, "lookout", "lighting");

  await skipTo(ann, "round");
  await look("turn", screens, "round", "choose");
  await ann.act({ kind: "pass" });
  await button(phone, "Seal a guess in a bottle").click();
  await caughtUp(screens, ann);
  await look("bottle", screens, "round", "choose");

  await skipTo(ann, "regatta");
  for (const player of [ann, ben, cleo]) await player.act({ kind: "call", letter: "E" });
  for (const screen of screens) await sees(screen, "beat 2 of 10");
  await look("regatta", screens, "regatta", "picking");

  await skipTo(ann, "tiebreak");
  await look("tiebreak", screens, "tiebreak");
  await phone.reload();
  await winBell(ann, () => button(phone, "Ring").click());
  await ann.act({ kind: "solve", text: answerOf(ann) });
  await look("reveal", screens, "tiebreak", "reveal");

  await skipTo(ann, "lighthouse");
  await ann.act({ kind: "call", letter: "E" });
  await caughtUp(screens, ann);
  await look("lighthouse", screens, "lighthouse", "keeping");
  await skipTo(ann, "over");
  await look("results", screens, "over");
});

test("the spyglass lights the lantern that its player chooses", { flags }, async (party) => {
  const [ann] = await spinUntil(party, "spyglass", NAMES);
  const screens = await screensOf(party, ann, { prepare: withoutSpins });
  await look("spyglass", screens, "round", "spy");

  const [phone] = screens;
  await button(phone, "Word 2, lantern 1").click();
  await ann.until(({ game }) => game.called === answerOf(ann).split(" ")[1][0].toUpperCase());
  await sees(phone.getByRole("region", { name: "The phrase" }), `Word 2: ${ann.state.game.called}`);
});

test("the spyglass can be aimed with full-sized buttons", { flags }, async (party) => {
  const [ann] = await spinUntil(party, "spyglass", NAMES);
  const phone = await pageOf(party, ann, { size: "small", prepare: withoutSpins });
  for (const name of ["Next lantern", "Previous lantern", "Previous lantern", "Light this one"]) {
    await button(phone, name).click();
  }
  await ann.until(({ game }) => game.called === answerOf(ann).at(-1).toUpperCase());
});

test("a page that opens in mid-spin does not give a squall away", { flags }, async (party) => {
  const [, ben] = await spinUntil(party, "squall", NAMES);
  const phone = await pageOf(party, ben);
  await reach(phone, "round", "spinning");
  assert.equal(await phone.locator(".words-stake").isVisible(), false);
  assert.equal(await button(phone, "Spin").count(), 0);

  await setClock(party, "running", phone);
  await button(phone, "Spin").waitFor();
  assert.equal(await phone.locator(".words-stake").isVisible(), true);
});

test("a spin's result is held back until the wheel stops", { flags }, async (party) => {
  const [ann] = await spinUntil(party, "pearls", NAMES);
  const screens = await screensOf(party, ann);
  const [phone] = screens;
  await look("spinning", screens, "round", "spinning");
  assert.equal(await key(phone, "T").count(), 0);

  await setClock(party, "running", phone);
  await look("call", screens, "round", "call");
  await sees(phone, `${ann.state.game.spoke.value} pearls a lantern`);
  await key(phone, "Z").click();
  await sees(phone, "calls Z: no lanterns");
});

test("thirty players fit on the TV and on a small phone", { flags }, async (party) => {
  const names = Array.from({ length: 30 }, (_, index) => `Wilhelmina Marchmount ${index + 10}`);
  const [host] = await openGame(party, names);
  await winLookout(host);
  const screens = await screensOf(party, host);
  await look("crowd", screens, "round");
  await skipTo(host, "over");
  await look("crowd-results", screens, "over");
  await sees(screens[1].locator(".stage .evening"), "3 points for a win");
});
