// Every address is relative to the root that the server names, since a proxy may add a prefix.

const { dataset } = document.documentElement;
export const root = new URL(dataset.root ?? "./", location.href);
export const build = dataset.build;
export const needsCreateKey = dataset.needsKey === "true";

const path = location.pathname.slice(root.pathname.length);
const [, code, view] = /^r\/([^/]+)(\/tv)?$/.exec(path) ?? [];
/** Which page this is. Home has no code, and stands in at any `path` that names no room. */
export const place = { path, code: code?.toUpperCase(), tv: view !== undefined };

/** @param {string} path */
export const urlOf = (path) => new URL(path, root).href;

const recoveryInAddress = () => /^#recover=(.*)/.exec(location.hash)?.[1];

/** The secret of a recovery link. It leaves the address bar, where it could be seen or shared. */
export function takeRecoverySecret() {
  const secret = recoveryInAddress();
  if (secret) history.replaceState(history.state, "", location.pathname);
  // A link pasted over its own room's page loads nothing by itself.
  addEventListener("hashchange", () => recoveryInAddress() && location.reload());
  return secret;
}
