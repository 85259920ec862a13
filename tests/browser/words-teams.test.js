// A class of 28 in four teams, in both word games.

import assert from "node:assert/strict";
import { button, caughtUp, sees, test } from "./support/index.js";
import {
  answer,
  atScoreboard,
  directTo,
  flags,
  key,
  LIST,
  lookAtShow,
  onTurn,
  openShow,
  pageOf,
  pupils,
  reach,
  tvOf,
} from "./support/shows.js";

const TEAMS = ["Puffins", "Otters", "Limpets", "Starfish"];
const openClass = (party, game, options) =>
  openShow(party, game, pupils(28), {
    settings: { presenting: true },
    teams: 4,
    list: LIST,
    ...options,
  });
const nameOf = ({ state, seat }) => state.room.seats.find(({ id }) => id === seat).name;
const matesOf = (players, player) => {
  const team = players[0].state.game.teams.find((seats) => seats.includes(player.seat));
  return players.filter((other) => other !== player && team.includes(other.seat));
};

for (const game of ["quaylight", "classic"]) {
  test(`in ${game}, four teams have four boats from the bell to the record`, {
    flags,
  }, async (party) => {
    const players = await openClass(party, game);
    const [ann, ben, cleo] = players;
    const [mate] = matesOf(players, ben);
    const [phone, tv] = [await pageOf(party, mate), await tvOf(party, ann)];
    const race = ann.state.game.phase;
    await lookAtShow(`${game}-teams-race`, { phone, tv }, race);
    assert.deepEqual(await tv.locator(".roster-name").allInnerTexts(), TEAMS);
    assert.equal(await tv.locator(".words-crew-boats > *").count(), 28);

    await ben.act({ kind: "ring" });
    await ann.act({ kind: "skip" });
    await sees(tv, "Ben rang for the Puffins");
    await sees(phone, "Ben rang for your team.");
    await answer(phone, LIST[0][1]);
    await sees(tv, "Puffins got it!");
    await lookAtShow(`${game}-teams-reveal`, { phone, tv }, race, "reveal");

    await directTo(ann, "round");
    await sees(tv, /has the wheel for the Puffins/);
    await ann.act({ kind: "said_aloud", target: ben.seat, right: true });
    const board = await tvOf(party, ann, { prepare: atScoreboard(ann) });
    await sees(board, "Puffins lead.");
    assert.deepEqual(await board.locator(".words-scoreboard bdi").allInnerTexts(), TEAMS);
    await lookAtShow(`${game}-teams-scoreboard`, { tv: board }, "round");
    await board.close();

    const sprint = game === "classic" ? "speed" : "regatta";
    await directTo(ann, sprint);
    await lookAtShow(`${game}-teams-sprint`, { phone, tv }, sprint);
    await ann.act({ kind: "adjust_score", target: cleo.seat, by: 1 });
    const finale = game === "classic" ? "bonus" : "lighthouse";
    await directTo(ann, finale);
    await sees(tv, /Puffins (play alone|have won)/);
    await lookAtShow(`${game}-teams-finale`, { phone, tv }, finale);

    await directTo(ann, "over");
    await sees(tv, "The night goes to the Puffins.");
    await sees(phone, "Puffins (you)");
    assert.equal(await tv.locator(".podium .avatar").count(), 4);
    const record = phone.getByRole("region", { name: "The record" }).getByRole("listitem");
    await sees(record.first(), "Solved by the Puffins");
    assert.deepEqual(
      await record.locator("b").allInnerTexts(),
      LIST.map(([, phrase]) => phrase.toUpperCase()),
    );
    assert.equal(await record.first().locator(".chip").count(), 1, "a team is paid once");
    await sees(record.last(), "Unsolved");
    await sees(tv.getByRole("region", { name: "The record" }), "Solved by the Puffins");
    await lookAtShow(`${game}-teams-results`, { phone, tv }, "over");
  });
}

test("team-mates suggest letters, which the spinner sees tallied and a rival does not", {
  flags,
}, async (party) => {
  const players = await openClass(party, "quaylight", { list: LIST.slice(-2) });
  const spinner = onTurn(players);
  const [first, second, third] = matesOf(players, spinner);
  const other = players
    .slice(1)
    .find((it) => !matesOf(players, it).includes(spinner) && it !== spinner);
  const [wheel, mate, rival, tv] = [
    await pageOf(party, spinner),
    await pageOf(party, first),
    await pageOf(party, other),
    await tvOf(party, spinner),
  ];
  await sees(mate, `${nameOf(spinner)} chooses for your team.`);
  await sees(tv, `${nameOf(spinner)} is up`);
  assert.equal(await button(mate, "Spin").count(), 0);

  await key(mate, "O").click();
  await button(wheel, "O, suggested by 1").waitFor();
  await key(mate, "E").click();
  await second.act({ kind: "suggest_letter", letter: "E" });
  await third.act({ kind: "suggest_letter", letter: "S" });
  await button(wheel, "E, suggested by 2").waitFor();
  await button(wheel, "O").waitFor();
  await button(mate, "S, suggested by 1").waitFor();
  await caughtUp([rival, tv], third);
  await lookAtShow("teams-round", { wheel, mate, rival, tv }, "round");
  assert.equal(await rival.locator("[data-backers]").count(), 0);

  await spinner.act({ kind: "leave" });
  await players[0].until(({ game }) => game.turn !== spinner.seat);
  await sees(tv, `${nameOf(onTurn(players))} now chooses for the`);
});

test("teams count their votes on the TV", { flags }, async (party) => {
  const [ann, ben] = await openClass(party, "quaylight", { list: undefined });
  const [phone, desk, tv] = [
    await pageOf(party, ben),
    await pageOf(party, ann),
    await tvOf(party, ann),
  ];
  await reach(tv, "voting");
  await sees(tv.locator(".roster-player").first(), "1 of 7 in");
  await desk.locator(".words-desk").waitFor({ state: "attached" });
  await lookAtShow("teams-vote", { phone, desk, tv }, "voting");
  await button(desk, "Close the vote").click();
  await sees(tv, "Lookout 1 of 3");
});
