/** @import { ServerFrame } from "../../wire.js" */
/** @import { Refusal } from "./http.js" */

import { takeRecoverySecret, urlOf } from "../address.js";
import { request, worded } from "./http.js";

/**
 * `blocked` means that HTTP gets through and websockets do not. Only `refused` ends the trying.
 * @typedef {{ state: "open" | "lost" | "restarting" | "blocked" | "locked" | "refused", refusal?: Refusal }} Link
 */

const QUIET_BEFORE_PING_MS = 4000;
const PONG_WAIT_MS = 7000;
const PONG_WAIT_ON_WAKING_MS = 2500;
const WELCOME_WAIT_MS = 10_000;
const LOCKED_RETRY_MS = 5000;
/** A server that is away for longer was not just restarting. */
const LONGEST_RESTART_MS = 120_000;
const RETRY_WAITS_MS = [100, 500, 1000, 2000, 4000];
/** A server that has just come back can answer HTTP after one failed upgrade, so one is no proof. */
const FAILED_UPGRADES_WHEN_BLOCKED = 3;
const FINAL = ["room_not_found", "room_unreadable", "forbidden_origin", "bad_recovery_link"];
/** What a guess at the password can be refused for, besides being wrong. */
const BAD_GUESS = ["rate_limited", "bad_request", "frame_too_large"];

/**
 * Keeps a socket to the room open for as long as the page is.
 * @param {string} code
 * @param {string} token
 * @param {{ onFrame: (frame: ServerFrame) => void, onLink: (link: Link) => void }} listeners
 */
export function connect(code, token, { onFrame, onLink }) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {string | undefined} */
  let password;
  let recovery = takeRecoverySecret();
  /** @type {Refusal | undefined} */
  let lastWord;
  let welcomed = false;
  let stopped = false;
  let retries = 0;
  let failedUpgrades = 0;
  let restartEndsBy = 0;
  // There is only ever one thing to wait for: a welcome, a pong, the next ping or the next try.
  let timer = 0;

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  function wait(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function open() {
    hangUp();
    socket =
      takeEarlySocket() ?? new WebSocket(urlOf(`api/rooms/${code}/ws`).replace(/^http/, "ws"));
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = retry;
    wait(WELCOME_WAIT_MS, retry);
  }

  function greet() {
    failedUpgrades = 0;
    socket?.send(JSON.stringify({ type: "hello", token, password, recovery }));
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    [socket, lastWord, welcomed] = [undefined, undefined, false];
  }

  /** @param {ServerFrame} sent */
  function receive(sent) {
    const frame = sent.type === "error" ? worded(sent) : sent;
    if (frame.type === "error" && frame.id == null) return heed(frame);
    if (frame.type === "welcome") {
      [welcomed, retries, restartEndsBy, recovery] = [true, 0, 0, undefined];
      onLink({ state: "open" });
    }
    lastWord = undefined;
    wait(QUIET_BEFORE_PING_MS, () => ping(PONG_WAIT_MS));
    onFrame(frame);
  }

  /** @param {Refusal} refusal */
  function heed(refusal) {
    const badGuess = BAD_GUESS.includes(refusal.code) && password && !welcomed;
    if (["password_required", "wrong_password"].includes(refusal.code) || badGuess) {
      hangUp();
      password = undefined;
      // The host may unlock the room, or let this device's player back in.
      wait(LOCKED_RETRY_MS, open);
      onLink({ state: "locked", refusal });
    } else if (FINAL.includes(refusal.code)) giveUp(refusal);
    else lastWord = refusal;
  }

  /** @param {Refusal} refusal */
  function giveUp(refusal) {
    hangUp();
    stopped = true;
    onLink({ state: "refused", refusal });
  }

  /** @param {number} patience */
  function ping(patience) {
    send({ type: "ping" });
    wait(patience, retry);
  }

  async function retry() {
    const unanswered = !welcomed && !lastWord;
    let refusal = lastWord;
    hangUp();
    if (unanswered) {
      // A browser never says why an upgrade failed, so ask over HTTP.
      const asking = timer;
      ({ refusal } = await request(`api/rooms/${code}`));
      // It names its origin in a POST, as in an upgrade, but not in a GET.
      if (!refusal) ({ refusal } = await request("api/origin", {}));
      if (timer !== asking) return;
      failedUpgrades = refusal ? 0 : failedUpgrades + 1;
    }
    if (refusal && FINAL.includes(refusal.code)) return giveUp(refusal);
    if (refusal?.code === "shutting_down") restartEndsBy = Date.now() + LONGEST_RESTART_MS;
    else if (refusal?.code !== "unreachable") restartEndsBy = 0;
    // Coming straight back to a full room would only displace the next in line.
    if (refusal?.code === "room_full") retries = RETRY_WAITS_MS.length;
    const longest = RETRY_WAITS_MS[Math.min(retries++, RETRY_WAITS_MS.length - 1)];
    // The spread keeps a restarted server's pages from all knocking at once.
    wait(longest * (0.5 + Math.random() / 2), open);
    const away = Date.now() < restartEndsBy ? "restarting" : "lost";
    onLink({ state: failedUpgrades >= FAILED_UPGRADES_WHEN_BLOCKED ? "blocked" : away, refusal });
  }

  /** @param {object} frame */
  function send(frame) {
    const live = welcomed && socket?.readyState === WebSocket.OPEN;
    if (live) socket?.send(JSON.stringify(frame));
    return live;
  }

  // A phone that slept or changed network holds a socket that only looks open.
  function wake() {
    if (stopped || document.hidden) return;
    if (welcomed) ping(PONG_WAIT_ON_WAKING_MS);
    else open();
  }
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("resume", wake);

  open();
  return {
    /** Returns whether the frame left. Nothing is ever queued or sent again. */
    send,
    startOver: retry,
    /** @param {string} guess */
    offerPassword(guess) {
      password = guess;
      open();
    },
  };
}

/** The socket that `early-socket.js` opened, unless it has been taken or has closed since. */
function takeEarlySocket() {
  const holder = /** @type {{ earlySocket?: WebSocket }} */ (window);
  const socket = holder.earlySocket;
  holder.earlySocket = undefined;
  return socket && socket.readyState <= WebSocket.OPEN ? socket : undefined;
}
