// The client uses nothing that its oldest browsers lack, going by MDN's data. It is read as text,
// so a method counts only if no object in those browsers has one of that name.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const STATIC = new URL("../../static/", import.meta.url);

/** TVs of 2023 have Chromium 94. `index.html` tells older browsers of these versions. */
const OLDEST = { chrome: 94, safari: 15.4, firefox: 98 };

/** Each is asked for before it is used, or does no harm where it is missing. */
const OPTIONAL = [
  ".wakeLock",
  ".vibrate",
  ".userActivation",
  ".share",
  "scrollbar-width",
  "scrollbar-width: thin",
  "-webkit-tap-highlight-color",
  // The style sheets give its prefixed form too.
  "user-select",
  // These are new only outside a grid, where they fall back to the top.
  "align-content: start",
  "align-content: end",
  // `old-browser.js` stands in for it.
  "reportError",
  // The pause's cover still stops taps, and the server refuses a move made by keyboard.
  "inert",
];

/** The objects whose methods a script may call on any variable. */
const EVERYDAY = /^(Array|String|Set|Map|Promise|Iterator|Node|(HTML\w*|SVG)?Element|Animation)$/;

/** Every property and method, by its name. */
const members = new Map();
for (const [owner, features] of [api, javascript.builtins].flatMap(Object.entries)) {
  for (const [key, feature] of Object.entries(features)) {
    const name = key.replace("_static", "");
    members.set(name, [...(members.get(name) ?? []), { owner, feature }]);
  }
}
const functions = collect(css.types);

/** What in a script is too new. */
function* readScript(code) {
  for (const [, name] of code.matchAll(/(?<![.\w"'])(\w+)(?=[.(])/g)) {
    if (isTooNew(api[name] ?? javascript.builtins[name])) yield name;
  }
  for (const [, owner, name, isCalled] of code.matchAll(/(\w*)\??\.(?=(\w+)((?:\?\.)?\()?)/g)) {
    const namesakes = members.get(name) ?? [];
    const own = namesakes.filter((member) => member.owner.toLowerCase() === owner.toLowerCase());
    const isWords = ["text", "words"].includes(owner);
    const isEveryday = !isWords && namesakes.some((member) => EVERYDAY.test(member.owner));
    const isGlobal = /^([A-Z]|navigator$|document$|window$|crypto$)/.test(owner);
    const candidates = isGlobal ? own : isCalled && isEveryday ? namesakes : [];
    if (candidates.length > 0 && candidates.every(({ feature }) => isTooNew(feature)))
      yield `.${name}`;
  }
  if (/\(\?<[=!]/.test(code)) yield "a lookbehind";
  if (/\bstatic \{/.test(code)) yield "a static block";
  if (/["{ ]inert\b|\.inert\b/.test(code)) yield "inert";
}

/** What in a style sheet is too new. */
function* readStyle(code) {
  for (const [, name, value] of code.matchAll(/^\s*(-?[a-z][\w-]*):\s([^;{]+);/gm)) {
    const property = css.properties[name];
    if (isTooNew(property)) yield name;
    for (const [word] of value.matchAll(/(?<![\w-])[a-z][\w-]*/g)) {
      if (isTooNew(property?.[word])) yield `${name}: ${word}`;
    }
    for (const [, word] of value.matchAll(/([\w-]+)\(/g)) {
      if (functions.get(word)?.every(isTooNew)) yield `${word}()`;
    }
    for (const [, unit] of value.matchAll(/\d([dsl]v[a-z]+|cq[a-z]+|r?lh)\b/g)) yield unit;
  }
  for (const [, name] of code.matchAll(/:([a-z-]+)(?=[^;{}]*\{)/g)) {
    if (isTooNew(css.selectors[name])) yield `:${name}`;
  }
  for (const [, name] of code.matchAll(/@([a-z-]+)/g)) {
    if (isTooNew(css["at-rules"][name])) yield `@${name}`;
  }
  if (/@media[^{]*[<>]/.test(code)) yield "a media range";
  if (/&|;[^{}]*\{/.test(code.replace(/@import.*/g, ""))) yield "nesting";
}

function isTooNew(feature) {
  if (!feature?.__compat) return false;
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const spans = [feature.__compat.support[browser]].flat();
    return !spans.some((span) => {
      const since = Number.parseFloat(String(span.version_added).replace("≤", ""));
      return since <= oldest && !span.prefix && !span.flags && !span.alternative_name;
    });
  });
}

/** Every feature in a tree, by its name. */
function collect(tree, found = new Map()) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    collect(feature, found);
  }
  return found;
}

function tooNewIn(file, source) {
  const code = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
  return [...new Set(file.endsWith(".css") ? readStyle(code) : readScript(code))];
}

test("the client uses nothing that Chromium 94, Safari 15.4 or Firefox 98 lacks", () => {
  const files = readdirSync(STATIC, { recursive: true }).filter((file) => /\.(js|css)$/.test(file));
  const found = files.flatMap((file) =>
    tooNewIn(file, readFileSync(new URL(file, STATIC), "utf8"))
      .filter((feature) => !OPTIONAL.includes(feature))
      .map((feature) => `${file}: ${feature}`),
  );
  assert.deepEqual(found, []);
});

test("each kind of novelty is noticed", () => {
  const script = "a.findLast(b).toSorted(); Object.groupBy(); structuredClone(/(?<=a)/); a.at(0);";
  const rules = ["a:has(b) {", "height: 1dvh;", "scale: 2;", "color: color-mix(a);", "& b {", "}}"];
  assert.deepEqual(tooNewIn("a.js", script), [
    "structuredClone",
    ".findLast",
    ".toSorted",
    ".groupBy",
    "a lookbehind",
  ]);
  assert.deepEqual(tooNewIn("a.css", `${rules.join("\n")} @container a {}`), [
    "dvh",
    "scale",
    "color-mix()",
    ":has",
    "@container",
    "nesting",
  ]);
});
