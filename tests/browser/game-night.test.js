import assert from "node:assert/strict";
import { playHaul } from "./support/haul.js";
import { button, inspect, screenIs, sees, start, test } from "./support/index.js";
import { shorten } from "./support/post.js";
import * as quaylight from "./support/quaylight.js";
import * as race from "./support/sea.js";

const { flags } = quaylight;
const POINTS_BY_PLACE = [3, 2, 1];

test("two people and a bot play all three games in one room", { flags }, async (party) => {
  const code = await party.makeRoom("quaylight");
  const ann = await party.join(code, "Ann");
  const ben = await party.join(code, "Ben", { size: "small" });
  const host = await quaylight.socketOf(party, ann);
  await ann.getByRole("button", { name: /^Add Tern/ }).click();
  await host.until(({ room }) => room.seats.length === 3);
  const seating = () => host.state.room.seats.map(({ id, name }) => `${id} ${name}`);
  const pages = new Map([ann, ben].map((page, index) => [index + 1, page]));

  async function switchTo(game) {
    await button(ann, "Change game").click();
    await button(ann, `Play ${game}`).click();
    await Promise.all([ann, ben].map((page) => screenIs(page, "lobby")));
    await sees(ben, game);
    assert.deepEqual(seating(), ["1 Ann", "2 Ben", "3 Tern"]);
  }

  await playQuaylight(party, host, ann, ben);

  await switchTo("Skerry Post");
  await shorten(ann, host);
  await start(ann, ben);
  await playPost(pages, host);

  await switchTo("One More Haul");
  await start(ann, ben);
  await playHaul(pages, host);

  const { results, seats } = host.state.room;
  assert.deepEqual(
    results.map(({ game, standings }) => `${game} ${standings.length}`),
    ["quaylight 3", "post 3", "haul 3"],
  );
  const places = results.flatMap(({ standings }) => standings);
  for (const { id, name } of seats) {
    const own = places.filter(({ seat, score, gift }) => seat === id && score > 0 && !gift);
    const points = own.reduce((sum, { place }) => sum + POINTS_BY_PLACE[place - 1], 0);
    for (const page of [ann, ben]) {
      await sees(page.locator(".stage .evening li", { hasText: name }), `${points} points`);
    }
  }
  await inspect(ann, "game-night", ["phone", "laptop"]);
});

/** The people play while the clock stands still. Then it races, and the bot plays to the end. */
async function playQuaylight(party, host, ann, ben) {
  await ann.getByRole("group", { name: "Rounds" }).getByLabel("1").check();
  await host.until(({ room }) => room.settings.rounds === 1);
  await start(ann, ben);
  for (const page of [ann, ben]) await page.getByRole("button", { name: /^Known/ }).click();
  await sees(ben, "4 votes left");
  await button(ann, "Close the vote").click();

  await quaylight.reach([ann, ben], "lookout");
  await quaylight.winBell(host, () => button(ben, "Ring").click());
  await quaylight.answer(ben, quaylight.answerOf(host));
  await host.until(({ game }) => game.step === "reveal");
  await quaylight.skipTo(host, "round");
  await quaylight.seal(ann, quaylight.answerOf(host));
  await host.until(({ game }) => game.scores[1].sealed);
  await quaylight.answer(ben, quaylight.answerOf(host));
  await host.until(({ game }) => game.step === "reveal");

  await quaylight.setClock(party, "racing");
  await quaylight.reach([ann, ben], "over");
}

async function playPost(pages, watcher) {
  for (;;) {
    const { phase, turn } = await watcher.until(
      ({ game }) => (game?.phase === "over" || pages.has(game?.turn)) && game,
    );
    if (phase === "over") return;
    await race.settled(pages.get(turn), watcher);
    await race.answer(pages.get(turn), watcher);
  }
}
