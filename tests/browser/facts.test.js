// Each test changes what the server says, which a page that spoke for itself would not show.

import { button, joinAs, sees, test } from "./support/index.js";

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
  await host.act({ kind: "start" });
  while (host.state.game.phase !== "over") await host.act({ kind: "skip" });
  await host.act({ kind: "to_lobby" });
  const ben = await openWithFacts(party, code, {
    bot_names: { easy: "Sprat", medium: "Skua", hard: "Ling" },
    evening_points: [5, 2],
  });
  await joinAs(ben, "Ben");
  const cat = await openWithFacts(party, code, { host_claim_wait_seconds: 180 });

  await host.act({ kind: "make_host", target: 2 });
  await button(ben, "Add Sprat").waitFor();
  await sees(ben, "5 points for a win, 2 for 2nd");

  await ben.close();
  await button(cat, "That's me: Ben").click();
  await sees(cat, "Once they've been away 3 minutes");
});

test("a catalogue can word a refusal from its reason and params", async (party) => {
  const code = await party.makeRoom("post");
  const ann = await party.device();
  await ann.route("**/text/shell.js", async (route) => {
    const english = await (await route.fetch()).text();
    const body = `${english}text.refusal = ({ reason, params }) => reason + JSON.stringify(params);`;
    await route.fulfill({ contentType: "text/javascript", body });
  });
  await ann.goto(`${party.url}/r/${code}`);
  await joinAs(ann, "Ann");

  await button(ann, "Start Skerry Post").click();

  await sees(ann.getByRole("alert"), /^[a-z_]+\{.*:2\b/);
});

async function openWithFacts(party, code, facts) {
  const page = await party.device();
  await page.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((data) => {
      const frame = JSON.parse(data);
      if (frame.type === "welcome") Object.assign(frame.facts, facts);
      socket.send(JSON.stringify(frame));
    });
  });
  await page.goto(`${party.url}/r/${code}`);
  return page;
}
