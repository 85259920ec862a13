// Each test changes what the server says, which a page that spoke for itself would not show.

import assert from "node:assert/strict";
import { button, inspect, joinAs, sees, test } from "./support/index.js";

test("a game's players, minutes and settings are the server's", async (party) => {
  const ann = await party.device();
  await ann.route("**/api/games", (route) => {
    const settings = [{ name: "reaches", default: 6, values: [6, 5] }];
    const [places, minutes] = [
      { least: 3, most: null },
      { least: 7, most: 9 },
    ];
    return route.fulfill({ json: [{ id: "post", places, minutes, settings }] });
  });
  await ann.goto(party.url);
  await sees(ann, "3+ players");

  await button(ann, "Play Skerry Post").click();
  await joinAs(ann, "Ann");

  await sees(ann, "7–9 min");
  await ann.getByRole("radio", { name: "Five islands" }).waitFor();
});

test("the bots' names, the waits and the evening's points are the server's", async (party) => {
  const code = await party.makeRoom("haul");
  const host = await party.guest(code, "Ann");
  await host.act({ kind: "add_bot", level: "easy" });
  await host.act({ kind: "start" });
  while (host.state.game.phase !== "over") {
    const { turn, net } = host.state.game;
    await host.attempt({ kind: turn !== host.seat ? "skip" : net ? "head_home" : "cast" });
  }
  await host.act({ kind: "to_lobby" });
  const ben = await openWithFacts(party, code, {
    bot_names: { easy: "Sprat", medium: "Skua", hard: "Ling" },
    evening_points: [5, 2],
  });
  await joinAs(ben, "Ben");
  const cat = await openWithFacts(party, code, { host_claim_wait_seconds: 180 });

  await host.act({ kind: "make_host", target: 3 });
  await button(ben, "Add Sprat").waitFor();
  await sees(ben, "5 points for a win, 2 for 2nd");

  await ben.close();
  await button(cat, "That's me: Ben").click();
  await sees(cat, "Once they've been away 3 minutes");
});

test("a catalogue can word a refusal from its reason and params", async (party) => {
  const code = await party.makeRoom("post");
  const ann = await party.device();
  await ann.route("**/main.js", async (route) => {
    const english = await (await route.fetch()).text();
    const wording = 'too_few_players: (params) => "few" + JSON.stringify(params)';
    const body = english.replace("refusals:{}", `refusals:{${wording}}`);
    await route.fulfill({ contentType: "text/javascript", body });
  });
  await ann.goto(`${party.url}/r/${code}`);
  await joinAs(ann, "Ann");

  await button(ann, "Start Skerry Post").click();

  await sees(ann.getByRole("alert"), /^[a-z_]+\{.*:2\b/);
});

test("level points share a place, and a list that is cut says who else is level", async (party) => {
  const code = await party.makeRoom("haul");
  await party.crowd(code, 6, (number) => `Player ${number}`);
  const scores = [9, 5, 5, 5, 5, 2];
  const tv = await openWithWelcome(
    party,
    `${code}/tv`,
    { size: "laptop" },
    ({ state: { room } }) => {
      const standings = scores.map((score, index) => ({ seat: index + 1, name: "Ann", score }));
      room.evening = scores.map((points, index) => ({ seat: index + 1, points, wins: 6 - index }));
      room.keepsakes.haul.best = standings;
      room.results = [{ number: 1, game: "haul", finished_at: 0, standings: [] }];
    },
  );

  await sees(tv.locator(".evening"), "and 2 more on 5 points");
  await sees(tv.locator(".luck-best"), "and 2 more on 5");
  assert.deepEqual(await tv.locator(".evening li > .soft").allTextContents(), ["1", "2", "2"]);
  await inspect(tv, "ties");
});

function openWithFacts(party, code, facts) {
  return openWithWelcome(party, code, {}, (welcome) => Object.assign(welcome.facts, facts));
}

async function openWithWelcome(party, code, options, change) {
  const page = await party.device(options);
  await page.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((data) => {
      const frame = JSON.parse(data);
      if (frame.type === "welcome") change(frame);
      socket.send(JSON.stringify(frame));
    });
  });
  await page.goto(`${party.url}/r/${code}`);
  return page;
}
