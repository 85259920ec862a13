import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
  button,
  inspect,
  joinAs,
  PLAYER_SIZES,
  screenIs,
  sees,
  start,
  test,
} from "./support/index.js";
import { assertControlsFit } from "./support/looks.js";
import { poolIs } from "./support/packs.js";

const editorOf = (page) => page.getByRole("dialog", { name: /Write your own|Edit the pack/ });
const field = (page, name) => page.getByRole("textbox", { name });
const answersIn = (page) => page.locator(".packs-summary strong").allTextContents();
const row = (page, answer) => page.getByRole("listitem").filter({ hasText: answer });
const openRow = (page, answer) => row(page, answer).getByRole("button").first().click();

async function hostWith(party, pack) {
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann");
  await button(ann, "Add your own puzzles").click();
  const file = { name: "Our own.csv", mimeType: "text/csv", buffer: Buffer.from(pack) };
  await ann.locator("[type=file]").setInputFiles(file);
  await ann.getByRole("button", { name: /^Add [\d,]+ puzzles?$/ }).click();
  await ann.getByRole("dialog").waitFor({ state: "hidden" });
  return ann;
}

async function edit(page) {
  await button(page, "Edit Our own").click();
  await button(page, "Save").waitFor();
}

async function save(page) {
  await button(page, "Save").click();
  await editorOf(page).waitFor({ state: "hidden" });
}

/** The lines of the pack's CSV, after its header. */
async function downloaded(page, name = "Our own") {
  const download = page.waitForEvent("download");
  await button(page, `Download ${name}`).click();
  assert.equal((await download).suggestedFilename(), `${name}.csv`);
  return (await readFile(await (await download).path(), "utf8")).split("\r\n").slice(1, -1);
}

test("a host writes puzzles on a phone, puts them in order and plays them", async (party) => {
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann", { size: "phone" });
  const ben = await party.guest(code, "Ben");
  await button(ann, "Write your own").scrollIntoViewIfNeeded();
  await inspect(ann, "editor-lobby-before");
  await button(ann, "Write your own").dblclick();
  await sees(ann, "Type an answer to see how it will hang.");
  await inspect(ann, "editor-empty");

  await field(ann, "Answer").fill("Happy birthday Gran");
  await ann.getByRole("img", { name: "It hangs as: HAPPY / BIRTHDAY GRAN" }).waitFor();
  await field(ann, "Category").fill("<i id=x>Gran</i>");
  await field(ann, "Clue").fill("Why we are here");
  await field(ann, "Clue").press("Enter");
  await ann.keyboard.type("Antidisestablishmentarianism");
  await sees(ann, "A word of 28 characters is too long for a rope");
  await inspect(ann, "editor-problem");
  await button(ann, "Save").click();
  await sees(ann, "correct or remove 1 puzzle");
  await field(ann, "Answer").fill("Lemon drizzle cake with far too many candles");
  await field(ann, "Category").fill("Food");
  await field(ann, "Clue").fill("She bakes it");
  await button(ann, "Add a puzzle").click();
  await field(ann, "Answer").fill("happy birthday, gran!");
  await sees(ann, "duplicate of row 1");
  await field(ann, "Answer").fill("=Whitby");
  assert.equal(await ann.locator("#x").count(), 0);

  await button(ann, "Move puzzle 1 down").click();
  await button(ann, "Move puzzle 2 down").click();
  await editorOf(ann).getByLabel("Play in this order").check();
  await sees(row(ann, "Happy birthday Gran"), "Finale");
  await openRow(ann, "Lemon");
  await ann.getByRole("img", { name: /^It hangs as: LEMON DRIZZLE/ }).waitFor();
  await inspect(ann, "editor-writing", PLAYER_SIZES);
  await field(ann, "Name of the pack").fill("Gran at 80");
  await button(ann, "Close").click();
  await ann.reload();
  await button(ann, "Carry on writing").scrollIntoViewIfNeeded();
  await inspect(ann, "editor-unsaved");
  await button(ann, "Carry on writing").click();
  await save(ann);
  await poolIs(ann, 3);
  await button(ann, "Edit Gran at 80").scrollIntoViewIfNeeded();
  await inspect(ann, "editor-lobby-after", PLAYER_SIZES);
  assert.deepEqual(await downloaded(ann, "Gran at 80"), [
    "Food,Lemon drizzle cake with far too many candles,She bakes it,",
    "Food,'=Whitby,,",
    "<i id=x>Gran</i>,Happy birthday Gran,Why we are here,",
  ]);

  await start(ann);
  await ben.until(({ game }) => game?.ropes?.length > 0);
  assert.deepEqual([ben.state.game.category, ben.state.game.clue], ["Food", "She bakes it"]);
});

test("a pack's language decides its repeats and its letters, and is kept", async (party) => {
  const ann = await hostWith(party, "La peña\nOld Rex");
  const language = editorOf(ann).getByLabel("Language of the puzzles");
  await edit(ann);
  await openRow(ann, "Old Rex");
  await field(ann, "Answer").fill("La pena");
  await sees(ann, "duplicate of row 1");
  await language.selectOption("Spanish");
  await save(ann);
  assert.deepEqual(await downloaded(ann), ["Our own,La peña,,", "Our own,La pena,,"]);

  await edit(ann);
  assert.equal(await language.inputValue(), "es");
  await openRow(ann, "La peña");
  await field(ann, "Answer").fill("Старый чайник");
  await button(ann, "Switch to Russian").waitFor();
  await inspect(ann, "editor-alphabet", ["small"]);
  await button(ann, "Switch to Russian").click();
  await ann.getByRole("img", { name: "It hangs as: СТАРЫЙ ЧАЙНИК" }).waitFor();
  assert.equal(await language.inputValue(), "ru");
});

test("the editor's ropes hold a long word, a hyphen and a joined emoji", async (party) => {
  const ann = await party.join(await party.makeRoom("quaylight"), "Ann");
  await ann.setViewportSize({ width: 320, height: 568 });
  await button(ann, "Write your own").click();
  const lanterns = ann.locator(".packs-rope span");
  await field(ann, "Answer").fill("Uncharacteristically good 👩‍🍳");
  await ann.getByRole("img", { name: /^It hangs as: UNCHARACTERISTICALLY/ }).waitFor();
  assert.deepEqual((await lanterns.allTextContents()).slice(-2), ["D", "👩‍🍳"]);
  const [posts, last] = await Promise.all(
    [ann.locator(".packs-ropes"), lanterns.nth(19)].map((part) => part.boundingBox()),
  );
  assert.ok(last.x + last.width < posts.x + posts.width, "the long word runs past its post");
  await inspect(ann, "editor-long-word");

  await field(ann, "Answer").fill("Lemon-flavoured jelly");
  await ann.getByRole("img", { name: /^It hangs as: LEMON- \/ FLAVOURED/ }).waitFor();
});

test("a draft outlives a lost connection, a reload and closing", async (party) => {
  const ann = await hostWith(party, "Old Rex\nTiddles\nGoldie");
  await edit(ann);
  await ann.context().setOffline(true);
  await openRow(ann, "Tiddles");
  await field(ann, "Answer").fill("Tiddles the Third");
  await sees(ann, "You can keep typing.");
  await button(ann, "Save").click();
  await sees(ann, "Your puzzles are kept here");
  await inspect(ann, "editor-offline");
  await ann.context().setOffline(false);
  await ann.getByRole("img", { name: "It hangs as: TIDDLES THE / THIRD" }).waitFor();

  await field(ann, "Clue").fill("She purrs");
  await ann.reload();
  assert.equal(await field(ann, "Clue").inputValue(), "She purrs");
  await assertControlsFit(ann, "editor", { only: ".packs-editor button", scrolled: true });
  await button(editorOf(ann), "Remove").click();
  await button(ann, "Undo").click();
  await openRow(ann, "Goldie");
  await button(editorOf(ann), "Remove").click();
  await button(ann, "Close").click();
  await sees(ann, "Changes not saved");
  await edit(ann);
  await save(ann);
  assert.deepEqual(await downloaded(ann), [
    "Our own,Old Rex,,",
    "Our own,Tiddles the Third,She purrs,",
  ]);
  assert.equal(await ann.getByText("Changes not saved").count(), 0);
});

test("the second of two tabs to save is asked whose work to keep", async (party) => {
  const first = await hostWith(party, "Old Rex");
  const second = await first.context().newPage();
  await second.goto(first.url());
  async function retype(tab, answer) {
    await edit(tab);
    await tab.locator(".packs-summary").click();
    await field(tab, "Answer").fill(answer);
  }
  async function clash(winning, losing) {
    await retype(first, winning);
    await retype(second, losing);
    await save(first);
    await button(second, "Save").click();
    await sees(second, "perhaps in another tab");
  }

  await clash("Young Rex", "Tiddles");
  await inspect(second, "editor-clash", ["small"]);
  await button(second, "Keep that one").click();
  await button(second, "Discard them").click();
  assert.deepEqual(await downloaded(second), ["Our own,Young Rex,,"]);

  await clash("Goldie", "Hammy");
  await button(second, "Save mine over it").click();
  await editorOf(second).waitFor({ state: "hidden" });
  assert.deepEqual(await downloaded(first), ["Our own,Hammy,,"]);
});

test("a big pack is paged and searched, and a save turns to its problem", async (party) => {
  const lines = Array.from({ length: 3000 }, (_, index) => `Puzzle ${index + 1}`);
  const ann = await hostWith(party, lines.join("\n"));
  await edit(ann);
  await button(ann, "Later").click();
  await sees(ann, "26–50 of 3,000");
  await inspect(ann, "editor-big", ["small", "laptop"]);

  await ann.getByLabel("Find a puzzle").fill("zle 2999");
  await openRow(ann, "Puzzle 2999");
  await field(ann, "Answer").fill("Puzzle 1500");
  await ann.getByLabel("Place").fill("1");
  await button(ann, "Move").click();
  await button(ann, "Save").click();
  await sees(row(ann, /^1501/), "duplicate of row 1");
  await button(editorOf(ann), "Remove").click();
  await save(ann);
  await edit(ann);
  await sees(ann, "1–25 of 2,999");
  assert.deepEqual((await answersIn(ann)).slice(0, 2), ["Puzzle 1500", "Puzzle 1"]);
});

test("a new room opens with the packs and settings, given the server's key", async (party) => {
  const ann = await hostWith(party, "answer,clue\nOld Rex,He barks\nTiddles,");
  const original = ann.url();
  await ann.getByLabel("Play in this order").check();
  await poolIs(ann, 2);
  await party.restart({ flags: [...party.server.flags, "--create-key", "open-sesame-please"] });

  await button(ann, "Open a new room with these packs and settings").click();
  await button(ann, "Open the new room").click();
  await sees(ann, "Making a room here needs a key");
  await inspect(ann, "editor-copy");
  await ann.getByLabel("This server's key").fill("open-sesame-please");
  await button(ann, "Open the new room").click();
  await screenIs(ann, "join");
  assert.notEqual(ann.url(), original);
  await joinAs(ann, "Ann");
  assert.deepEqual(await downloaded(ann), ["Our own,Old Rex,He barks,", "Our own,Tiddles,,"]);
  assert.ok(await ann.getByLabel("Play in this order").isChecked());
});
