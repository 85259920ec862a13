// A birthday, from the home page to the download. Ann presents, and her phone is Gran's too.

import assert from "node:assert/strict";
import { addPlayer, button, joinAs, screenIs, sees, start, test } from "./support/index.js";
import { createLook, downloadRows, enterCode, hostFromHome } from "./support/outings.js";
import { poolIs } from "./support/packs.js";
import { answer, flags, key, reach, setClock, socketOf, winBell } from "./support/words.js";

const PUZZLES = [
  { category: "Places", answer: "Whitby in the rain", clue: "Every summer since 1974" },
  { category: "Food", answer: "Lemon drizzle cake", clue: "She will not share the recipe" },
  { category: "Pets", answer: "Tiddles the Third", clue: "He sleeps on the crossword" },
  { category: "Sayings", answer: "Put the kettle on", clue: "Her answer to everything" },
  { category: "The surprise", answer: "You are going to Paris", clue: "Look under your plate" },
];
const [WHITBY, CAKE, TIDDLES, KETTLE, SURPRISE] = PUZZLES;

const look = createLook("birthday");
const sheetOf = (page) => page.getByRole("dialog").last();
const rulesOn = (host, name) => sees(host.getByRole("group", { name: "Said aloud" }), name);
const field = (page, name) => page.getByRole("textbox", { name });

test("a birthday is written, presented and downloaded", { flags }, async (party) => {
  const host = await hostFromHome(party, "Quaylight Classic", "Ann");
  const room = await socketOf(party, host);
  const { code } = room.state.room;
  await writePuzzles(host);

  const tv = await party.tv(code, { size: "laptop" });
  const [ben, cleo] = [await enterCode(party, code), await enterCode(party, code)];
  await joinAs(ben, "Ben");
  await joinAs(cleo, "Cleo");
  await addPlayer(host, "Gran");
  const evening = { party, room, host, tv, ben, cleo };

  await planTheShow(evening);
  await playTossUp(evening);
  await playRounds(evening);
  await playSpeedRound(evening);
  await playFinale(evening);
  await readTheRecord(evening);
  await keepThePack(evening);
});

/** Ann thinks of the surprise too early, and misspells Whitby. */
async function writePuzzles(host) {
  const drafts = [{ ...WHITBY, answer: "Witby in the rain" }, CAKE, SURPRISE, TIDDLES, KETTLE];
  await button(host, "Write your own").click();
  await field(host, "Name of the pack").fill("Gran at 80");
  for (const [index, draft] of drafts.entries()) {
    if (index > 0) await button(host, "Add a puzzle").click();
    await field(host, "Answer").fill(draft.answer);
    await field(host, "Category").fill(draft.category);
    await field(host, "Clue").fill(draft.clue);
  }
  await host.reload();
  await host.getByRole("button", { name: /Witby/ }).click();
  await field(host, "Answer").fill(WHITBY.answer);
  await host.getByRole("img", { name: /^It hangs as: WHITBY/ }).waitFor();
  await button(host, "Move puzzle 3 down").click();
  await button(host, "Move puzzle 4 down").click();
  await sheetOf(host).getByLabel("Play in this order").check();
  await sees(host.getByRole("listitem").filter({ hasText: SURPRISE.answer }), "Finale");
  await look("editor", { host });
  await button(host, "Save").dblclick();
  await poolIs(host, 5);
}

async function planTheShow({ host, tv, ben, cleo }) {
  await button(host, "More").click();
  await host.getByLabel("I present").check();
  await host.getByLabel("Show me the answers").check();
  await host.getByRole("radio", { name: "No timers" }).check();
  await host.getByLabel("Who plays the finale").selectOption("Gran");
  await button(host, "Done").click();
  for (const page of [tv, ben]) {
    await sees(page, "Ann is presenting, and can see the answers. Gran plays the finale.");
  }
  await look("lobby", { tv, host, ben });
  await start(host, tv, ben, cleo);
}

async function playTossUp(evening) {
  const { room, host, tv, ben } = evening;
  await assertIsUp(WHITBY, evening);
  assert.deepEqual(await tv.locator(".roster-name").allInnerTexts(), ["Ben", "Cleo", "Gran"]);
  await look("toss-up", { tv, host, ben });

  await winBell(room, () => button(ben, "Ring").click());
  await answer(ben, "Widnes in the rain");
  await sees(tv, "Ben is out");
  await sees(host, "Ben is out");
  await rulesOn(host, "Anyone");
  await button(host, "Right").click();
  await button(sheetOf(host), "Gran").click();
  await sees(tv, "Gran got it!");
  await sees(tv, "Ann says when we go on.");
  await host.reload();
  await button(host, "Next").waitFor();
  await look("held", { tv, host });
  await button(host, "Next").dblclick();
}

async function playRounds(evening) {
  const { party, room, host, tv, ben, cleo } = evening;
  await assertIsUp(CAKE, evening);
  // The wheel needs a running clock, and from here on no timer can run out.
  await setClock(party, "running", host, tv, ben, cleo);
  await rulesOn(host, "Gran");
  await look("round", { tv, host, ben });
  await button(host, "Wrong").dblclick();
  await sees(tv, "Gran answered aloud: wrong, says the host.");
  await answer(ben, CAKE.answer);
  await sees(tv, "Ben got it!");
  await button(host, "Next").click();

  await assertIsUp(TIDDLES, evening);
  await cleo.reload();
  await button(host, "Host’s desk").click();
  await sheetOf(host).getByLabel("Whose score").selectOption("Cleo ($0)");
  await sheetOf(host).getByLabel("Amount").fill("5000");
  await look("desk", { host });
  await button(host, "Give").dblclick();
  await sees(tv, "The host corrects a score: +$5,000 for Cleo.");
  await room.catchUp();
  assert.equal(nameOnTurn(room), "Cleo");
  await answer(cleo, TIDDLES.answer);
  await button(host, "Next").click();
}

async function playSpeedRound(evening) {
  const { host, tv, ben, cleo } = evening;
  await assertIsUp(KETTLE, evening);
  await key(ben, "T").click();
  await sees(tv, /Ben calls T: 4 lanterns/);
  await look("speed", { tv, host, ben });
  await key(ben, "Z").click();
  await key(cleo, "X").click();
  await rulesOn(host, "Gran");
  await button(host, "Right").click();
  await sees(tv, "Gran got it!");
  await button(host, "Next").click();
}

async function playFinale(evening) {
  const { room, host, tv, cleo } = evening;
  await assertIsUp(SURPRISE, evening);
  await sees(cleo, "Gran plays alone for the envelope.");
  await look("finale-picks", { tv, host, cleo });
  for (const letter of "PGYO") await key(host, letter).click();
  await sees(tv, "Gran has all evening.");
  await reach(host, "bonus", "solving");
  await button(host, "Wrong").click();
  await sees(tv, "Gran answered aloud: wrong, says the host.");
  await look("finale", { tv, host });
  await button(host, "Right").click();
  await room.until(({ game }) => game.step === "reveal");
  await sees(tv, /Gran banks \$/);
  await look("envelope", { tv, host });
  await button(host, "Next").click();
}

async function readTheRecord({ host, tv, ben }) {
  await reach([host, tv, ben], "over");
  await ben.reload();
  const solvers = ["Gran", "Ben", "Cleo", "Gran", "Gran"];
  const record = ben.getByRole("region", { name: "The record" }).getByRole("listitem");
  for (const [index, puzzle] of PUZZLES.entries()) {
    await sees(record.nth(index), puzzle.answer);
    await sees(record.nth(index), `Solved by ${solvers[index]}`);
  }
  await sees(ben, "Waiting for Ann to pick what's next.");
  await look("results", { tv, host, ben });
  assert.equal(await button(ben, "Download results").count(), 0);

  const rows = await downloadRows(host, "Download results");
  const standings = rows.filter(({ Row }) => Row === "standing");
  assert.deepEqual(standings.map(({ Player }) => Player).sort(), ["Ben", "Cleo", "Gran"]);
  assert.equal(standings.find(({ Player }) => Player === "Cleo").Score, "6000");
  assert.deepEqual(
    rows.filter(({ Solved }) => Solved === "yes").map(({ Answer, Player }) => [Answer, Player]),
    PUZZLES.map((puzzle, index) => [puzzle.answer.toUpperCase(), solvers[index]]),
  );
}

async function keepThePack({ host }) {
  async function assertPackIsWhole() {
    const rows = await downloadRows(host, "Download Gran at 80");
    assert.deepEqual(
      rows.map(({ category, answer, clue }) => ({ category, answer, clue })),
      PUZZLES,
    );
  }
  const firstRoom = host.url();
  await button(host, "Get more puzzles").click();
  await poolIs(host, 0, 5);
  await sees(host, "This game needs 1 fresh puzzle, and we have 0.");
  await look("afterwards", { host });
  await assertPackIsWhole();

  await button(host, "Open a new room with these packs and settings").click();
  await button(host, "Open the new room").dblclick();
  await screenIs(host, "join");
  await joinAs(host, "Ann");
  assert.notEqual(host.url(), firstRoom);
  await poolIs(host, 5);
  await sees(host, "You're presenting, and will see your packs' answers.");
  assert.ok(await host.getByLabel("Play in this order").isChecked());
  await assertPackIsWhole();
}

/** Every screen has the puzzle's clue, and only Ann's can show its answer. */
async function assertIsUp(puzzle, { host, tv, ben, cleo }) {
  for (const page of [host, tv, ben, cleo]) await sees(page, puzzle.clue);
  await button(host, "Host’s desk").click();
  await button(sheetOf(host), "Show the answer").click();
  await sees(sheetOf(host), puzzle.answer);
  for (const page of [tv, ben, cleo]) {
    assert.doesNotMatch(await page.content(), new RegExp(`${puzzle.answer}|Show the answer`, "i"));
  }
  await button(sheetOf(host), "Close").click();
}

function nameOnTurn({ state }) {
  return state.room.seats.find(({ id }) => id === state.game.turn).name;
}
