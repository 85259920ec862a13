/** @import { Session } from "../shell/net/session.js" */
/** @import { PackView } from "../wire.js" */

import { el } from "../dom.js";
import { toast } from "../shell/widgets/toast.js";
import { readCsv } from "./requests.js";

/** Safari reads the file only once its question has been answered. */
const FILE_KEPT_MS = 60_000;

/**
 * A plain link could not carry the token.
 * @param {Session} session
 * @param {PackView} pack
 */
export async function download(session, { id, name }) {
  const { answer, refusal } = await readCsv(session, id);
  if (refusal) return toast(refusal.message);
  const href = URL.createObjectURL(answer);
  el("a", { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}
