// A host with a plan sets it up in the lobby, and everyone sees it.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import {
  addPlayer,
  assertBoatsClearTheGuide,
  button,
  inspect,
  screenIs,
  sees,
  start,
  test,
  until,
} from "./support/index.js";

const NARROW = { width: 320, height: 568 };
const SIDEWAYS = { width: 667, height: 331 };
const NAMES = ["Wilhelmina Marchmount", "Bo", "Priya", "Tomasz", "Mei Lin"];
const pupil = (number) => `${NAMES[number % NAMES.length]} ${number}`;

const team = (page, name) => page.getByRole("region", { name });

async function openMore(host) {
  await button(host, "More").click();
  const more = host.getByRole("dialog", { name: "More" });
  await more.getByRole("radio", { name: "Gentle" }).waitFor();
  return more;
}

test("each preset sets the room up, and a guest is shown none of it", async (party) => {
  const code = await party.makeRoom("classic");
  const ann = await party.join(code, "Ann", { size: NARROW });
  const ben = await party.join(code, "Ben");
  const watcher = await party.guest(code);
  const preset = (name) => ann.getByRole("radio", { name });
  assert.ok(await preset("Friends").isChecked());
  assert.equal(await button(ben, "More").count(), 0);

  await preset("Family").check();
  await watcher.until(({ room }) => room.settings.pace === "gentle");
  await sees(ann, "a slip of spelling is forgiven");
  await preset("Class").check();
  await sees(ben, "Ann is presenting.");
  await inspect(ann, "presets");

  // It changes the game, and the new lobby may replace the radio before `check` has looked at it.
  await preset("Crowd").click();
  await button(ann, "Start Quaylight").waitFor();
  await sees(ann, "everyone answers at once");
  assert.equal(await ann.getByRole("group", { name: "Rounds" }).count(), 0);

  const more = await openMore(ann);
  await more.getByLabel("Regattas").selectOption("3");
  await more.getByRole("radio", { name: "No timers" }).check();
  await watcher.until(({ room }) => room.settings.parts.regattas === 3);
  await more.getByLabel("Lookouts").scrollIntoViewIfNeeded();
  await inspect(ann, "more-parts");
  await button(more, "Done").click();
  await sees(ann, "Your own mix");
  await ann.getByRole("group", { name: "Time for a move" }).waitFor({ state: "hidden" });

  await preset("Friends").check();
  await ann.getByRole("group", { name: "Rounds" }).waitFor();
  await watcher.catchUp();
  assert.equal(watcher.state.room.settings.parts, null);
});

const seeded = { flags: ["--seed", "1"] };
test("28 players in four teams fit the TV and a narrow phone", seeded, async (party) => {
  const code = await party.makeRoom("classic");
  const ann = await party.join(code, "Ann", { size: NARROW });
  const ben = await party.join(code, "Ben", { size: NARROW });
  const [first] = await party.crowd(code, 27, pupil);
  const tv = await party.tv(code);

  const more = await openMore(ann);
  await more.getByLabel("I present").check();
  await more.getByLabel("Show me the answers").check();
  await more.getByLabel("Who plays the finale").selectOption("Ben");
  await sees(tv, "Ben plays the finale.");
  await inspect(tv, "presenter-tv");
  await assertBoatsClearTheGuide(tv);
  for (const count of [2, 3, 8, 4]) {
    await more.getByLabel("Deal players into").selectOption(`${count} teams`);
    await until(async () => (await tv.locator(".team").count()) === count);
    await sees(tv, "Ann is presenting, and can see the answers. Ben plays the finale, with");
    await inspect(tv, `teams-of-${count}-tv`);
    assert.equal(await tv.locator(".team li").count(), 28);
    const { y } = await tv.locator(".team").first().boundingBox();
    assert.ok(
      y >= (await tv.locator(".lobby-teams").boundingBox()).y,
      `${count} teams are cut off`,
    );
  }
  await sees(more, /Puffins\s7 · Otters\s7 · Limpets\s7 · Starfish\s7/);
  await more.getByLabel("Let players choose").check();
  await inspect(ann, "more");
  await ann.setViewportSize(SIDEWAYS);
  await inspect(ann, "more");
  await ann.setViewportSize(NARROW);

  await button(more, "Move players").click();
  await first.catchUp();
  const other = first.state.room.teams[0].includes(first.seat) ? "Otters" : "Puffins";
  await ann.getByLabel(`Team of ${pupil(1)}`, { exact: true }).selectOption(other);
  await team(tv, other).getByText(pupil(1), { exact: true }).waitFor();
  await inspect(ann, "move-players");

  await inspect(ben, "plan-notice");
  const join = ben.getByRole("button", { name: /^Join / }).first();
  const wanted = (await join.getAttribute("aria-label")).slice("Join ".length);
  await join.click();
  await sees(team(ben, wanted), "your team");
  await sees(team(tv, wanted), "Ben");
  await inspect(ben, "teams");
});

test("a presenter is no player, and may hold a seat for one with no phone", async (party) => {
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann");
  const ben = await party.guest(code, "Ben");
  await ann.getByRole("radio", { name: "Class" }).check();
  await sees(ann, "We need 1 more player.");

  await addPlayer(ann, "Cat");
  await start(ann);

  await ben.until(({ game }) => game);
  assert.deepEqual(ben.state.game.playing, [2, 3]);
  assert.ok(await ann.locator(".watching").isHidden());
  await ben.act({ kind: "join", name: "Dan" });
  await button(ann, "Menu").click();
  await button(ann, "Players").click();
  await button(ann, "Leave: Cat").click();
  await button(ann, "Leave").click();
  await button(ann, "Leave: Cat").waitFor({ state: "detached" });
  assert.ok(await ann.locator(".watching").isHidden());
});

test("a running order hides the rounds, and invites players to read the rules", async (party) => {
  const code = await party.makeRoom("classic");
  const token = randomUUID();
  const ann = await party.guest(code, "Ann", { token });
  const ben = await party.join(code, "Ben", { size: NARROW });
  await sees(ben, "Rounds");
  const added = await fetch(`${party.url}/api/rooms/${code}/packs?name=Party`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: "answer,category\nMANY HAPPY RETURNS,Party\n",
  });
  assert.ok(added.ok);

  await ann.act({ kind: "configure", settings: { only_packs: true, in_order: true } });

  await button(ben, "Learn to play first").waitFor();
  assert.equal(await ben.getByRole("group", { name: "Rounds" }).count(), 0);
  await inspect(ben, "running-order");
  await button(ben, "Learn to play first").click();
  await ben.getByRole("dialog", { name: /^How to play/ }).waitFor();
});

test("a chosen boat is drawn on every screen, and a taken one is not offered", async (party) => {
  const code = await party.makeRoom("haul");
  const ann = await party.join(code, "Ann", { size: NARROW });
  await party.guest(code, "Ben");
  const tv = await party.tv(code);
  const drawing = (boat) => boat.first().evaluate((svg) => svg.innerHTML);
  await sees(ann, "2 aboard");
  await button(ann, "Manage players").click();
  await button(ann, "Boat: Ann").click();

  await button(ann, "Sky blue").click();
  assert.ok(await button(ann, "Boat 2").isDisabled());
  await inspect(ann, "boats");
  const wanted = await drawing(button(ann, "Boat 42").locator("svg"));
  await button(ann, "Boat 42").click();

  await until(async () => (await drawing(tv.locator(".player-grid .boat"))) === wanted);
  await button(ann.getByRole("dialog", { name: "Players" }), "Close").click();
  await start(ann, tv);
  assert.equal(await drawing(tv.locator('[data-seat="1"] .boat')), wanted);
});

test("teams stand in the evening and past games, and the host gets the results", async (party) => {
  const code = await party.makeRoom("classic");
  const token = randomUUID();
  const host = await party.guest(code, "Ann", { token });
  await party.crowd(code, 3, (number) => ["Ben", "Cat", "Dan"][number - 1]);
  const ann = await party.device({ size: NARROW });
  const key = `wheelhouse:/token:${code}`;
  await ann.addInitScript((kept) => localStorage.setItem(...kept), [key, JSON.stringify(token)]);
  await ann.goto(`${party.url}/r/${code}`);
  await host.act({
    kind: "set_teams",
    teams: [
      [1, 2],
      [3, 4],
    ],
  });
  await host.act({ kind: "configure", settings: { rounds: 1 } });
  await host.act({ kind: "start" });
  while (!host.you.directions.includes("adjust_score")) await host.act({ kind: "skip" });
  await host.act({ kind: "adjust_score", target: 3, by: 5000 });
  while (host.state.game.phase !== "over") {
    await host.act({ kind: host.you.directions.includes("skip_puzzle") ? "skip_puzzle" : "skip" });
  }

  async function download() {
    const saved = ann.waitForEvent("download");
    await button(ann, "Download results").click();
    assert.equal((await saved).suggestedFilename(), `wheelhouse-${code}-results.csv`);
    return readFile(await (await saved).path(), "utf8");
  }
  assert.match(await download(), /Cat/);
  await inspect(ann, "after-teams");

  await host.act({ kind: "to_lobby" });
  await screenIs(ann, "lobby");
  await sees(ann.locator(".evening li", { hasText: "Otters" }), "3 points each");
  await ann.getByText("Past games").click();
  await sees(ann, /1\. Otters \([\d,]+\): Cat, Dan/);
  assert.match(await download(), /Cat/);
  await inspect(ann, "history-teams");
});
