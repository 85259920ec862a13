// What has been typed and not yet sent. It outlives a reload, and goes with the tab.

/** @type {Map<string, string>} Where storage is blocked, a draft still outlives its field. */
const inMemory = new Map();

/**
 * @param {string} name
 * @param {string} page Each room has its own drafts.
 */
export function readDraft(name, page = location.pathname) {
  const key = keyOf(name, page);
  try {
    return inMemory.get(key) ?? sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} typed Nothing forgets the draft.
 * @returns {boolean} Whether it will outlive a reload.
 */
export function keepDraft(name, typed, page = location.pathname) {
  const key = keyOf(name, page);
  inMemory.set(key, typed);
  try {
    sessionStorage.removeItem(key);
    if (typed) sessionStorage.setItem(key, typed);
    return true;
  } catch {
    return false;
  }
}

/**
 * Fills a field with its draft, and keeps what is typed there. Returns a way to forget it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} name
 */
export function bindDraft(field, name) {
  field.value = readDraft(name) || field.value;
  field.addEventListener("input", () => keepDraft(name, field.value));
  return () => keepDraft(name, "");
}

/**
 * What is left in a field once `sent` has been accepted: all that was typed while it was on its way.
 * @type {(typed: string, sent: string) => string}
 */
export function unsent(typed, sent) {
  return typed.startsWith(sent) ? typed.slice(sent.length).trimStart() : typed;
}

/** @type {(name: string, page: string) => string} */
const keyOf = (name, page) => `wheelhouse:${page}:draft:${name}`;
