// What this device remembers: its tokens, its rooms and the name last used.

import { root } from "../address.js";

/** @typedef {{ code: string, game: import("../../wire.js").GameKind, names: string[], at: number }} Visit */

const PREFIX = `wheelhouse:${root.pathname}`;
const MOST_VISITS = 8;
let lasting = true;

/** False once storage has proved to be blocked or full. */
export const memoryLasts = () => lasting;

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  const inTab = history.state?.[key];
  try {
    return inTab ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    lasting = false;
    rememberInTab(key, value);
  }
}

/**
 * The tab's history entry outlives a reload, and no privacy setting blocks it.
 * @param {string} key
 * @param {unknown} value
 */
export function rememberInTab(key, value) {
  history.replaceState({ ...history.state, [key]: value }, "");
}

export function newToken() {
  // `randomUUID` is missing on plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} code
 * @returns {string}
 */
export function tokenFor(code) {
  const token = recall(`token:${code}`) ?? newToken();
  remember(`token:${code}`, token);
  return token;
}

/** @returns {Visit[]} The latest first. */
export const visits = () => recall("visits") ?? [];

/** @param {string} code */
const visitsBesides = (code) => visits().filter((visit) => visit.code !== code);

/** @param {Visit} visit */
export function noteVisit(visit) {
  remember("visits", [visit, ...visitsBesides(visit.code)].slice(0, MOST_VISITS));
}

/**
 * The token stays, so the room's link still leads back to the seat.
 * @param {string} code
 */
export function forgetVisit(code) {
  remember("visits", visitsBesides(code));
}
