// Plays the Colyseus room as `compare` plays Wheelhouse, and leaves the measuring to it.
// Usage: node load.js PORT ROOMS SEATS PACE_MS, where a pace of 0 is flat out.
// It prints `seated` for each room, and then each action's latency in microseconds.

import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";

const [port, roomCount, seatCount, pace] = process.argv.slice(2).map(Number);
const NET_WORTH_LANDING = 8;
const ROOMS_SEATED_AT_ONCE = 16;

const client = new Client(`ws://127.0.0.1:${port}`);
let lines = [];

async function seatRoom() {
  const players = [await client.create("haul", { name: "Player 1" })];
  while (players.length < seatCount) {
    players.push(
      await client.joinById(players[0].roomId, { name: `Player ${players.length + 1}` }),
    );
  }
  for (const player of players) {
    player.onError((code, message) => fail(`error ${code}: ${message}`));
    player.onDrop((code) => fail(`dropped with ${code}`));
    player.onLeave((code) => fail(`closed with ${code}`));
  }
  while (!players.every((player) => player.state?.seats?.length === seatCount)) await sleep(5);
  lines.push("seated");
  return players;
}

async function play(players) {
  let waiting = 0;
  let allPatched = () => {};
  for (const player of players) {
    let seen = player.state.actions;
    player.onStateChange(({ actions }) => {
      if (actions === seen) return;
      seen = actions;
      if (--waiting === 0) allPatched();
    });
  }
  const phase = Math.random() * pace;
  for (;;) {
    // Node may wake a little early, which must not count as time left before the same beat.
    if (pace > 0) await sleep(pace + 5 - ((performance.now() + 5 + phase) % pace));
    const { turn, net } = players[0].state;
    const sent = performance.now();
    waiting = players.length;
    await new Promise((resolve) => {
      allPatched = resolve;
      players[turn].send("act", { kind: net >= NET_WORTH_LANDING ? "head_home" : "cast" });
    });
    lines.push(Math.round((performance.now() - sent) * 1000));
  }
}

function fail(reason) {
  console.error(`A Colyseus client failed: ${reason}`);
  process.exit(1);
}

setInterval(() => {
  if (lines.length > 0) console.log(lines.join("\n"));
  lines = [];
}, 20);
process.stdin.on("end", () => process.exit()).resume();

const rooms = [];
while (rooms.length < roomCount) {
  const length = Math.min(ROOMS_SEATED_AT_ONCE, roomCount - rooms.length);
  rooms.push(...(await Promise.all(Array.from({ length }, seatRoom))));
}
await Promise.all(rooms.map(play));
