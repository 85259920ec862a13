// The smallest phones, upright and on their sides, less their browser's bars.

import assert from "node:assert/strict";
import { button, caughtUp, screenIs, sees, test } from "./support/index.js";
import { assertControlsFit } from "./support/looks.js";
import { seatOnOnePhone, settled } from "./support/sea.js";

const flags = ["--seed", "1", "--time-scale", "20", "--public-url", "http://harbour.test/"];
/** By how many share the phone. Six sit at every edge. */
const QUESTIONS = [
  [1, ["spin", "sail-gear", "lane", "chandlery", "task"]],
  [2, ["sail-gear", "chandlery"]],
  [6, ["sail-gear", "lane", "chandlery", "task"].flatMap((name) => [name, `${name}-side`])],
];
const NAMES = ["Wilhelmina", "Ben", "Cat", "Dan", "Eve", "Fay"];

/** Heads for a chandlery and a task, and buys gear so that the locker's buttons show. */
function postMove({ phase, previews, wares }) {
  const toTask = ({ meets }) => meets.some(({ kind }) => kind === "task");
  const take = previews.find(({ gear, routes }) => !gear && routes.some(toTask))?.take ?? "spun";
  const gear = wares.find(({ affordable }) => affordable)?.gear;
  const moves = { sail: { take }, lane: { lane: "coast" }, task: { done: true } };
  return phase === "chandlery" ? { kind: "buy", gear } : { kind: phase, ...moves[phase] };
}

test("every question of Skerry Post fits, alone or around one phone", { flags }, async (party) => {
  const { code, page, table } = await seatOnOnePhone(party, "post", NAMES);
  const rivals = await party.crowd(code, 2);

  for (const [count, questions] of QUESTIONS) {
    const others = count === 1 ? rivals : [];
    const players = [...table.you.seats.slice(0, count), ...others.map(({ seat }) => seat)];
    const unseen = new Set(questions);
    await table.act({ kind: "to_lobby" });

    while (unseen.size > 0) {
      const { game } = table.state;
      if (!game || game.phase === "over") {
        await table.act({ kind: "start", players });
        continue;
      }
      const hasGear = game.phase === "sail" && game.players[game.turn].gear.length === 2;
      const atSide = count === 6 && [3, 6].includes(game.turn);
      const name = `${game.phase}${hasGear ? "-gear" : ""}${atSide ? "-side" : ""}`;
      const mover = others.find(({ seat }) => seat === game.turn) ?? table;
      if (mover === table && unseen.delete(name)) {
        await settled(page, table);
        await assertControlsFit(page, `post-${count}-${name}`, { only: ".sea-race button" });
      }
      await mover.act(postMove(game), game.turn);
      await table.until(() => table.rev >= mover.rev);
    }
  }

  await settled(page, table);
  await button(page, "End early").click();
  await sees(page, "Fay asks to end");
  await assertControlsFit(page, "post-vote", { only: ".sea-vote button" });
});

/** Each question at its tallest, which a real match may take hours to ask. */
function voyageQuestions({ amounts, players }) {
  const holding = (...items) => ({ players: { ...players, 1: { ...players[1], items } } });
  const items = ["boathook", "second_wind", "shore_pass"];
  const way = (lane, toll) => {
    const to = { kind: "lane", reach: 0, lane, index: 1 };
    return { lane, toll, affordable: true, to, space: "stray_float", acts: true };
  };
  const wares = Object.entries(amounts.prices).map(([item, price]) => ({
    item,
    price,
    affordable: true,
  }));
  return [
    { phase: "roll" },
    { phase: "spin", usable: ["boathook", "fender", "second_wind"] },
    { phase: "lane", steps: 2, ways: [way("short", amounts.toll), way("long", 0)] },
    { phase: "chandlery", steps: 0, wares },
    { phase: "task", text: "Do the longest task of all. ".repeat(3), ...holding(...items) },
    { phase: "customs", ...holding(...items) },
    { phase: "knife" },
  ];
}

test("every question of The Long Voyage fits, alone or around one phone", {
  flags,
}, async (party) => {
  const { code, page, table } = await seatOnOnePhone(party, "voyage", NAMES.slice(0, 4));
  const rivals = (await party.crowd(code, 3)).map(({ seat }) => seat);
  let pretend;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((data) => {
      const frame = JSON.parse(data);
      socket.send(data);
      if (frame.type !== "welcome") return;
      const { state } = frame;
      pretend = (question) =>
        socket.send(
          JSON.stringify({ ...frame, state: { ...state, game: { ...state.game, ...question } } }),
        );
    });
  });

  for (const count of [1, 3, 4]) {
    const players = [...table.you.seats.slice(0, count), ...(count === 1 ? rivals : [])];
    await table.act({ kind: "start", players });
    await page.reload();
    await settled(page, table);
    for (const question of voyageQuestions(table.state.game)) {
      pretend(question);
      await page.locator(`.sea-race[data-phase="${question.phase}"]`).waitFor();
      const only = ".sea-race button:not(.voyage-about)";
      await assertControlsFit(page, `voyage-${count}-${question.phase}`, { only });
    }
    await table.act({ kind: "to_lobby" });
  }
});

test("the home page, the lobby and One More Haul fit", { flags }, async (party) => {
  const { page, table } = await seatOnOnePhone(party, "haul", NAMES);
  await assertControlsFit(page, "lobby", { only: ".room-bar button, .lobby-start button" });
  await assertControlsFit(page, "lobby-all", { only: ".lobby-columns button", scrolled: true });

  do {
    await table.act({ kind: "to_lobby" });
    await table.act({ kind: "start" });
    await table.act({ kind: "cast" }, 1);
  } while (table.state.game.net === 0);
  await caughtUp(page, table);
  await sees(page, `keep ${table.state.game.net}`);
  await assertControlsFit(page, "haul", { only: ".room-bar button, .haul-controls button" });
  await page.getByRole("button", { name: /^Mend/ }).click();
  await assertControlsFit(page, "haul-mending", { only: ".haul-mending button" });

  for (const game of ["post", "classic"]) {
    await page.goto(`${party.url}/r/${await party.makeRoom(game)}`);
    await screenIs(page, "join");
  }
  await page.goto(party.url);
  await sees(page, "Your rooms");
  assert.equal(await page.locator(".visit").count(), 3);
  const first = ".home-latest, .home-join button, .genre:first-child li:first-child button";
  await assertControlsFit(page, "home-again", { only: first });
});
