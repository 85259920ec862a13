// Keeping order: names, the door and the code.

import assert from "node:assert/strict";
import {
  button,
  choose,
  inspect,
  LAN_NAME,
  screenIs,
  sees,
  start,
  test,
  until,
} from "./support/index.js";

const holds = async (page, words) => (await page.content()).includes(words);

test("a name that the host changes or removes quietly is left on no screen", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const tv = await party.tv(code);
  await screenIs(tv, "lobby");
  const ben = await party.join(code, "Bilge Breath");
  const cat = await party.guest(code, "Scurvy");
  await cat.act({ kind: "rename", name: "Barnacle Bum" });
  await sees(tv, "Scurvy is now called Barnacle Bum.");
  await start(ann, ben, tv);

  await choose(ann, "Keep order", "Rename or remove a player", "Rename: Bilge Breath");
  await ann.getByLabel("New name").fill("Ben");
  await button(ann, "Save").click();
  await sees(ben, "The host changed your name to Ben.");
  await button(ann, "Remove: Barnacle Bum").click();
  await inspect(ann, "remove-quietly", ["small"]);
  await button(ann, "Remove without telling the room").click();
  await button(ann, "Let back in: Barnacle Bum").waitFor();

  await until(async () => !(await holds(ben, "Barnacle")));
  await choose(ben, "What happened");
  await sees(ben.getByRole("dialog").last(), "The game began.");
  for (const page of [tv, ben]) {
    for (const name of ["Bilge", "Scurvy", "Barnacle"]) {
      await until(async () => !(await holds(page, name)), `${name} to go`);
    }
  }
});

test("past games and the evening drop a name that the host has dealt with", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.guest(code, "Ann");
  const [ben, cat] = [await party.guest(code, "Bilge"), await party.guest(code, "Scurvy")];
  await ann.act({ kind: "start" });
  while (ann.state.game.phase !== "over") await ann.act({ kind: "skip" });
  await ann.act({ kind: "to_lobby" });
  const dan = await party.join(code, "Dan");
  await dan.getByText("Past games").click();
  await sees(dan.locator("details"), "Bilge");

  await ann.act({ kind: "rename", target: ben.seat, name: "Ben", quiet: true });
  await ann.act({ kind: "kick", target: cat.seat, quiet: true });

  await sees(dan.locator("details"), /Ben.*Someone/);
  await dan.reload();
  await sees(dan, "Past games");
  assert.deepEqual([await holds(dan, "Bilge"), await holds(dan, "Scurvy")], [false, false]);
});

test("the join screen refuses a rude name, and says when the door is closed", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann");
  const watcher = await party.guest(code);
  await choose(ann, "Keep order");
  await ann.getByLabel("Refuse rude names").check();
  await watcher.until(({ room }) => room.settings.filter_names);
  const ben = await party.open(`/r/${code}`, { size: "small" });

  await ben.getByLabel("Your name").fill("Shithead");
  await button(ben, "Join").click();
  await sees(ben, "That name won't do in this room.");

  await ann.getByLabel("Close the door").check();
  await sees(ben, "The host has closed the door.");
  assert.ok(await ben.getByLabel("Your name").isHidden());
  await inspect(ben, "door-closed");

  await ann.getByLabel("Close the door").uncheck();
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join").click();
  await screenIs(ben, "lobby");
});

const published = { flags: ["--public-url", `http://${LAN_NAME}/`] };
test("the TV hides the code in the lobby, a game and its title", published, async (party) => {
  const code = await party.makeRoom("classic");
  const ann = await party.join(code, "Ann");
  const tv = await party.tv(code);
  const qr = tv.getByRole("img", { name: "QR code" });
  const showsCode = async () => `${await tv.title()} ${await tv.innerText("body")}`.includes(code);
  await party.guest(code, "Ben");
  await qr.waitFor();

  await choose(ann, "Keep order");
  await ann.getByLabel("Hide the code on the TV").check();
  await sees(tv, "Ask the host for the way in.");
  assert.deepEqual([await showsCode(), await qr.count()], [false, 0]);
  await inspect(tv, "code-hidden");

  await button(ann, "Done").click();
  await ann.keyboard.press("Escape");
  await start(ann, tv);
  assert.equal(await showsCode(), false);

  await choose(ann, "Keep order");
  await ann.getByLabel("Hide wrong answers").check();
  await inspect(ann, "keep-order", ["small"]);
  await ann.getByLabel("Hide the code on the TV").uncheck();
  await sees(tv, code);
  assert.ok(await ann.getByLabel("Hide wrong answers").isChecked());
});

test("in every game, the TV drops a hushed name in the middle of play", async (party) => {
  const tv = await party.device({ size: "laptop" });
  for (const { id } of await party.games()) {
    const code = await party.makeRoom(id);
    const guests = await party.crowd(code, 4, (at) => ["Ann", "Bilge", "Scurvy", "Dan"][at - 1]);
    const [ann, ben, cat] = guests;
    await tv.goto(`${party.url}/r/${code}/tv`);
    await screenIs(tv, "lobby");
    await ann.act({ kind: "start" });
    await screenIs(tv, "game");
    while (ann.state.game.turn !== cat.seat) await ann.act({ kind: "skip" });
    await sees(tv.locator("main"), "Scurvy");

    await ann.act({ kind: "rename", target: ben.seat, name: "Ben", quiet: true });
    await ann.act({ kind: "kick", target: cat.seat, quiet: true });

    const isClean = async () => !/Bilge|Scurvy/.test(await tv.innerText("body"));
    await until(isClean, `the names to go from ${id}`);
  }
});
