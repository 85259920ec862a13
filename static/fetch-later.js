// What a first visit does not need is fetched later, when the network may have gone.

import { loadStyle } from "./dom.js";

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
