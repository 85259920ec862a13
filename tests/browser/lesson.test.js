// A spelling lesson for 28 in four teams, from the home page to the download. Mia and Zak have
// pages, and the other pupils are sockets.

import assert from "node:assert/strict";
import { button, joinAs, sees, start, test, until } from "./support/index.js";
import { createLook, downloadRows, enterCode, hostFromHome } from "./support/outings.js";
import { poolIs } from "./support/packs.js";
import { seal } from "./support/quaylight.js";
import { answer, flags, key, NARROW, pupils, reach, setClock, socketOf } from "./support/shows.js";

const WORDS = [
  ["necessary", "You cannot do without it"],
  ["separate", "Apart from the others"],
  ["rhythm", "A drummer keeps it"],
  ["parliament", "Where laws are made"],
];
const [NECESSARY, SEPARATE, RHYTHM, PARLIAMENT] = WORDS.map(([word]) => word);
const FORMULA = "=1+1";

const look = createLook("lesson");
const sheetOf = (page) => page.getByRole("dialog").last();

test("a spelling lesson for 28 is set up, kept in order and downloaded", {
  flags,
}, async (party) => {
  const teacher = await hostFromHome(party, "Quaylight", "Ms Okafor", { size: "laptop" });
  const room = await socketOf(party, teacher);
  const tv = await party.tv(room.state.room.code);
  await teacher.getByRole("radio", { name: "Class" }).check();
  await pasteTheList(teacher);

  const lesson = { party, room, teacher, tv };
  Object.assign(lesson, await letTheClassIn(lesson));
  await keepOrder(lesson);
  await dealTeams(lesson);
  await playLookout(lesson);
  await playRound(lesson);
  await playRegatta(lesson);
  await playLighthouse(lesson);
  await readTheRecord(lesson);
});

async function pasteTheList(teacher) {
  const cells = [["answer", "clue"], ...WORDS].map((row) => row.join("\t"));
  await button(teacher, "Add your own puzzles").click();
  await teacher.getByLabel("Or paste").fill(cells.join("\n"));
  await button(teacher, "Preview").click();
  await sees(teacher, "Clue: You cannot do without it");
  await look("list", { teacher });
  await button(teacher, "Add 4 puzzles").dblclick();
  await teacher.getByRole("dialog").waitFor({ state: "hidden" });
  await teacher.getByLabel("Play in this order").check();
  await poolIs(teacher, 4);
}

async function letTheClassIn({ party, room }) {
  const { code } = room.state.room;
  const mia = await enterCode(party, code);
  await joinAs(mia, "Mia");
  const zak = await enterCode(party, code, { size: NARROW });
  await zak.getByLabel("Your name").fill("Shithead");
  await button(zak, "Join").click();
  await sees(zak, "That name won't do in this room.");
  await look("rude-name", { zak });
  await joinAs(zak, "Miss Smells");
  const names = [...pupils(25), FORMULA];
  const others = await party.crowd(code, names.length, (number) => names[number - 1]);
  await party.guest(code, "Gatecrasher");
  return { mia, zak, others };
}

async function keepOrder({ party, room, teacher, tv, zak }) {
  const { code } = room.state.room;
  await sees(tv, "Gatecrasher");
  await look("arrivals", { tv, teacher });
  await button(teacher, "More").click();
  await button(teacher, "Rename or remove a player").click();
  await button(teacher, "Rename: Miss Smells").click();
  await teacher.getByLabel("New name").fill("Zak");
  await button(teacher, "Save").click();
  await sees(zak, "The host changed your name to Zak.");
  await button(teacher, "Remove: Gatecrasher").click();
  await button(teacher, "Remove without telling the room").click();
  await button(teacher, "Let back in: Gatecrasher").waitFor();
  await look("players", { teacher });
  await button(sheetOf(teacher), "Close").click();

  await teacher.getByLabel("Close the door").check();
  await teacher.getByLabel("Hide the code on the TV").check();
  await sees(tv, "The door is closed.");
  await assertNoTrace(tv);
  await until(async () => !(await tv.innerText("body")).includes(code), "the code to go");
  await assert.rejects(party.guest(code, "Latecomer"), /door/);
}

async function dealTeams({ room, teacher, tv, mia, zak }) {
  await teacher.getByLabel("Everyone answers a lookout").check();
  await teacher.getByLabel("Forgive a slip of spelling").check();
  await teacher.getByLabel("Deal players into").selectOption("4 teams");
  await sees(teacher, /Puffins\s7 · Otters\s7 · Limpets\s7 · Starfish\s7/);
  await room.until((state) => state.room.teams.length === 4);
  while (teamOf(room, "Mia") === teamOf(room, "Zak")) {
    const dealt = String(room.state.room.teams);
    await button(teacher, "Deal again").click();
    await room.until((state) => String(state.room.teams) !== dealt);
  }
  await look("more", { teacher });
  await button(teacher, "Done").click();
  await zak.reload();
  await sees(zak, /^You're with the \w+\. Ms Okafor is presenting/);
  await look("teams", { tv, teacher, zak });
  await start(teacher, tv, mia, zak);
}

async function playLookout(lesson) {
  const { room, teacher, tv, mia, zak, others } = lesson;
  await lookAtClass("lookout", lesson, "lookout", "open");
  await sees(zak, WORDS[0][1]);
  await answer(mia, NECESSARY);
  await sees(mia, "That is you done.");
  await answer(zak, "nincompop");
  await sees(zak, "That is you done.");
  const rivals = others.filter(({ seat }) => !teamOf(room, "Zak").includes(seat));
  for (const pupil of rivals) await pupil.act({ kind: "solve", text: NECESSARY });
  await sees(tv, "22 of 28 answered");
  await look("lookout-answers", { tv, zak });

  await button(teacher, "Stop waiting").dblclick();
  await sees(mia, /You were right: \d+ pearls to your team/);
  await sees(tv, /Paid \d+ pearls a team/);
  await sees(zak, "No pearls for you this time.");
  assert.doesNotMatch(await tv.content(), /nincom/i);
  await lookAtClass("lookout-reveal", lesson, "lookout", "reveal");
  await button(teacher, "Next").dblclick();
}

async function playRound(lesson) {
  const { party, room, teacher, tv, mia, zak, others } = lesson;
  const team = teamOf(room, "Mia");
  await reach([mia, zak], "round");
  await room.catchUp();
  assert.equal(nameOf(room, room.state.game.turn), "Mia");
  await lookAtClass("round", lesson, "round", "choose");
  await setClock(party, "running", teacher, tv, mia, zak);
  await button(mia, "Spin").dblclick();
  await until(() => room.events.some(({ kind }) => kind === "spun"));
  await reach([teacher, tv, mia], "round", room.state.game.step);
  await button(teacher, "Right").and(teacher.locator(":enabled")).waitFor();
  await look("spun", { tv, mia });

  do {
    await sees(teacher, `${nameOf(room, room.state.game.turn)} is up`);
    await room.hears(() => button(teacher, "Skip turn").click());
  } while (!team.includes(room.state.game.turn));
  await setClock(party, "still", teacher, tv, mia, zak);
  const spinner = others.find(({ seat }) => seat === room.state.game.turn);
  assert.ok(spinner, "the wheel has gone from Mia to a team-mate");
  await sees(mia, `${nameOf(room, spinner.seat)} chooses for your team.`);

  await key(mia, "P").click();
  await spinner.until((_, you) => JSON.stringify(you.suggested_letters).includes("P"));
  await button(mia, "P, suggested by 1").waitFor();
  await zak.reload();
  await lookAtClass("suggestion", lesson, "round");
  await look("suggestion", { mia });
  for (const page of [zak, tv]) assert.equal(await page.locator("[data-backers]").count(), 0);
  for (const rival of others.filter(({ seat }) => !team.includes(seat))) {
    assert.deepEqual(rival.you.suggested_letters, []);
  }

  await answer(mia, "seperate");
  await sees(mia, "You got it!");
  await sees(zak, "Word 1: SEPARATE.");
  await lookAtClass("round-reveal", lesson, "round", "reveal");
  await button(teacher, "Next").click();
}

async function playRegatta(lesson) {
  const { room, teacher, tv, mia, zak, others } = lesson;
  await lookAtClass("regatta", lesson, "regatta");
  await room.catchUp();
  // A tap is the team's pick from its spinner, and a suggestion from anyone else.
  for (const page of [mia, zak]) await key(page, "H").click();
  for (const spinner of others.filter(({ actions }) => actions.includes("call"))) {
    await spinner.act({ kind: "call", letter: "M" });
  }
  for (const page of [tv, teacher, mia, zak]) await sees(page, "beat 2 of");
  await lookAtClass("regatta-beat", lesson, "regatta");
  await answer(mia, RHYTHM);
  await sees(mia, "Your answer is in.");
  await button(teacher, "Stop waiting").click();
  await lookAtClass("regatta-reveal", lesson, "regatta", "reveal");
  await button(teacher, "Next").click();
}

async function playLighthouse(lesson) {
  const { teacher, mia, zak } = lesson;
  await lookAtClass("lighthouse", lesson, "lighthouse");
  await look("lighthouse", { mia });
  await seal(zak, PARLIAMENT);
  await answer(mia, PARLIAMENT);
  await sees(teacher, "The keeper has it.");
  await button(teacher, "Stop waiting").click();
  await lookAtClass("lighthouse-reveal", lesson, "lighthouse", "reveal");
  await button(teacher, "Next").click();
}

async function readTheRecord(lesson) {
  const { room, teacher, tv, zak } = lesson;
  await room.until(({ game }) => game.phase === "over");
  await teacher.reload();
  await lookAtClass("results", lesson, "over");
  await sees(tv, "This evening");
  await sees(tv, "The record");
  const [podium, winner] = await Promise.all(
    [".words-results", ".place-1 .avatar"].map((part) => tv.locator(part).boundingBox()),
  );
  assert.ok(winner.y >= podium.y, "the winners' boat is cut off");
  const record = zak.getByRole("region", { name: "The record" });
  await record.waitFor();
  assert.deepEqual(
    await record.locator("li b").allInnerTexts(),
    [NECESSARY, SEPARATE, RHYTHM, PARLIAMENT].map((word) => word.toUpperCase()),
  );
  await record.scrollIntoViewIfNeeded();
  await sees(tv, /The record\s\d of 4/);
  await look("record", { tv, zak });
  await assertNoTrace(tv);

  const rows = await downloadRows(teacher, "Download results");
  const standings = rows.filter(({ Row }) => Row === "standing");
  assert.deepEqual(
    standings.map(({ Player }) => Player).sort(),
    ["Mia", "Zak", ...pupils(25), `'${FORMULA}`].sort(),
  );
  assert.deepEqual(
    standings
      .flatMap(({ Place, Player }) => (Place === "1" ? [Player.replace("'", "")] : []))
      .sort(),
    teamOf(room, "Mia")
      .map((seat) => nameOf(room, seat))
      .sort(),
  );
  assert.doesNotMatch(JSON.stringify(rows), /Smells|Gatecrasher|"=/);
}

async function lookAtClass(scene, { tv, teacher, zak }, phase, step) {
  await reach([tv, teacher, zak], phase, step);
  await look(scene, { tv, teacher, zak });
}

function assertNoTrace(tv) {
  const isClean = async () => !/Shithead|Smells|Gatecrasher/.test(await tv.content());
  return until(isClean, "the names to leave the TV");
}

function nameOf({ state }, seat) {
  return state.room.seats.find(({ id }) => id === seat).name;
}

/** The seats of a pupil's team. */
function teamOf(room, name) {
  return room.state.room.teams.find((seats) => seats.some((seat) => nameOf(room, seat) === name));
}
