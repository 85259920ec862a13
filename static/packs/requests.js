// The routes for a room's packs. None of these rejects.

/** @import { Session } from "../shell/net/session.js" */
/** @import { ErrorBody, Language, PackEntry, PackPreview, PackTrial } from "../wire.js" */

import { worded } from "../shell/net/http.js";
import { text } from "../text/packs-own.js";

/** @typedef {Pick<ErrorBody, "message"> & Partial<ErrorBody>} Refusal */
/**
 * @template Answer
 * @typedef {Promise<{ answer: Answer, refusal?: undefined } | { answer?: undefined, refusal: Refusal }>} Outcome
 */

const PAYLOAD_TOO_LARGE = 413;

/**
 * Sends a file as a new pack, or in place of `pack`.
 * @param {Session} session
 * @param {{ pack?: number, query: Record<string, string>, body: BodyInit, unanswered?: string }} upload
 * @returns {Outcome<PackPreview>}
 */
export function sendPack(session, { pack, query, body, unanswered }) {
  const [method, path] = pack ? ["PUT", `packs/${pack}`] : ["POST", "packs"];
  const address = inRoom(session, `${path}?${new URLSearchParams(query)}`);
  return outcomeOf(session.fetch(address, { method, body }), asJson, unanswered);
}

/**
 * @param {Session} session
 * @param {number} pack
 * @returns {Outcome<{ version: number, language: Language, rows: PackEntry[] }>}
 */
export function readPack(session, pack) {
  return outcomeOf(session.fetch(inRoom(session, `packs/${pack}`)), async (response) => {
    const lines = (await response.text()).split("\n").filter(Boolean);
    const version = Number(response.headers.get("pack-version"));
    const language = /** @type {Language} */ (response.headers.get("content-language"));
    return { version, language, rows: lines.map((line) => JSON.parse(line)) };
  });
}

/** @type {(session: Session, pack: number) => Outcome<Blob>} */
export function readCsv(session, pack) {
  const request = session.fetch(inRoom(session, `packs/${pack}/puzzles.csv`));
  return outcomeOf(request, (response) => response.blob());
}

/** @type {(session: Session, entry: PackEntry, language: Language) => Outcome<PackTrial>} */
export function tryEntry(session, entry, language) {
  const address = inRoom(session, `trial?language=${language}`);
  return outcomeOf(session.fetch(address, posting(entry)), asJson);
}

/** @type {(session: Session, key: string) => Outcome<{ code: string }>} */
export function copyRoom(session, key) {
  return outcomeOf(session.fetch("api/rooms", posting({ copy: session.code, key })), asJson);
}

/** @type {(session: Session, path: string) => string} */
const inRoom = ({ code }, path) => `api/rooms/${code}/${path}`;

/** @param {object} body */
const posting = (body) => ({ method: "POST", body: JSON.stringify(body) });

/** @param {Response} response */
const asJson = (response) => response.json();

/**
 * @template Answer
 * @param {Promise<Response>} request
 * @param {(response: Response) => Promise<Answer>} read
 * @returns {Outcome<Answer>}
 */
async function outcomeOf(request, read, unanswered = text.unanswered) {
  const response = await request.catch(() => undefined);
  try {
    if (response?.ok) return { answer: await read(response) };
    const reply = await response?.json();
    if (reply?.message) return { refusal: worded(reply, text.refusals) };
  } catch {
    // An answer that was cut short is no answer, and nor is a proxy's own error page.
  }
  const isTooLarge = response?.status === PAYLOAD_TOO_LARGE;
  return { refusal: { message: isTooLarge ? text.tooLargeForProxy : unanswered } };
}
