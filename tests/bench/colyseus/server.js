// One More Haul as the smallest Colyseus room that plays it. It saves nothing.
// With --at-once it patches after every action; without, on Colyseus's default 50 ms timer.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const AT_ONCE = process.argv.includes("--at-once");
const FRESH_WHEEL = "1 4 2 snag 3 6 1 shoal 2 9 3 wreck".split(" ");
const FRESH_WRECK = 5;
const PLAYERS = 4;
const TRIPS_EACH = 5;

const Seat = schema({ name: t.string(), score: t.number() }, "Seat");
const Haul = schema(
  {
    seats: t.array(Seat),
    wheel: t.array("string"),
    turn: t.number(),
    landed: t.number(),
    net: t.number(),
    wreck: t.number(),
    actions: t.number(),
  },
  "Haul",
);

class HaulRoom extends Room {
  state = new Haul({ turn: 0, landed: 0, net: 0, wreck: FRESH_WRECK, actions: 0 });
  trips = 0;

  onCreate() {
    if (AT_ONCE) this.patchRate = null;
    this.state.wheel.push(...FRESH_WHEEL);
    this.onMessage("act", (client, { kind }) => {
      if (client.userData !== this.state.turn) return client.error(1, "not_your_turn");
      if (kind === "cast") this.cast();
      else this.endTrip(this.state.net);
      this.state.actions += 1;
      if (AT_ONCE) this.broadcastPatch();
    });
  }

  onJoin(client, { name }) {
    client.userData = this.state.seats.length;
    this.state.seats.push(new Seat({ name, score: 0 }));
    if (AT_ONCE) this.broadcastPatch();
  }

  cast() {
    const { state } = this;
    state.landed = Math.floor(Math.random() * FRESH_WHEEL.length);
    const spoke = state.wheel[state.landed];
    if (spoke === "snag") {
      state.wreck += Math.floor(state.net / 2);
      return this.endTrip(0);
    }
    state.wheel[state.landed] = "snag";
    if (spoke === "shoal") state.net *= 2;
    else if (spoke === "wreck") [state.net, state.wreck] = [state.net + state.wreck, FRESH_WRECK];
    else state.net += Number(spoke);
  }

  endTrip(fish) {
    const { state } = this;
    state.seats[state.turn].score += fish;
    state.net = 0;
    for (const [index, spoke] of FRESH_WHEEL.entries()) state.wheel[index] = spoke;
    this.trips = (this.trips + 1) % (PLAYERS * TRIPS_EACH);
    state.turn = this.trips % PLAYERS;
    if (this.trips === 0) for (const seat of state.seats) seat.score = 0;
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("haul", HaulRoom);
await server.listen(0, "127.0.0.1");
console.log(`Listening on 127.0.0.1:${transport.server.address().port}`);
