// Each translation has what the English has, and all that the server says in English.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const STATIC = new URL("../../static/", import.meta.url);
const LANGUAGES = readdirSync(STATIC).flatMap((name) => /^text-(\w+)$/.exec(name)?.[1] ?? []);

/** Anything of this many words that is the same as the English was left untranslated. */
const WORDS_IN_A_SENTENCE = 4;
const SERVER_WORDS = readServerWords();

test("the pages are in German, Spanish and French too", () => {
  assert.deepEqual(LANGUAGES, ["de", "es", "fr"]);
});

test("the server's words were read", () => {
  assert.equal(SERVER_WORDS.ShellRefusals.not_host, "Only the host can do that.");
  assert.equal(SERVER_WORDS.Tasks.lighthouse, "Be a lighthouse for five seconds.");
  assert.ok("Old Sock" in SERVER_WORDS.Islands);
});

test("a missing or stray key, a lost parameter and English left in place are all found", () => {
  const english = { a: "Yes", b: { c: (one, two) => one + two }, d: ["This is a sentence."] };
  const faulty = { b: { c: (one) => one, e: "Ja" }, d: ["This is a sentence."] };
  assert.deepEqual(
    [...compare(english, faulty, "text")],
    [
      "text.a is missing",
      "text.b.c takes 1 parameters, and the English 2",
      "text.b.e is stray",
      "text.d.0 is still in English",
    ],
  );
});

for (const language of LANGUAGES) {
  const folder = `text-${language}`;

  test(`${folder} has the files of text`, () => {
    assert.deepEqual(filesIn(folder), filesIn("text"));
  });

  test(`${folder}/page.json can go into the document as it is`, async () => {
    assert.doesNotMatch(Object.values((await load(folder, "page.json")).text).join(), /["<&{]/);
  });

  test(`${folder} says that a model wrote it`, async () => {
    assert.notEqual((await load(folder, "shell.js")).text.modelWritten, "");
  });

  test(`${folder} says all that the English does, and no more`, async () => {
    const faults = [];
    for (const file of filesIn(folder).filter((file) => filesIn("text").includes(file))) {
      const [english, translated] = [await load("text", file), await load(folder, file)];
      // A language may export more, for its own grammar.
      const lacking = Object.keys(english).filter((name) => !(name in translated));
      faults.push(...lacking.map((name) => `${file} does not export ${name}`));
      if (!english.text || !translated.text) continue;
      faults.push(...compare(withServerWords(english.text, file), translated.text, file));
      if (typeof english.text.events !== "function") continue;
      const [ours, theirs] = [english, translated].map(({ text }) => text.events("", String));
      faults.push(...compare(ours, theirs, `${file}.events`));
    }
    assert.deepEqual(faults, []);
  });
}

function* compare(english, translated, path) {
  if (typeof english !== typeof translated) yield `${path} is no ${typeof english}`;
  else if (typeof english === "function") {
    if (english !== takesParams && english.length !== translated.length)
      yield `${path} takes ${translated.length} parameters, and the English ${english.length}`;
  } else if (typeof english === "string") {
    if (english && !translated) yield `${path} is empty`;
    if (english === translated && english.split(" ").length >= WORDS_IN_A_SENTENCE)
      yield `${path} is still in English`;
  } else if (typeof english === "object") {
    for (const key of new Set([english, translated].flatMap(Object.keys))) {
      if (!(key in translated)) yield `${path}.${key} is missing`;
      else if (!(key in english)) yield `${path}.${key} is stray`;
      else yield* compare(english[key], translated[key], `${path}.${key}`);
    }
  }
}

/** Fills in what the English leaves to the server. */
function withServerWords(text, file) {
  const [, initial, rest] = /^(.)([a-z]*)/.exec(file);
  const { Tasks, Islands, [`${initial.toUpperCase()}${rest}Refusals`]: refusals } = SERVER_WORDS;
  const said = Object.entries({ tasks: Tasks, islands: Islands, refusals });
  return { ...text, ...Object.fromEntries(said.filter(([key]) => key in text)) };
}

/** Stands for a wording that is handed params, which it need not use. */
function takesParams() {}

/** The members of each type, with their English. */
function readServerWords() {
  const source = readFileSync(new URL("server-words.d.ts", STATIC), "utf8");
  const member = /(?:\/\*\* "?(.*?)"? \*\/\n)? {2}"?([^\n":/]+)"?: (string|\()/g;
  const types = [...source.matchAll(/type (\w+) = \{\n(.*?)^\};/gms)].map(([, name, body]) => {
    const members = [...body.matchAll(member)].map(([, english, key, kind]) => [
      key,
      kind === "string" ? (english ?? key) : takesParams,
    ]);
    return [name, Object.fromEntries(members)];
  });
  return Object.fromEntries(types);
}

function filesIn(folder) {
  return readdirSync(new URL(folder, STATIC)).sort();
}

async function load(folder, file) {
  const url = new URL(`${folder}/${file}`, STATIC);
  return file.endsWith(".json") ? { text: JSON.parse(readFileSync(url, "utf8")) } : import(url);
}
