import assert from "node:assert/strict";
import { button, inspect, PLAYER_SIZES, sees, test } from "./support/index.js";
import { chooseFile, openAdding, paste, poolIs } from "./support/packs.js";

const WORDS_AND_CLUES =
  "Kettle,It boils the water\nSpade,You dig holes with it\nPillow,Soft thing on a bed";
const TWO_LANGUAGES = "Spanish,English\nla cuchara,the spoon\nel perro,the dog";

const column = (dialog, letter) => dialog.getByRole("combobox", { name: `Column ${letter}` });
const rolesIn = (dialog) => dialog.locator(".packs-columns option:checked").allTextContents();
const addButton = (dialog) => dialog.getByRole("button", { name: /^Add \d+ puzzles?$/ });

async function hostAdding(party) {
  const ann = await party.join(await party.makeRoom("quaylight"), "Ann");
  await ann.setViewportSize({ width: 320, height: 568 });
  return [ann, await openAdding(ann)];
}

/** Adds the pack, and resolves to what the room kept of it. */
async function add(host, dialog) {
  await addButton(dialog).click();
  await dialog.waitFor({ state: "hidden" });
  const edit = host.getByRole("button", { name: /^Edit / });
  await edit.last().click();
  await button(host, "Save").waitFor();
  const kept = await host.locator(".packs-summary :is(strong, small)").allTextContents();
  await button(host, "Close").click();
  return kept;
}

test("a clean file is added at one tap, and can be played in order", async (party) => {
  const [ann, dialog] = await hostAdding(party);
  await paste(dialog, "Our quiz\n\nRound,Points,Clue,Answer\n1,10,He barks,Old Rex\n2,20,,Tiddles");
  await sees(dialog, "2 puzzles in 1 category");
  assert.deepEqual(await rolesIn(dialog), ["Leave out", "Leave out", "Clue", "Answer"]);
  assert.ok(await dialog.getByLabel("Row 3 is a header").isChecked());
  await inspect(ann, "columns-clean");
  await dialog.getByLabel("Play in this order").check();
  assert.deepEqual(await add(ann, dialog), ["Old Rex", "Our own · He barks", "Tiddles", "Our own"]);
  await poolIs(ann, 2);
  assert.ok(await ann.getByLabel("Play in this order").isChecked());
});

test("a doubt is settled by agreeing, or by the last of several choices", async (party) => {
  const [ann, dialog] = await hostAdding(party);
  await paste(dialog, WORDS_AND_CLUES);
  await sees(dialog, "Is this read correctly?");
  await inspect(ann, "columns-doubt", PLAYER_SIZES);
  assert.equal(await addButton(dialog).count(), 0);
  await dialog.getByLabel("Name of the pack").press("Enter");
  await button(dialog, "Yes, that's right").dblclick();
  await sees(dialog, "3 puzzles in 3 categories");
  await button(dialog, "Back").click();
  await paste(dialog, WORDS_AND_CLUES);
  await sees(dialog, "Is this read correctly?");

  let release;
  const chosen = new Promise((resolve) => {
    release = resolve;
  });
  await ann.route(/preview=true/, (route) => chosen.then(() => route.continue()));
  await column(dialog, "A").selectOption("Answer");
  assert.deepEqual(await rolesIn(dialog), ["Answer", "Category"]);
  await column(dialog, "B").selectOption("Clue");
  release();
  await sees(dialog, "Clue: It boils the water");
  await inspect(ann, "columns-settled");
  assert.deepEqual((await add(ann, dialog)).slice(0, 2), [
    "Kettle",
    "Our own · It boils the water",
  ]);
});

test("a list in two languages asks, and is read either way round", async (party) => {
  const [ann, dialog] = await hostAdding(party);
  await paste(dialog, TWO_LANGUAGES);
  await sees(dialog, "Which column holds the answers?");
  await inspect(ann, "columns-unclear");
  await dialog.getByLabel("The first row is a header").check();
  await column(dialog, "A").selectOption("Answer");
  await column(dialog, "B").selectOption("Clue");
  await sees(dialog, "Clue: the spoon");

  await ann.context().setOffline(true);
  await column(dialog, "B").selectOption("Answer");
  await sees(dialog, "The server didn't answer.");
  assert.equal(await addButton(dialog).count(), 0);
  await inspect(ann, "columns-offline");
  await ann.context().setOffline(false);
  await button(dialog, "Try again").click();
  assert.deepEqual(await add(ann, dialog), [
    "the spoon",
    "Our own · la cuchara",
    "the dog",
    "Our own · el perro",
  ]);
});

test("a Russian list in an English room is led to Russian", async (party) => {
  const [ann, dialog] = await hostAdding(party);
  const buffer = Buffer.from(JSON.stringify([{ answer: "Старый чайник" }, { answer: "Лейка" }]));
  await chooseFile(ann, { name: "Дом.json", mimeType: "application/json", buffer });
  await sees(dialog, "No row can be played");
  await inspect(ann, "columns-alphabet");
  await button(dialog, "Switch to Russian").click();
  assert.equal(await dialog.getByLabel("Language of the puzzles").inputValue(), "ru");
  assert.deepEqual(await add(ann, dialog), ["Старый чайник", "Дом", "Лейка", "Дом"]);
});
