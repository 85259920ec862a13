/** @import { Wording } from "../../server-words.js" */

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

/** @type {Record<string, Wording>} */
let gameRefusals = {};

/** Two games may word one reason differently. @param {typeof gameRefusals} refusals */
export function wordAsGame(refusals) {
  gameRefusals = refusals;
}

/**
 * A refusal from the server, in the page's language if that knows the reason.
 * @template {{ reason: string, params: object, message: string }} Sent
 * @param {Sent} refusal
 * @param {typeof gameRefusals} [own] The refusals of the part that asked, if that is not the game.
 * @returns {Sent}
 */
export function worded(refusal, own = gameRefusals) {
  const { reason, params, message } = refusal;
  /** @type {typeof own} */
  const known = { ...text.refusals, ...own };
  const wording = known[reason] ?? message;
  return { ...refusal, message: typeof wording === "string" ? wording : wording(params) };
}
