// For scripts/try-image: `play ADDRESS FILE` makes a move and notes the game in FILE, and
// `find ADDRESS FILE` fails unless the same device finds its seat and that game again.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { Guest } from "../browser/support/guest.js";

const [step, address, file] = process.argv.slice(2);
const enter = (code, token) =>
  new Guest(`ws://${address}/api/rooms/${code}/ws`, undefined, token).connect();

async function play() {
  const page = await (await fetch(`http://${address}/`)).text();
  const script = /src="(\S+main\.js)"/.exec(page)[1];
  assert.equal((await fetch(new URL(script, `http://${address}/`))).status, 200);

  const request = { method: "POST", body: JSON.stringify({ game: "haul" }) };
  const { code } = await (await fetch(`http://${address}/api/rooms`, request)).json();
  const token = randomUUID();
  const ann = await enter(code, token);
  await ann.act({ kind: "join", name: "Ann" });
  await ann.act({ kind: "start" });
  await ann.act({ kind: "cast" });
  const { game } = ann.state;
  assert.ok(game.landed);
  await writeFile(file, JSON.stringify({ code, token, game }));
  ann.close();
  console.log(`In room ${code} a cast landed on ${JSON.stringify(game.landed)}.`);
}

async function find() {
  const { code, token, game } = JSON.parse(await readFile(file, "utf8"));
  const ann = await enter(code, token);
  assert.deepEqual(ann.you.seats, [1]);
  assert.deepEqual([ann.state.game.landed, ann.state.game.players], [game.landed, game.players]);
  ann.close();
  console.log(`Room ${code} has its seat and its cast.`);
}

await { play, find }[step]();
