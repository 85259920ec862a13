/** @import { RoomUpdate, Session } from "../net/session.js" */

import { button, el } from "../../dom.js";
import { text } from "../../text/shell.js";

/** @type {Set<() => void>} Parts fail together, so one press asks again for them all. */
const missing = new Set();

function fetchMissing() {
  for (const fetchPart of missing) fetchPart();
}

/**
 * Fills `holder` once it is first wanted, and returns its update.
 * @template Module
 * @param {Session} session
 * @param {HTMLElement} holder
 * @param {object} part
 * @param {(latest: RoomUpdate) => unknown} part.wanted
 * @param {() => Promise<Module>} part.load
 * @param {(module: Module) => (latest: RoomUpdate) => void} part.fill
 * @returns {(latest: RoomUpdate) => void}
 */
export function fillOnDemand(session, holder, { wanted, load, fill }) {
  /** @type {((latest: RoomUpdate) => void) | undefined} */
  let update;
  let loading = false;
  const retry = button("quiet", fetchMissing, text.tryAgain);
  const failure = el("div", { class: "spread" }, el("p", { role: "alert" }, text.notLoaded), retry);

  async function fetchPart() {
    if (loading) return;
    loading = true;
    const module = await load().catch(console.warn);
    if (!module) {
      loading = false;
      missing.add(fetchPart);
      if (!failure.parentNode) holder.append(failure);
      return;
    }
    missing.delete(fetchPart);
    failure.remove();
    update = fill(module);
    update(session.current());
  }

  return (latest) => {
    if (update) update(latest);
    else if (wanted(latest)) fetchPart();
  };
}
