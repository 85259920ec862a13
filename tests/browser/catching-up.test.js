import assert from "node:assert/strict";
import { screenIs, sees, test, until } from "./support/index.js";
import { settled } from "./support/sea.js";

/** What is written each time that a part is drawn, whether or not it has changed. */
const BAR = [".bar-crown", "aria-label"];
const ROSTER = [".roster", "data-size"];
const POST_PROMPT = [".sea-prompt", "data-phase"];

test("the lobby draws a burst of arrivals once", async (party) => {
  const code = await party.makeRoom("haul");
  const tv = await openTv(party, code);

  await burst(tv, party, code, () => party.crowd(code, 20));

  await sees(tv, "20 aboard");
  assert.equal(await writesTo(tv, BAR), 1);
});

test("One More Haul jumps to the end of a burst of moves", async (party) => {
  const { code, host, tv, playOn } = await startMatch(party, "haul");

  await burst(tv, party, code, () => playOn(8, [{ kind: "cast" }]));

  await drawn(tv, ROSTER);
  await sees(tv, `${nameOnTurn(host)}'s trip`);
  await assertOneMoveWasActedOut(tv, ROSTER);
});

test("Skerry Post jumps to the end of a burst of moves", async (party) => {
  const { code, host, tv, playOn } = await startMatch(party, "post");

  await burst(tv, party, code, () =>
    playOn(12, [{ kind: "spin" }, { kind: "sail", take: "spun" }]),
  );

  await drawn(tv, POST_PROMPT);
  await settled(tv, host);
  await assertOneMoveWasActedOut(tv, POST_PROMPT);
});

test("a page that sleeps through a move does not act out the moves behind it", async (party) => {
  const { code, tv, playOn } = await startMatch(party, "haul");

  await burst(tv, party, code, () => playOn(3, [{ kind: "cast" }]), { sleepMs: 60_000 });

  await drawn(tv, ROSTER);
  await assertOneMoveWasActedOut(tv, ROSTER);
});

/** A TV whose patches can be held back, in `window.held`. */
async function openTv(party, code) {
  const tv = await party.device({ size: "laptop" });
  await tv.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      set onmessage(receive) {
        super.onmessage = (message) => {
          const { type, rev } = JSON.parse(message.data);
          if (window.held && type === "patch") held.push({ rev, deliver: () => receive(message) });
          else receive?.(message);
        };
      }
    };
  });
  await tv.goto(`${party.url}/r/${code}/tv`);
  await screenIs(tv, "lobby", "game");
  return tv;
}

async function startMatch(party, game) {
  const code = await party.makeRoom(game);
  const players = await party.crowd(code, 4, (number) => `Guest ${number}`);
  const [host] = players;
  await host.act({ kind: "start" });
  const tv = await openTv(party, code);

  /** Whoever is on turn makes a move that they like, or else is skipped. */
  async function playOn(moves, liking) {
    for (let made = 0; made < moves; made++) {
      const player = players.find(({ seat }) => seat === host.state.game.turn);
      await player.until(() => player.rev >= host.rev);
      const move = liking.find(({ kind }) => player.actions.includes(kind));
      await host.hears(() => (move ? player.act(move) : host.act({ kind: "skip" })));
    }
  }
  return { code, host, tv, playOn };
}

/** Hands the page all that `happen` causes in one go, and records what it writes from then on. */
async function burst(page, party, code, happen, { sleepMs = 0 } = {}) {
  await page.evaluate(async () => {
    window.held = [];
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });
  await happen();
  const { rev } = await party.guest(code);
  await until(() => page.evaluate((last) => held.some(({ rev }) => rev >= last), rev));
  await page.evaluate((sleepMs) => {
    window.writes = [];
    const observer = new MutationObserver((records) => writes.push(...records));
    observer.observe(document.body, { subtree: true, attributeOldValue: true });
    for (const { deliver } of held) deliver();
    const { now } = Date;
    Date.now = () => now() + sleepMs;
  }, sleepMs);
}

/** With `from`, only the writes that replaced that value. */
function writesTo(page, [selector, attribute], from) {
  return page.evaluate(
    ([selector, attribute, from]) =>
      writes
        .filter(
          ({ target, attributeName }) => attributeName === attribute && target.matches(selector),
        )
        .filter(({ oldValue }) => !from || oldValue === from).length,
    [selector, attribute, from],
  );
}

const drawn = (page, part) => until(() => writesTo(page, part));

async function assertOneMoveWasActedOut(page, game) {
  const spins = await writesTo(page, ["[role=img]", "aria-label"], "The wheel is turning");
  assert.deepEqual({ game: await writesTo(page, game), spins }, { game: 1, spins: 1 });
  // Once for the burst, and once more as the wheel stops and the shell may name the next player.
  assert.ok([1, 2].includes(await writesTo(page, BAR)));
}

function nameOnTurn({ state: { room, game } }) {
  return room.seats.find(({ id }) => id === game.turn).name;
}
