import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPatch } from "../../static/shell/net/patch.js";

test("a patch makes a new state, and shares what it did not touch", () => {
  const before = { seats: ["Ann", "Ben"], scores: { 1: 0, 2: 0 }, settings: {} };
  const copy = structuredClone(before);

  const after = applyPatch(before, [
    { op: "add", path: "/seats/-", value: "Dev" },
    { op: "add", path: "/seats/2", value: "Cleo" },
    { op: "remove", path: "/seats/0" },
    { op: "replace", path: "/scores/2", value: 5 },
    { op: "remove", path: "/scores/1" },
  ]);

  assert.deepEqual(after, { seats: ["Ben", "Cleo", "Dev"], scores: { 2: 5 }, settings: {} });
  assert.deepEqual(before, copy);
  assert.equal(after.settings, before.settings);
});

test("any text can be a key", () => {
  const after = applyPatch({}, [
    { op: "add", path: "/in~1out~01", value: 1 },
    { op: "add", path: "/__proto__", value: { votes: 2 } },
  ]);

  assert.deepEqual(Object.keys(after), ["in/out~1", "__proto__"]);
  assert.equal(after.votes, undefined);
});

test("a path through something missing is an error", () => {
  const operation = { op: "replace", path: "/game/turn", value: 2 };
  assert.throws(() => applyPatch({ game: null }, [operation]), /game\/turn/);
});
