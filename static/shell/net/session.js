/** @import { Facts, GameAction, GameView, RoomAction, SeatId, ServerFrame, State } from "../../wire.js" */
/** @import { Refusal } from "./http.js" */
/** @import { Link } from "./connection.js" */

import { createPlayback } from "../../playback.js";
import { text } from "../../text/shell.js";
import { build, urlOf } from "../address.js";
import { recall, rememberInTab } from "../device/storage.js";
import { paceTapGuard } from "../device/taps.js";
import { toast, toastHolder } from "../widgets/toast.js";
import { createClock } from "./clock.js";
import { connect } from "./connection.js";
import { applyPatch } from "./patch.js";

/** @typedef {import("../../games.js").Update<GameView | null>} RoomUpdate */
/** @typedef {ReturnType<typeof createSession>} Session */
/** @typedef {{ element: HTMLElement, update?: (latest: RoomUpdate) => void }} Part */

const DOUBLE_TAP_MS = 300;

/**
 * This page's copy of the room, and its way to act there.
 * @param {string} code
 * @param {string} token
 * @param {(link: Link) => void} onLink
 */
export function createSession(code, token, onLink) {
  /** @type {RoomUpdate} */
  let latest;
  /** @type {State} */
  let state;
  /** @type {Facts} */
  let facts;
  let rev = 0;
  let aheadOfServerMs = 0;
  let nextId = 1;
  let suspense = false;
  /** @type {{ id: number, key: string, at: number, outcome: Promise<Refusal | null> } | undefined} */
  let lastSent;
  /** @type {Map<number | null | undefined, (refusal: Refusal | null) => void>} */
  const awaited = new Map();
  /** @type {Map<SeatId, string>} */
  const names = new Map();
  const clock = createClock();
  // With an event target, one listener's fault is reported and the others still run.
  const changes = new EventTarget();
  const frames = createPlayback(clock, {
    moves: [],
    draw: () => changes.dispatchEvent(new Event("frame")),
  });

  const connection = connect(code, token, {
    onFrame,
    onLink(link) {
      for (const id of awaited.keys()) settle(id, { code: "lost", message: text.answerLost });
      onLink(link);
    },
  });

  /** @param {ServerFrame} frame */
  function onFrame(frame) {
    if (frame.type === "pong") clock.set(frame.now);
    else if (frame.type === "ok") settle(frame.id, null);
    else if (frame.type === "error") settle(frame.id, frame);
    else if (frame.type === "welcome") {
      reloadIfBuildDiffers(frame.build);
      facts = frame.facts;
      aheadOfServerMs = Date.now() - frame.real_now;
      advance(frame.state, frame);
    } else if (frame.type === "patch") {
      const patched = frame.rev === rev + 1 && tryPatch(state, frame.ops);
      if (patched) advance(patched, frame);
      else connection.startOver();
    }
  }

  /**
   * @param {State} next
   * @param {{ rev: number, now: number } & Partial<Pick<RoomUpdate, "you" | "events">>} frame
   */
  function advance(next, frame) {
    [state, rev] = [next, frame.rev];
    const { room, game } = state;
    latest = { room, game, you: frame.you ?? latest.you, events: frame.events ?? [] };
    clock.set(frame.now, room.clock_speed);
    paceTapGuard(game ? room.clock_speed : 1);
    for (const { standings } of [...room.results].reverse()) {
      for (const { seat, name } of standings) if (!names.has(seat)) names.set(seat, name);
    }
    for (const { id, name } of room.seats) names.set(id, name);
    // Their name may be why they were removed.
    for (const { id } of room.removed) names.set(id, text.someone);
    changes.dispatchEvent(new Event("change"));
    frames.add(latest);
  }

  /**
   * @param {number | null | undefined} id
   * @param {Refusal | null} refusal
   */
  function settle(id, refusal) {
    awaited.get(id)?.(refusal);
    awaited.delete(id);
  }

  /**
   * Resolves to the refusal, if there is one. A double tap's second action shares the first's fate.
   * @param {GameAction | RoomAction} action
   * @param {SeatId} [seat]
   * @returns {Promise<Refusal | null>}
   */
  async function attempt(action, seat) {
    const key = JSON.stringify([action, seat]);
    const at = performance.now();
    if (lastSent?.key === key) {
      const tooSoon = at - lastSent.at < clock.realMs(DOUBLE_TAP_MS);
      if (tooSoon || awaited.has(lastSent.id)) return lastSent.outcome;
    }
    const id = nextId++;
    if (!connection.send({ type: "act", id, action, seat })) {
      return { code: "lost", message: text.notConnected };
    }
    lastSent = { id, key, at, outcome: new Promise((resolve) => awaited.set(id, resolve)) };
    return lastSent.outcome;
  }

  return {
    code,
    clock,
    attempt,
    offerPassword: connection.offerPassword,
    /** Nothing that asks is built before the first welcome. */
    current: () => latest,
    facts: () => facts,
    /** A date of the server's, as this device's own clock will show it. @param {number} at */
    localTime: (at) => at + aheadOfServerMs,
    inSuspense: () => suspense,
    /** @type {import("../../games.js").Stage["setSuspense"]} */
    setSuspense(on) {
      if (on === suspense) return;
      suspense = on;
      frames.add(latest);
    },
    /** @type {import("../../games.js").Stage["act"]} */
    async act(action, seat) {
      toastHolder.querySelector(".toast-refusal")?.remove();
      const refusal = await attempt(action, seat);
      if (refusal) toast(refusal.message);
      return !refusal;
    },
    /** @param {SeatId | null} seat */
    nameOf: (seat) => names.get(seat ?? 0) ?? text.someone,
    /**
     * For what must miss no event.
     * @param {(latest: RoomUpdate) => void} listener
     */
    onEachUpdate(listener) {
      changes.addEventListener("change", () => listener(latest));
    },
    /**
     * For what draws the present: it is called at most once a frame.
     * @param {(latest: RoomUpdate) => void} listener
     * @param {AbortSignal} [signal]
     */
    onRedraw(listener, signal) {
      changes.addEventListener("frame", () => listener(latest), { signal });
    },
    /**
     * Calls one of the room's routes as this device.
     * @param {string} path From the server's root.
     * @param {RequestInit} [options]
     */
    fetch: (path, options) =>
      fetch(urlOf(path), { ...options, headers: { authorization: `Bearer ${token}` } }),
  };
}

/**
 * @param {State} state
 * @param {import("./patch.js").Operation[]} operations
 */
function tryPatch(state, operations) {
  try {
    return applyPatch(state, operations);
  } catch (fault) {
    reportError(fault);
    return null;
  }
}

/** @param {string} served */
function reloadIfBuildDiffers(served) {
  // Only once for each build, in case a cache on the way keeps serving the old page.
  if (served === build || recall("reloaded-for") === served) return;
  rememberInTab("reloaded-for", served);
  location.reload();
}
