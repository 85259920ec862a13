// The parts of Quaylight's pages that need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { layOver, spotsOf } from "../../static/quaylight/phrase.js";
import { rig } from "../../static/quaylight/rigging.js";
import { createSuspense } from "../../static/quaylight/suspense.js";

const ROOM = { paused: false, clock_speed: 1 };

const BEFORE = {
  room: ROOM,
  events: [],
  you: { seats: [2], actions: { 2: ["seal"] } },
  game: {
    phase: "round",
    turn: 1,
    pool: 5,
    ropes: ["_T"],
    scores: { 1: { catch: 8 } },
    spin: null,
  },
};

const SQUALL = {
  room: ROOM,
  events: [{ kind: "spun" }, { kind: "washed_away" }],
  you: { seats: [2], actions: { 2: ["spin", "solve"] } },
  game: {
    ...BEFORE.game,
    turn: 2,
    pool: 9,
    scores: { 1: { catch: 4 } },
    spin: { seat: 1, landed: 3, stops_at: 4000 },
  },
};

function watchSquall(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  let now = 0;
  const screen = {};
  const { receive } = createSuspense(
    { now: () => now, realMs: (ms) => ms },
    new AbortController().signal,
    (moment, spinning) => Object.assign(screen, moment, { spinning }),
  );
  receive(BEFORE);
  receive(SQUALL);
  const wait = (ms) => {
    now += ms;
    context.mock.timers.tick(ms);
  };
  return { screen, receive, wait };
}

test("a squall's loss, the next turn and the events wait for the wheel", (context) => {
  const { screen, receive, wait } = watchSquall(context);
  receive({ ...SQUALL, events: [{ kind: "joined" }] });
  wait(3999);
  const { game, you, events } = screen;
  assert.deepEqual([game.turn, game.pool, game.scores[1].catch], [1, 5, 8]);
  assert.deepEqual([you.actions[2], events], [["seal"], []]);

  wait(1);
  assert.deepEqual([screen.game, screen.you], [SQUALL.game, SQUALL.you]);
  assert.deepEqual(screen.events, [...SQUALL.events, { kind: "joined" }]);
});

test("a pause in mid-spin covers the phrase", (context) => {
  const { screen, receive } = watchSquall(context);
  const room = { paused: true, clock_speed: 0 };
  receive({ ...SQUALL, room, events: [], game: { ...SQUALL.game, ropes: [] } });
  assert.deepEqual([screen.spinning, screen.game.ropes], [true, []]);
});

test("a typed answer lies over the lanterns whatever its accents and punctuation", () => {
  const spots = spotsOf(["__'_ ____ &", "___"]);
  for (const typed of ["it’s café and te", "ITS CAFE & TE"]) {
    assert.equal(
      layOver(spots, typed)
        .map((letter) => letter || ".")
        .join(""),
      "IT.SCAFE.TE.",
    );
  }
});

test("the longest phrase hangs inside any box", () => {
  const spots = spotsOf(Array(5).fill("_".repeat(13)));
  for (const [width, height] of [
    [340, 130],
    [340, 400],
    [1200, 300],
  ]) {
    const { size, hooks } = rig(spots, 5, width, height);
    assert.ok(hooks.every(({ x, y }) => x > size / 2 && x < width - size / 2 && y + size < height));
  }
});
