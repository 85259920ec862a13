// The client's folders keep to the map in docs/architecture.md.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const STATIC = fileURLToPath(new URL("../../static/", import.meta.url));
/** A path in quotes that follows `from`, `import` or `import(`: types and style sheets count. */
const IMPORT = /\b(?:from|import)\s*\(?"([^"\s]+\.(?:js|css))"/g;

const files = listFiles("").filter((file) => /\.(js|css)$/.test(file));
const games = files.flatMap((file) => /^(\w+)\/card\.js$/.exec(file)?.[1] ?? []);
const imports = files.flatMap((file) =>
  [...read(file).matchAll(IMPORT)].map(([, path]) => ({
    file,
    target: posix.join(posix.dirname(file), path),
  })),
);

/** The parts that each part may import, besides itself. */
const MAP = {
  "main.js": ["base", "scene", "shell"],
  "style.css": ["base", "scene", "shell"],
  base: [],
  scene: ["base"],
  shell: ["base", "scene", "packs"],
  packs: ["base", "scene", "shell"],
  words: ["base", "scene"],
  luck: ["base", "scene"],
  sea: ["base", "scene"],
  ...Object.fromEntries(games.map((game) => [game, ["base", "scene", "words", "luck", "sea"]])),
};

/** The shell's folders, lowest first. Each may import only the layers before its own. */
const SHELL_LAYERS = [
  ["address.js"],
  ["device", "widgets"],
  ["net"],
  ["games"],
  ["panels"],
  ["home", "entry", "lobby"],
  ["room"],
];

test("every file is on the map, and every import leads to a file", () => {
  assert.ok(games.length > 1 && imports.length > files.length, "the client was not read");
  assert.deepEqual(
    files.filter((file) => !MAP[partOf(file)]),
    [],
  );
  assertNone(
    ({ target }) => !files.includes(target) && !["wire.js", "server-words.js"].includes(target),
  );
});

test("no game imports another, and neither a kit nor the shell imports a game", () => {
  assertNone(({ file, target }) => {
    const [from, to] = [file, target].map(partOf);
    return from !== to && !MAP[from].includes(to);
  });
});

test("the shell's folders import only downwards", () => {
  const folderOf = (file) => file.split("/")[1];
  const layerOf = (file) => SHELL_LAYERS.findIndex((layer) => layer.includes(folderOf(file)));
  assertNone(({ file, target }) => {
    if (![file, target].every((each) => each.startsWith("shell/"))) return false;
    // A widget is handed the session, and names only its type.
    if (folderOf(file) === "widgets" && target === "shell/net/session.js") return false;
    if (folderOf(file) === folderOf(target)) return false;
    return layerOf(target) === -1 || layerOf(target) >= layerOf(file);
  });
});

test("the shell names no game", () => {
  const named = new RegExp(`["\`](${games.join("|")})["\`/]`);
  const naming = files.filter((file) => partOf(file) === "shell" && named.test(read(file)));
  assert.deepEqual(naming, []);
});

function assertNone(isFault) {
  assert.deepEqual(
    imports.filter(isFault).map(({ file, target }) => `${file} imports ${target}`),
    [],
  );
}

/** A file of text belongs to the part that it is named for. */
function partOf(file) {
  const [top, name] = file.split("/");
  if (/^text\b/.test(top)) return /^(counting|cards)\./.test(name) ? "base" : name.split(/[-.]/)[0];
  return name || top in MAP ? top : "base";
}

function listFiles(folder) {
  return readdirSync(STATIC + folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFiles(`${folder}${entry.name}/`) : folder + entry.name,
  );
}

function read(file) {
  return readFileSync(STATIC + file, "utf8");
}
