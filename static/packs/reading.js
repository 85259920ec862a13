// How the host has asked for one list to be read, and what the server then made of it.

/** @import { Session } from "../shell/net/session.js" */
/** @import { Language, PackPreview, PackTable } from "../wire.js" */
/** @import { Layout, Role } from "./layout.js" */
/** @import { Refusal } from "./requests.js" */
/** @import { Source } from "./source.js" */

import { text } from "../text/packs-own.js";
import { NO_LAYOUT, ROLES, withRole } from "./layout.js";
import { sendPack } from "./requests.js";

/** @typedef {ReturnType<typeof createReading>} Reading */
/**
 * @typedef {object} ReadingState
 * @property {Language} language
 * @property {Layout} layout The server's, but for what the host has chosen.
 * @property {PackTable | null} table
 * @property {boolean} isWaiting `pack` and `refusal` are of earlier choices.
 * @property {PackPreview} [pack]
 * @property {Refusal} [refusal]
 */

/**
 * @param {Session} session
 * @param {Source} source
 * @param {(state: ReadingState) => void} onNews
 */
export function createReading(session, { name, body }, onNews) {
  const { language } = session.current().room.settings;
  /** @type {ReadingState} */
  const state = { language, layout: NO_LAYOUT, table: null, isWaiting: false };
  const chosen = { header: false, columns: false };
  let changes = 0;

  /** What the host has not chosen is left to the server, since each sheet may have its own. */
  function query() {
    const { language, layout } = state;
    /** @type {Record<string, string>} */
    const asked = { language };
    if (chosen.header || chosen.columns) asked.header = String(layout.header);
    if (chosen.columns) for (const role of ROLES) asked[role] = layout[role] ?? "";
    return asked;
  }

  /** The file is on its way only once at a time, so no reply can overtake another. */
  async function read() {
    changes++;
    const wasWaiting = state.isWaiting;
    state.isWaiting = true;
    onNews(state);
    if (wasWaiting) return;
    let outcome;
    let changesSent;
    do {
      changesSent = changes;
      outcome = await preview();
    } while (changesSent !== changes);
    take(outcome);
    onNews(state);
  }

  /** @returns {Promise<{ answer?: PackPreview, refusal?: Refusal }>} */
  async function preview() {
    if (chosen.columns && !state.layout.answer) return {};
    const asked = { name, preview: "true", ...query() };
    return sendPack(session, { query: asked, body, unanswered: text.notRead });
  }

  /** @param {{ answer?: PackPreview, refusal?: Refusal }} outcome */
  function take({ answer, refusal }) {
    const unclear = /** @type {{ table?: PackTable, header?: number }} */ (refusal?.params ?? {});
    Object.assign(state, { pack: answer, refusal, isWaiting: false });
    state.table = answer?.table ?? unclear.table ?? state.table;
    if (chosen.columns) return;
    if (answer?.layout) state.layout = answer.layout;
    else if (unclear.table) {
      state.layout = { ...NO_LAYOUT, header: unclear.header ?? state.layout.header };
    }
  }

  return {
    query,
    read,
    /** @param {Language} language */
    setLanguage(language) {
      state.language = language;
      read();
    },
    /** @param {number} header Its row, or 0 for none. */
    setHeader(header) {
      chosen.header = true;
      state.layout = { ...state.layout, header };
      read();
    },
    /** @type {(column: string, role: Role | undefined) => void} */
    setRole(column, role) {
      chosen.columns = true;
      state.layout = withRole(state.layout, column, role);
      read();
    },
  };
}
