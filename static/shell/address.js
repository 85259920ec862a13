// Every address is relative to the root that the server names, since a proxy may add a prefix.

import { text } from "../text/shell.js";

/** @typedef {{ code: string, message: string }} Refusal */

const { dataset } = document.documentElement;
export const root = new URL(dataset.root ?? "./", location.href);
export const build = dataset.build;

const [, code, view] = location.pathname.slice(root.pathname.length).split("/");
/** Which page this is. Home has no code. */
export const place = { code: code?.toUpperCase(), tv: view === "tv" };

/** @param {string} path */
export const urlOf = (path) => new URL(path, root).href;

/**
 * A GET, or a POST of `body`. It never rejects.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{ answer?: any, refusal?: Refusal }>}
 */
export async function request(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" } };
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 20_000);
  try {
    const response = await fetch(urlOf(path), {
      cache: "no-store",
      signal: patience.signal,
      ...(body && { ...post, body: JSON.stringify(body) }),
    });
    const json = await response.json();
    if (response.ok) return { answer: json };
    if (json.code && json.message) return { refusal: worded(json) };
  } catch {
    // No answer and a proxy's own error page mean the same to a player.
  }
  return { refusal: { code: "unreachable", message: text.unreachable } };
}

/**
 * A refusal from the server, in the catalogue's words.
 * @template {Refusal} Sent
 * @param {Sent} refusal
 * @returns {Sent}
 */
export function worded(refusal) {
  return { ...refusal, message: text.refusal(refusal) };
}
