/** @import { Part, Session } from "../../net/session.js" */

import { button, el } from "../../../dom.js";
import { text } from "../../../text/shell-history.js";
import { worded } from "../../net/http.js";
import { toast } from "../../widgets/toast.js";

/** A browser may ask where to save before it reads the file. */
const KEPT_MS = 60_000;

/**
 * The host's button for the room's results, as a spreadsheet.
 * @param {Session} session
 * @returns {Required<Part>}
 */
export function createDownload(session) {
  const { code } = session;
  const element = button("quiet", download, text.downloadResults);

  // A plain link could not carry the host's token.
  async function download() {
    try {
      const response = await session.fetch(`api/rooms/${code}/results.csv`);
      if (!response.ok) return toast(worded(await response.json()).message ?? text.unreachable);
      const href = URL.createObjectURL(await response.blob());
      el("a", { href, download: text.resultsFile(code) }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    } catch {
      toast(text.unreachable);
    }
  }

  return {
    element,
    update({ room, you }) {
      element.hidden = room.results.length === 0 || !you.powers.includes("download_results");
    },
  };
}
