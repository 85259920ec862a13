import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import {
  button,
  inspect,
  openMenu,
  PLAYER_SIZES,
  screenIs,
  sees,
  start,
  test,
  until,
} from "./support/index.js";
import { chooseFile, openAdding, paste, poolIs } from "./support/packs.js";

const SAMPLES = fileURLToPath(new URL("../../crates/packs/tests/reading/samples", import.meta.url));
const WORKBOOK = [
  "Crème brûlée",
  "Salt & pepper",
  "It's now or never",
  "Ready, set, go!",
  "São Paulo",
];

const shapeOf = (phrase) => phrase.replace(/\p{L}/gu, "_");

test("a workbook is uploaded, and its puzzles are played and brought back", async (party) => {
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann");
  const ben = await party.guest(code, "Ben");
  const tv = await party.tv(code);

  const dialog = await openAdding(ann);
  await inspect(ann, "packs-source", PLAYER_SIZES);
  await chooseFile(ann, `${SAMPLES}/same-workbook.xlsx`);
  await sees(dialog, "5 puzzles in 3 categories");
  await dialog.getByLabel("Name of the pack").fill("Family night");
  await dialog.getByLabel("Only mine").check();
  await button(dialog, "Add 5 puzzles").click();
  await poolIs(ann, 5);
  await sees(tv, "The host supplied all the puzzles");
  await inspect(tv, "packs-tv");

  await ann.getByRole("group", { name: "Rounds" }).getByRole("radio").first().check();
  await ben.until(({ room }) => room.settings.rounds === 1);
  await start(ann);
  await button(ann, "Close the vote").click();
  await ben.until(() => ben.actions.includes("ring"));
  const { ropes } = ben.state.game;
  const answer = WORKBOOK.find((each) => shapeOf(each) === shapeOf(ropes.join(" ")));
  await ben.act({ kind: "ring" });
  await ben.until(() => ben.actions.includes("solve"));
  await ben.act({ kind: "solve", text: answer });
  assert.deepEqual(ben.state.game.reveal.solvers, [ben.seat]);
  await ann.getByText(`It was “${answer.toUpperCase()}”`).first().waitFor({ state: "attached" });

  await button(await openMenu(ann), "Back to the lobby").click();
  await button(ann, "End the game").click();
  await screenIs(ann, "lobby");
  await button(ann, "Wipe the used list").scrollIntoViewIfNeeded();
  await inspect(ann, "packs-tools", PLAYER_SIZES);
  await button(ann, "Wipe the used list").click();
  await button(ann, "Cancel").click();
  await button(ann, "Wipe the used list").click();
  await inspect(ann, "packs-wipe");
  assert.ok(ben.state.room.puzzles.used > 0);
  await button(ann, "Wipe it").click();
  await poolIs(ann, 5);
});

test("a dropped file's problems are listed by row, and its pack can be removed", async (party) => {
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann");
  const ben = await party.join(code, "Ben");
  const dialog = await openAdding(ann);

  await chooseFile(ann, {
    name: "a.pdf",
    mimeType: "application/pdf",
    buffer: Buffer.from("%PDF"),
  });
  await sees(dialog, "Save it as .xlsx");
  await chooseFile(ann, { name: "a.csv", mimeType: "text/csv", buffer: Buffer.alloc(9e6, "a") });
  await sees(dialog, "limit of 5 MB");
  await inspect(ann, "packs-refused", ["small"]);

  const file = await readFile(`${SAMPLES}/problems.csv`, "utf8");
  const dataTransfer = await ann.evaluateHandle((file) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([file], "Our quiz.csv"));
    return transfer;
  }, file);
  await dialog.dispatchEvent("drop", { dataTransfer });
  await sees(dialog, "3 rows will be left out");
  assert.match(
    (await dialog.getByRole("listitem").allTextContents()).join("\n"),
    /^Row 3 .*too long for a rope.*\nRow 5 .*duplicate.*\nRow 6 .*no letter to guess.*$/,
  );
  await inspect(ann, "packs-preview", PLAYER_SIZES);
  await button(dialog, "Add 2 puzzles").dblclick();
  await dialog.waitFor({ state: "hidden" });
  await sees(ben, "The host supplied 2 puzzles");
  assert.equal(await button(ben, "Add your own puzzles").count(), 0);

  await ann.getByLabel("Only mine").check();
  await poolIs(ann, 2);
  await button(ann, "Remove Our quiz").click();
  await button(ann, "Remove the pack").click();
  await ben.getByText("The host supplied").waitFor({ state: "hidden" });
});

test("markup in a pasted pack stays text", async (party) => {
  const markup = "<i id=x>Pets</i>";
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann", { lesson: true });
  await party.guest(code, "Ben");
  const tv = await party.tv(code);
  const showsItAsText = async (page) => {
    await sees(page, markup);
    assert.equal(await page.locator("#x").count(), 0);
  };

  const dialog = await openAdding(ann);
  const rows = [1, 2, 3, 4, 5, 6, 7, 8, 8].map((number) => `${markup}\t${markup} ${number}`);
  await paste(dialog, [`Category\tAnswer\t${markup}`, ...rows].join("\n"));
  await sees(dialog, "duplicate of row 9");
  await showsItAsText(ann);
  await dialog.getByLabel("Name of the pack").fill(markup);
  await dialog.getByLabel("Only mine").check();
  await button(dialog, "Add 8 puzzles").click();
  await poolIs(ann, 8);
  await showsItAsText(ann);

  await start(ann, tv);
  await Promise.all([ann, tv].map(showsItAsText));
  await button(ann, "Skip").click();
  await button(ann, /ring/i).waitFor();
  await Promise.all([ann, tv].map(showsItAsText));
});

test("a pack whose answer is lost is added all the same, and only once", async (party) => {
  const ann = await party.join(await party.makeRoom("quaylight"), "Ann");
  const fates = [(route) => route.abort(), (route) => route.fetch().then(() => route.abort())];
  await ann.route(/packs\?name=(?!.*preview=true)/, (route) => fates.shift()(route));
  const dialog = await openAdding(ann);
  await paste(dialog, "Old Rex\nTiddles");

  await button(dialog, "Add 2 puzzles").click();
  await sees(dialog, "Trying again is safe.");
  await button(dialog, "Add 2 puzzles").click();
  await dialog.waitFor({ state: "hidden" });

  await paste(await openAdding(ann), "Tiddles\nOld Rex");
  await sees(dialog, "This room has these puzzles already, in “Our own”");
  assert.equal(await button(dialog, "Add 2 puzzles").count(), 0);
  await inspect(ann, "packs-again");
});

test("a late answer to an upload undoes no choice made since", async (party) => {
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann");
  const watcher = await party.guest(code);
  let answerUpload;
  await ann.route(/packs\?name=(?!.*preview=true)/, async (route) => {
    const response = await route.fetch();
    answerUpload = () => route.fulfill({ response });
  });
  const dialog = await openAdding(ann);
  await paste(dialog, "Old Rex\nTiddles");
  const progress = await dialog.locator(".packs-progress").elementHandle();
  await button(dialog, "Add 2 puzzles").click();
  await dialog.waitFor({ state: "hidden" });
  await ann.getByLabel("Only mine").check();
  await poolIs(ann, 2);

  await (await until(() => answerUpload))();
  await until(async () => (await progress.textContent()) === "");

  // The room takes a page's actions in order, so this one follows whatever the answer led to.
  await button(ann, "Add Dab").click();
  await watcher.until(({ room }) => room.seats.length === 2);
  assert.equal(watcher.state.room.settings.only_packs, true);
});

test("the template downloads, and uploads as it is", async (party) => {
  const ann = await party.join(await party.makeRoom("quaylight"), "Ann");
  const dialog = await openAdding(ann);
  for (const name of ["Excel", "CSV"]) {
    const download = ann.waitForEvent("download");
    await dialog.getByRole("link", { name }).click();
    await chooseFile(ann, await (await download).path());
    await sees(dialog, "3 puzzles in 2 categories");
    await button(dialog, "Back").click();
  }
});

test("a full server says why it takes no room and no pack", {
  flags: ["--max-rooms", "1", "--max-stored-pack-bytes", "1"],
}, async (party) => {
  const ann = await party.join(await party.makeRoom("quaylight"), "Ann");
  const dialog = await openAdding(ann);
  await paste(dialog, "Old Rex\nTiddles");
  await button(dialog, "Add 2 puzzles").click();
  await sees(dialog, "no space left for a pack");
  await inspect(ann, "packs-server-full");

  await ann.goto(party.server.url);
  await button(ann, /^Play/).first().click();
  await sees(ann, "This server is at its limit of 1 room");
});
