// What a page fetches, and when: from the bundle, or in a debug build from edited sources.

import assert from "node:assert/strict";
import { appendFile, cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "../../static/text/shell.js";
import { button, joinAs, screenIs, sees, start, test, until } from "./support/index.js";
import { REPOSITORY } from "./support/server.js";

test("a guest can give a name within 15 requests, and before the game has come", async (party) => {
  const code = await party.makeRoom("quaylight");
  await party.guest(code, "Ann");
  const ben = await party.device();
  const asked = [];
  for (const kind of ["request", "websocket"]) ben.on(kind, (it) => asked.push(it.url()));
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  const isBehind = /\/quaylight\/|screens\.js|api\/games/;
  await ben.route(isBehind, (route) => gate.then(() => route.continue()));

  await ben.goto(`${party.url}/r/${code}`, { waitUntil: "commit" });
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join").click();
  await ben.getByRole("button", { name: "Just watch", disabled: true }).waitFor();
  await sees(ben, text.connecting);

  const fetched = asked.filter((url) => !url.startsWith("data:"));
  assert.ok(fetched.length <= 15, fetched.join("\n"));
  letThrough();
  await screenIs(ben, "lobby");
  await sees(ben, "2 aboard");
});

test("a page's socket opens before its scripts come, and is replaced only if it has closed", async (party) => {
  const code = await party.makeRoom("haul");
  for (const closes of [false, true]) {
    const page = await party.device();
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket));
    let letThrough;
    const gate = new Promise((resolve) => (letThrough = resolve));
    await page.route("**/main.js", (route) => gate.then(() => route.continue()));
    await page.goto(`${party.url}/r/${code.toLowerCase()}`, { waitUntil: "commit" });
    await until(() => page.evaluate(() => window.earlySocket?.readyState === WebSocket.OPEN));
    if (closes) await page.evaluate(() => window.earlySocket.close());

    letThrough();

    await joinAs(page, closes ? "Ben" : "Ann");
    assert.equal(sockets.length, closes ? 2 : 1);
  }
});

test("a guest whose game cannot be fetched is told so, and gets in at the next try", async (party) => {
  const ann = await party.device();
  await ann.route("**/haul/game.js", (route) => route.abort());
  await ann.goto(`${party.url}/r/${await party.makeRoom("haul")}`);
  await sees(ann, "The game didn't load");

  await ann.unrouteAll();
  await button(ann, "Try again").click();

  await joinAs(ann, "Ann");
});

test("a debug build serves an edit at the next reload, and the bundle once it is undone", {
  skip: Boolean(process.env.WHEELHOUSE_BIN) && "only the debug build is known to read from disk",
}, async (party) => {
  const copy = await mkdtemp(join(tmpdir(), "wheelhouse-static-"));
  party.afterwards(() => rm(copy, { recursive: true }));
  await cp(join(REPOSITORY, "static"), copy, { recursive: true });
  party.server.environment = { CLIENT_SOURCES: copy };
  await party.restart();
  const ann = await party.join(await party.makeRoom("haul"), "Ann");
  const script = () => ann.locator("script[type=module]").getAttribute("src");
  const bundled = await script();
  const words = join(copy, "text/shell.js");
  const original = await readFile(words);

  for (const edit of ["First edit", "Second edit"]) {
    await appendFile(words, `text.howToPlay = "${edit}";`);
    await ann.reload();
    await button(ann, edit).waitFor();
  }
  assert.notEqual(await script(), bundled);
  await start(ann);

  await writeFile(words, original);
  await ann.reload();
  assert.equal(await script(), bundled);
});
