import { text } from "../../text/shell.js";
import { urlOf } from "../address.js";

/** @typedef {{ code: string, reason?: string, message: string }} Refusal */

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
 * @template {import("../../wire.js").ErrorBody} Sent
 * @param {Sent} refusal
 * @returns {Sent}
 */
export function worded(refusal) {
  return { ...refusal, message: text.refusal(refusal) };
}
