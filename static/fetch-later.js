// What a first visit does not need is fetched later, when the network may have gone. A file is named
// by its whole path in `static`, in one string, which is how the build knows to give it an address.

import { el } from "./dom.js";

/** A network that loses everything never says so. */
const PATIENCE_MS = 10_000;

const giveUp = () => new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, "No answer."));

/** Bundling moves every other module, but this one stays at the top. @param {string} path */
export const assetUrl = (path) => new URL(path, import.meta.url);

/**
 * Resolves once the style sheet applies, and rejects if it cannot be fetched.
 * @param {string} path
 */
export function loadStyle(path) {
  const { href } = assetUrl(path);
  return new Promise((onload, onerror) => {
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * Returns a way to fetch a module and its style sheet, which tries afresh after a failure.
 * @param {string} script
 * @param {string} style
 * @returns {() => Promise<any>}
 */
export function onDemand(script, style) {
  const address = assetUrl(script);
  let failures = 0;
  /** @type {Promise<unknown> | undefined} */
  let loading;

  async function load() {
    try {
      return await Promise.race([
        Promise.all([import(address.href), loadStyle(style)]).then(([it]) => it),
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
