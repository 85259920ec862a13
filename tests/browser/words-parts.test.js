// The parts of the word games' pages that need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "../../static/text/quaylight.js";
import { rig } from "../../static/words/phrase/rigging.js";
import {
  fillDark,
  layOver,
  layOverDark,
  spotsOf,
  wordsOf,
} from "../../static/words/phrase/spots.js";

const ALPHABET = { letters: "", capitals: {}, spellings: { "&": "AND", Æ: "AE", Œ: "OE" } };

test("a typed answer lies over the lanterns whatever its accents and punctuation", () => {
  const spots = spotsOf(["__'_ ____ &", "___"]);
  for (const typed of ["it’s café and te", "ITS CAFE & TE"]) {
    assert.equal(
      layOver(spots, typed, ALPHABET)
        .map((letter) => letter || ".")
        .join(""),
      "IT.SCAFE.TE.",
    );
  }
});

test("just the dark letters fill the phrase, and the whole phrase is left as it is", () => {
  const ropes = ["_RE__ T_E", "I_E"];
  const pencilled = (typed) => layOverDark(spotsOf(ropes), typed, ALPHABET).map((it) => it || ".");
  assert.equal(pencilled("bak").join(""), "B..AK......");
  assert.equal(pencilled("brea").join(""), "BREA.......");
  assert.equal(fillDark(ropes, "bak h c", ALPHABET), "BREAK THE ICE");
  assert.equal(fillDark(ropes, "break the ice", ALPHABET), "break the ice");
});

test("Œ and ß lie over two lanterns, and an `&` that is left out clashes", () => {
  const pencilled = (ropes, typed) => layOver(spotsOf(ropes), typed, ALPHABET);
  assert.deepEqual(pencilled(["_____ ____"], "cœur fuß"), [..."COEURFUSS"]);
  assert.deepEqual(pencilled(["_ & _"], "a b"), ["A", "B", "B"]);
});

test("a word that breaks at a hyphen is still one word", () => {
  const ropes = ["N_RTH-", "W_ST - _R", "N_T"];
  assert.equal(fillDark(ropes, "oeoo", ALPHABET), "NORTH-WEST - OR NOT");
  assert.deepEqual(
    wordsOf(spotsOf(ropes)).map((word) => word.length),
    [10, 1, 2, 3],
  );
  assert.equal(rig(spotsOf(ropes), 3, 298, 100).backing.match(/M/g).length, 5);
});

test("an emoji is one lantern, and the places after it count as the server's do", () => {
  const emoji = ["👩🏽\u200D🚀", "🇪🇸", "❤\uFE0F"];
  const spots = spotsOf([`${emoji.join("")} __`]);
  assert.deepEqual(
    spots.map(({ character, place }) => [character, place]),
    [
      [emoji[0], 0],
      [emoji[1], 4],
      [emoji[2], 6],
      ["_", 9],
      ["_", 10],
    ],
  );
  assert.ok(spots.every(({ mark }) => !mark));
  assert.deepEqual(layOver(spots, "ok", ALPHABET), ["", "", "", "O", "K"]);
});

test("the longest phrase hangs inside any box", () => {
  const spots = spotsOf(Array(5).fill("_".repeat(22)));
  for (const [width, height] of [
    [340, 130],
    [340, 400],
    [1200, 300],
  ]) {
    const { size, hooks } = rig(spots, 5, width, height);
    assert.ok(hooks.every(({ x, y }) => x > size / 2 && x < width - size / 2 && y + size < height));
  }
});

test("a gap between words is wider than a lantern, and a full rope still reads on a 320px phone", () => {
  const { size, hooks, backing } = rig(spotsOf(["___ ____ ____", "_ _ _ _ _ _ _"]), 2, 298, 100);
  assert.ok(hooks[3].x - hooks[2].x > 2 * size);
  assert.ok(size >= 20 && hooks.every(({ x }) => x > size / 2 && x < 298 - size / 2));
  assert.equal(backing.match(/M/g).length, 10, "one strip behind each word");
});

test("Quaylight's small words hold at the edges", () => {
  const nameOf = () => "Ann";
  assert.equal(text.missesLeft(5, 2), "One try each");
  assert.equal(text.missesLeft(1, 4), "1 try left in all");
  assert.equal(text.events.pool_taken({ pearls: 0 }, nameOf), "The tide pool was empty.");
  assert.doesNotMatch(text.advice.highTide(0), /0/);
});
