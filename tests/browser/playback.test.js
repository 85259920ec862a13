// How a move is held back. This needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { createPlayback } from "../../static/playback.js";
import { controls } from "../../static/quaylight/controls.js";
import { midSpin, untilTheWheelStops } from "../../static/words/wheel/mid-spin.js";

const ROOM = { paused: false, clock_speed: 1 };
const SPIN = { seat: 1, landed: 3, stops_at: 4000 };

const BEFORE = {
  room: ROOM,
  events: [],
  you: { seats: [2], actions: { 2: ["seal"] } },
  game: {
    phase: "round",
    turn: 1,
    pool: 5,
    ropes: ["_T"],
    teams: [],
    scores: { 1: { catch: 8 } },
    spin: null,
  },
};

const SQUALL = {
  room: ROOM,
  events: [{ kind: "spun", ...SPIN }, { kind: "washed_away" }],
  you: { seats: [2], actions: { 2: ["spin", "solve"] } },
  game: {
    ...BEFORE.game,
    turn: 2,
    pool: 9,
    scores: { 1: { catch: 4 } },
    spin: SPIN,
  },
};

/** A page whose clock and frames the test moves. `draws` is all that it has drawn. */
function openPage(context, audience) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  let now = 0;
  context.mock.method(Date, "now", () => now);
  const frames = [];
  Object.assign(globalThis, {
    document: { hidden: false },
    requestAnimationFrame: (callback) => frames.push(callback),
    cancelAnimationFrame() {},
    reportError: assert.ifError,
  });
  const draws = [];
  const draw = (latest, { held, late }) => {
    const { update, blind } = held ? midSpin(latest, held, controls.midSpin) : { update: latest };
    draws.push({ ...update, spinning: Boolean(held), blind, late });
  };
  const stage = { now: () => now, realMs: (ms) => ms };
  const { add } = createPlayback(stage, { draw, moves: ["spun"], ...audience });
  /** Lets time pass, then gives the page one frame. */
  async function wait(ms = 0) {
    await settle();
    now += ms;
    context.mock.timers.tick(ms);
    await settle();
    for (const callback of frames.splice(0)) callback();
    await settle();
    return draws.at(-1);
  }
  return { draws, add, wait };
}

function watchSquall(context) {
  const page = openPage(context, untilTheWheelStops);
  page.add(BEFORE);
  page.add(SQUALL);
  return page;
}

test("a squall's loss, the next turn and the events wait for the wheel", async (context) => {
  const { add, wait } = watchSquall(context);
  add({ ...SQUALL, events: [{ kind: "joined" }] });
  const { game, you, events } = await wait(3999);
  assert.deepEqual([game.turn, game.pool, game.scores[1].catch], [1, 5, 8]);
  assert.deepEqual([you.actions[2], events], [["seal"], []]);

  const screen = await wait(1);
  assert.deepEqual([screen.game, screen.you], [SQUALL.game, SQUALL.you]);
  assert.deepEqual(screen.events, [...SQUALL.events, { kind: "joined" }]);
});

test("a pause in mid-spin covers the phrase", async (context) => {
  const { add, wait } = watchSquall(context);
  const room = { paused: true, clock_speed: 0 };
  add({ ...SQUALL, room, events: [], game: { ...SQUALL.game, ropes: [] } });
  const screen = await wait();
  assert.deepEqual([screen.spinning, screen.game.ropes], [true, []]);
});

test("a page that arrives in mid-spin is blind, and is offered nothing", async (context) => {
  const { add, wait } = openPage(context, untilTheWheelStops);
  add({ ...SQUALL, events: [] });
  const { blind, game, you } = await wait();
  assert.deepEqual([blind, game.turn, you.actions[2]], [true, 1, []]);
});

test("several spins in one patch are shown in turn, each told as it stops", async (context) => {
  const { add, wait } = openPage(context, untilTheWheelStops);
  const again = { seat: 1, landed: 7, stops_at: 8000 };
  const events = [{ kind: "hung" }, { kind: "spun", ...SPIN }, { kind: "spun", ...again }];
  add(BEFORE);
  add({ ...SQUALL, events, game: { ...SQUALL.game, spin: again } });
  const seen = [await wait(), await wait(4000), await wait(4000)];
  assert.deepEqual(
    seen.map((screen) => [screen.spinning, screen.game.spin.landed, screen.events]),
    [
      [true, 3, [events[0]]],
      [true, 7, [events[1]]],
      [false, 7, [events[2]]],
    ],
  );
});

/** A page that takes a second to act out each spin, and has been sent `count` of them. */
function sendSpins(context, count) {
  const spans = [];
  const actOut = async (_, beat) => {
    spans.push(beat.span(1000));
    await beat.wait(1000);
  };
  const page = openPage(context, { actOut });
  page.add(BEFORE);
  for (let turn = 1; turn <= count; turn++) {
    page.add({ ...BEFORE, events: [{ kind: "spun" }], game: { turn } });
  }
  return { ...page, spans };
}

test("a move is drawn once it has been acted out", async (context) => {
  const { wait } = sendSpins(context, 1);
  await wait();
  assert.equal((await wait(999)).game, BEFORE.game);
  assert.deepEqual((await wait(1)).game, { turn: 1 });
});

for (const [cause, count, ms] of [
  ["a burst of moves", 20, 1000],
  ["a sleep", 2, 60_000],
]) {
  test(`after ${cause}, one draw jumps to the present with every event`, async (context) => {
    const { draws, spans, wait } = sendSpins(context, count);
    await wait(ms);
    const { game, events, late } = await wait();
    assert.deepEqual([draws.length, game.turn, events.length, late], [2, count, count, true]);
    assert.deepEqual(spans, [1000, ...Array(count - 1).fill(0)]);
  });
}
