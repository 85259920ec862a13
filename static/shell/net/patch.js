/** @typedef {{ op: "add" | "replace" | "remove", path: string, value?: unknown }} Operation */

/**
 * Applies the three RFC 6902 operations that the server sends. Only the containers on each path are
 * copied, so `before` stays as it was and untouched parts keep their identity.
 * @template Value
 * @param {Value} before
 * @param {Operation[]} operations
 * @returns {Value}
 * @throws If a path leads through something that is not there.
 */
export function applyPatch(before, operations) {
  return operations.reduce((value, each) => applyAt(value, keysOf(each.path), each), before);
}

/** @param {string} path */
function keysOf(path) {
  const escaped = path.split("/").slice(1);
  return escaped.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/**
 * @param {any} container
 * @param {string[]} keys
 * @param {Operation} operation
 * @returns {any}
 */
function applyAt(container, [key, ...deeper], operation) {
  if (key === undefined) return operation.value;
  if (container === null || typeof container !== "object") {
    throw new Error(`Nothing to patch at ${operation.path}`);
  }
  const op = deeper.length > 0 ? "replace" : operation.op;
  const value = applyAt(container[key], deeper, operation);
  if (Array.isArray(container)) {
    const copy = container.slice();
    const index = key === "-" ? copy.length : Number(key);
    copy.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    return copy;
  }
  // A computed key makes a plain field, even if a player's text made it "__proto__".
  const copy = { ...container, [key]: value };
  if (op === "remove") delete copy[key];
  return copy;
}
