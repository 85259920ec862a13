import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import { applyPatch } from "../../../static/shell/net/patch.js";
import { until } from "./wait.js";

/** A socket with no page. It fills out a crowd cheaply, and lets a test read the room's state. */
export class Guest {
  state = null;
  you = null;
  events = [];
  /** The room clock in the latest frame. */
  now = 0;
  rev = 0;
  #token;
  #replies = new Map();
  #nextId = 1;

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

  connect() {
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
    return until(() => this.#replies.get(id), `an answer to ${action.kind}`);
  }

  /** Throws if the action is refused. */
  async act(action, seat) {
    const reply = await this.attempt(action, seat);
    if (reply.type === "error") throw new Error(`${action.kind} was refused: ${reply.message}`);
  }

  /** Resolves to the first truthy `condition(state, you)`. */
  until(condition) {
    return until(() => condition(this.state, this.you), String(condition));
  }

  /** Runs `move`, and waits until this guest has heard the game change. */
  async hears(move) {
    const before = JSON.stringify(this.state.game);
    await move();
    await this.until(({ game }) => JSON.stringify(game) !== before);
  }

  close() {
    this.socket.terminate();
  }
}
