// What a first visit does not need is fetched later, when the network may have gone.

/** @import { RoomUpdate, Session } from "../net/session.js" */

import { button, el, loadStyle } from "../../dom.js";
import { text } from "../../text/shell.js";

/** A network that loses everything never says so. */
const PATIENCE_MS = 10_000;

const giveUp = () => new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, "No answer."));

/**
 * Returns a way to fetch a module and its style sheet, which tries afresh after a failure.
 * @param {string} base
 * @param {string} script
 * @param {string} [style]
 * @returns {() => Promise<any>}
 */
export function onDemand(base, script, style) {
  const address = new URL(script, base);
  let failures = 0;
  /** @type {Promise<unknown> | undefined} */
  let loading;

  async function load() {
    try {
      const styled = style && loadStyle(new URL(style, base));
      return await Promise.race([
        Promise.all([import(address.href), styled]).then(([it]) => it),
        giveUp(),
      ]);
    } catch (fault) {
      // A browser remembers a failed import by its address, and would not ask again.
      address.search = `try=${++failures}`;
      loading = undefined;
      throw fault;
    }
  }
  return () => (loading ??= load());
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
  const retry = button("quiet", fetchPart, text.tryAgain);
  const failure = el("div", { class: "spread" }, el("p", { role: "alert" }, text.notLoaded), retry);

  async function fetchPart() {
    if (loading) return;
    loading = true;
    const module = await load().catch(console.warn);
    if (!module) {
      loading = false;
      if (!failure.parentNode) holder.append(failure);
      return;
    }
    failure.remove();
    update = fill(module);
    update(session.current());
  }

  return (latest) => {
    if (update) update(latest);
    else if (wanted(latest)) fetchPart();
  };
}
