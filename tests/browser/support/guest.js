import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import { applyPatch } from "../../../static/shell/net/patch.js";
import { until } from "./wait.js";

/**
 * A socket with no page. It fills out a crowd cheaply, and lets a test read the room's state.
 * Whatever one guest has waited for, its `company` has heard too.
 */
export class Guest {
  state = null;
  you = null;
  events = [];
  /** The room clock in the latest frame. */
  now = 0;
  rev = 0;
  /** The guests of the same room. */
  company = [];
  #token;
  #replies = new Map();
  #nextId = 1;
  #pings = 0;
  #pongs = 0;

  constructor(url, password, token = randomUUID()) {
    this.#token = token;
    this.url = url;
    this.password = password;
  }

  get seat() {
    return this.you.seats[0];
  }

  /** The game actions on offer to this guest's first seat. */
  get actions() {
    return this.you.actions[this.seat] ?? [];
  }

  get isConnected() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  connect() {
    this.#pings = this.#pongs = 0;
    return new Promise((resolve, reject) => {
      const socket = new WebSocket(this.url);
      this.socket = socket;
      socket.on("error", reject);
      socket.on("open", () => {
        socket.send(JSON.stringify({ type: "hello", token: this.#token, password: this.password }));
      });
      socket.on("message", (data) => {
        const frame = JSON.parse(data);
        this.#receive(frame);
        if (frame.type === "welcome") resolve(this);
        if (frame.type === "error") reject(new Error(frame.message));
      });
    });
  }

  #receive(frame) {
    if (frame.type === "welcome") this.state = frame.state;
    if (frame.type === "patch") this.state = applyPatch(this.state, frame.ops);
    if (frame.type === "pong") this.#pongs++;
    this.now = frame.now ?? this.now;
    this.rev = frame.rev ?? this.rev;
    if (frame.id != null) this.#replies.set(frame.id, frame);
    this.you = frame.you ?? this.you;
    this.events.push(...(frame.events ?? []));
  }

  /** Resolves to the `ok` or `error` frame. */
  attempt(action, seat) {
    const id = this.#nextId++;
    this.socket.send(JSON.stringify({ type: "act", id, seat, action }));
    return this.#waitFor(() => this.#replies.get(id), `an answer to ${action.kind}`);
  }

  /** Throws if the action is refused. */
  async act(action, seat) {
    const reply = await this.attempt(action, seat);
    if (reply.type === "error") throw new Error(`${action.kind} was refused: ${reply.message}`);
  }

  /** Resolves to the first truthy `condition(state, you)`. */
  until(condition) {
    return this.#waitFor(() => condition(this.state, this.you), String(condition));
  }

  /** Waits for all that the room has said so far, which a page may have heard first. */
  async catchUp() {
    const ping = ++this.#pings;
    this.socket.send(JSON.stringify({ type: "ping" }));
    await this.#waitFor(() => this.#pongs >= ping, "a pong");
  }

  async #waitFor(condition, description) {
    const result = await until(condition, description);
    const { rev } = this;
    const hasHeard = (guest) => guest.rev >= rev || !guest.isConnected;
    await until(() => this.company.every(hasHeard), "the other guests to hear");
    return result;
  }

  /** Runs `move`, and waits until this guest has heard the game change. */
  async hears(move) {
    await this.catchUp();
    const before = JSON.stringify(this.state.game);
    await move();
    await this.until(({ game }) => JSON.stringify(game) !== before);
  }

  close() {
    this.socket.terminate();
  }
}
